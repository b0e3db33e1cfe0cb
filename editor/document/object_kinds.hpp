#pragma once

#include "common/content/setup.hpp"
#include "editor/document/object_shapes.hpp"

// One descriptor for each list of objects in `Level`. Placing, picking, moving, symmetry, the clipboard, the history,
// the outliner and the inspector all work from these. Each derives from its shape, and hides what it does differently.
namespace wd {

template <> struct Kind<SpawnZone> : BoxShape<SpawnZone> {
    static constexpr KindInfo info{.name = "Spawn zone",
                                   .plural = "Spawn zones",
                                   .icon = "\uf024",
                                   .picking = Picking::backdrop,
                                   .has_marker = true,
                                   .tool = {.key = 'S', .help = "Drag out a zone, or click for a square one."}};

    static SpawnZone prototype() { return {.width = 200, .height = 200}; }
};

template <> struct Kind<Tree> : PointShape<Tree> {
    static constexpr KindInfo info{.name = "Tree",
                                   .plural = "Trees",
                                   .icon = "\uf1bb",
                                   .is_numerous = true,
                                   .is_erasable = true,
                                   .tool = {.key = 'T', .help = "Click to plant a tree.", .options = {"variety"}}};

    static Rect bounds(const Tree& tree, const Setup& setup) { return bounds_of(tree, setup); }
};

template <> struct Kind<Rock> : BoxShape<Rock> {
    static constexpr KindInfo info{.name = "Rock",
                                   .plural = "Rocks",
                                   .icon = "\uf1b2",
                                   .tool = {.key = 'R', .help = "Drag out a rock, or click for a square one."}};
};

template <> struct Kind<Turret> : PointShape<Turret> {
    static constexpr KindInfo info{.name = "Turret",
                                   .plural = "Turrets",
                                   .icon = "\uf1ad",
                                   .type_table = "turrets",
                                   .tool = {.key = 'U', .help = "Click to place a turret."}};

    static Rect bounds(const Turret& turret, const Setup& setup) { return bounds_of(turret, setup); }
    static std::optional<float> range(const Turret& turret, const Setup& setup);
    static std::string inherited(const Turret& turret, std::string_view key, const Setup& setup);
};

template <> struct Kind<Lane> : PathShape<Lane> {
    static constexpr KindInfo info{
        .name = "Lane",
        .plural = "Lanes",
        .icon = "\uf018",
        .picking = Picking::backdrop,
        .has_marker = true,
        .is_directed = true,
        .note = "Team 1 sets out from the blue end. Drag the handles to shape the lane.",
        .tool = {.key = 'L',
                 .help = "Click each point from base to base, or with symmetry only to the middle. Enter ends it."}};

    static void complete(Lane& lane, const Level& level);
};

template <> struct Kind<Core> : PointShape<Core> {
    static constexpr KindInfo info{.name = "Core",
                                   .plural = "Cores",
                                   .icon = "\uf219",
                                   .tool = {.key = 'O', .help = "Click to place a core. The level becomes a siege."}};

    static Rect bounds(const Core& core, const Setup& setup) { return bounds_of(core, setup); }
    static void on_placed(Level& level) { level.mode = Mode::siege; }
};

template <> struct Kind<Camp> : PointShape<Camp> {
    static constexpr KindInfo info{.name = "Camp",
                                   .plural = "Camps",
                                   .icon = "\uf1b0",
                                   .has_marker = true,
                                   .type_table = "monsters",
                                   .tool = {.key = 'C', .help = "Click to place a camp of monsters."}};

    static constexpr float radius = 44;
};

template <> struct Kind<Patch> : PointShape<Patch> {
    static constexpr KindInfo info{.name = "Paint patch",
                                   .plural = "Paint patches",
                                   .icon = "\uf043",
                                   .picking = Picking::box_only,
                                   .is_snap_target = false,
                                   .is_numerous = true,
                                   .tool = {.name = "Ground paint",
                                            .key = 'D',
                                            .help = "Drag to paint the ground. Grass paints the rest out.",
                                            .options = {"soil", "radius"},
                                            .scatters = true}};

    static Patch prototype() { return {.radius = 50}; }
    static Rect bounds(const Patch& patch, const Setup& /*unused*/) {
        return Rect::around(position_of(patch), patch.radius);
    }
    static Scatter scatter(const Patch& patch) { return {.spacing = patch.radius * 0.7F}; }
};

template <> struct Kind<Decoration> : PointShape<Decoration> {
    static constexpr KindInfo info{
        .name = "Decoration",
        .plural = "Decorations",
        .icon = "\uf06c",
        .is_snap_target = false,
        .is_numerous = true,
        .is_erasable = true,
        .tool = {.name = "Decorate",
                 .key = 'J',
                 .help = "Click to place an ornament, or drag to scatter them. They block nothing.",
                 .options = {"ornament"},
                 .scatters = true}};

    static constexpr float radius = 12;

    /// Large ornaments stand farther apart, and those that people have put up stand in line.
    static Scatter scatter(const Decoration& decoration) {
        return {.spacing = decoration.ornament >= Ornament::log ? 180.F : 45.F,
                .jitter = decoration.ornament < Ornament::lantern ? 30.F : 0.F};
    }
};

} // namespace wd
