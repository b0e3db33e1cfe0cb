#pragma once

#include "common/content/field.hpp"
#include "common/content/team.hpp"
#include "common/core/enum.hpp"
#include "common/core/geometry.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace wd {

#define WD_POSITION_FIELDS(FIELD) \
    FIELD(float, x, 0, range::coordinate, required, "Its centre, from the arena's left edge.") \
    FIELD(float, y, 0, range::coordinate, required, "Its centre, down from the arena's top edge.")

#define WD_BOX_FIELDS(FIELD) \
    WD_POSITION_FIELDS(FIELD) \
    FIELD(float, width, 80, range::extent, required, "Its size from left to right.") \
    FIELD(float, height, 80, range::extent, required, "Its size from top to bottom.")

// These matter only in the editor.
#define WD_LABEL_FIELDS(FIELD) \
    FIELD(std::string, name, "", range::name, sparse, "What the editor's outliner calls it.") \
    FIELD(bool, locked, false, range::none, sparse, "The editor does not move or delete it.") \
    FIELD(bool, hidden, false, range::none, sparse, "The editor does not show it. The game does.")

WD_ENUM(Variety, any, fir, poplar, birch)

#define WD_TREE_FIELDS(FIELD) \
    WD_POSITION_FIELDS(FIELD) \
    FIELD(Variety, variety, Variety::any, range::none, sparse, "How it looks. All varieties play alike.") \
    WD_LABEL_FIELDS(FIELD)

struct Tree {
    WD_RECORD(Tree, WD_TREE_FIELDS)
    InstanceId instance{};
};

#define WD_ROCK_FIELDS(FIELD) \
    WD_BOX_FIELDS(FIELD) \
    WD_LABEL_FIELDS(FIELD)

struct Rock {
    WD_RECORD(Rock, WD_ROCK_FIELDS)
    InstanceId instance{};
};

#define WD_SPAWN_ZONE_FIELDS(FIELD) \
    FIELD(Team, team, Team::one, range::team, required, "Whose wizards appear here.") \
    WD_BOX_FIELDS(FIELD) \
    WD_LABEL_FIELDS(FIELD)

struct SpawnZone {
    WD_RECORD(SpawnZone, WD_SPAWN_ZONE_FIELDS)
    InstanceId instance{};
};

#define WD_TURRET_FIELDS(FIELD) \
    FIELD(std::string, type, "", range::id, required, "A row of the rules' turrets.") \
    FIELD(Team, team, Team::one, range::team, required, "Whom it defends. A neutral turret fires at everyone.") \
    WD_POSITION_FIELDS(FIELD) \
    FIELD(std::optional<float>, health, {}, range::health, sparse, "Replaces the health of its type.") \
    FIELD(std::optional<float>, range, {}, range::distance, sparse, "Replaces the range of its type.") \
    FIELD(std::optional<float>, damage, {}, range::damage, sparse, "Replaces the damage of its type.") \
    FIELD(std::optional<float>, interval, {}, range::seconds, sparse, "Replaces the interval of its type.") \
    WD_LABEL_FIELDS(FIELD)

struct Turret {
    WD_RECORD(Turret, WD_TURRET_FIELDS)
    InstanceId instance{};
};

#define WD_LANE_FIELDS(FIELD) \
    FIELD(std::vector<Vec2>, points, {}, (Range{"points", 0, 1000}), required, \
          "Team 1 walks it forward, team 2 back.") \
    WD_LABEL_FIELDS(FIELD)

struct Lane {
    WD_RECORD(Lane, WD_LANE_FIELDS)
    InstanceId instance{};
};

#define WD_CORE_FIELDS(FIELD) \
    FIELD(Team, team, Team::one, range::team, required, "The team that loses a siege when it falls.") \
    WD_POSITION_FIELDS(FIELD) \
    WD_LABEL_FIELDS(FIELD)

struct Core {
    WD_RECORD(Core, WD_CORE_FIELDS)
    InstanceId instance{};
};

#define WD_CAMP_FIELDS(FIELD) \
    FIELD(std::string, type, "", range::id, required, "A row of the rules' monsters.") \
    WD_POSITION_FIELDS(FIELD) \
    WD_LABEL_FIELDS(FIELD)

struct Camp {
    WD_RECORD(Camp, WD_CAMP_FIELDS)
    InstanceId instance{};
};

WD_ENUM(Soil, dirt, sand, stone, leaves, grass)

#define WD_PATCH_FIELDS(FIELD) \
    FIELD(Soil, soil, Soil::dirt, range::none, required, "What it is painted with. Grass paints the others out.") \
    WD_POSITION_FIELDS(FIELD) \
    FIELD(float, radius, 60, (Range{"units", 1, 2000}), required, "How far the paint reaches.") \
    WD_LABEL_FIELDS(FIELD)

struct Patch {
    WD_RECORD(Patch, WD_PATCH_FIELDS)
    InstanceId instance{};
};

WD_ENUM(Ornament, flowers, fern, mushrooms, pebbles, log, lantern, runes)

#define WD_DECORATION_FIELDS(FIELD) \
    FIELD(Ornament, ornament, Ornament::flowers, range::none, required, "What it shows.") \
    WD_POSITION_FIELDS(FIELD) \
    WD_LABEL_FIELDS(FIELD)

struct Decoration {
    WD_RECORD(Decoration, WD_DECORATION_FIELDS)
    InstanceId instance{};
};

WD_ENUM(Edge, wall, lethal)
WD_ENUM(Mode, duel, siege)
enum class Symmetry : std::uint8_t { none, left_right, top_bottom, half_turn };

constexpr std::array<std::string_view, 4> words_of(Symmetry /*unused*/) {
    return {"none", "left-right", "top-bottom", "half-turn"};
}

/// A new value, as text, for the field at a path such as `spells.red.radius`.
struct Override {
    std::string path;
    std::string value;
    bool operator==(const Override&) const = default;
};

using Overrides = std::vector<Override>;

inline constexpr Range overrides_range{"paths", 0, 10'000};

#define WD_LEVEL_FIELDS(FIELD) \
    FIELD(std::string, name, "", range::name, sparse, "The name that players see.") \
    FIELD(std::string, notes, "", range::prose, sparse, "Free text.") \
    FIELD(std::string, rules, "standard", range::path, always, "A shipped rule set, or a path from here to a .json.") \
    FIELD(float, width, 2000, range::extent, required, "The arena's size from left to right.") \
    FIELD(float, height, 2000, range::extent, required, "The arena's size from top to bottom.") \
    FIELD(Edge, edge, Edge::wall, range::none, always, "Whether the border stops a wizard or kills it.") \
    FIELD(Mode, mode, Mode::duel, range::none, sparse, "Rounds to the death, or a fight for the cores.") \
    FIELD(int, team_size, 1, (Range{"wizards", 1, max_team_size}), sparse, "Wizards on each team.") \
    FIELD(Symmetry, symmetry, Symmetry::none, range::none, sparse, "The editor mirrors each edit, and swaps teams.") \
    FIELD(Overrides, set, {}, overrides_range, sparse, "Changes to the rules for this level alone.") \
    FIELD(std::vector<SpawnZone>, spawn_zones, {}, range::objects, sparse, "Where wizards appear.") \
    FIELD(std::vector<Tree>, trees, {}, range::objects, sparse, "They block wizards until a ball fells them.") \
    FIELD(std::vector<Rock>, rocks, {}, range::objects, sparse, "They block wizards and balls, and never fall.") \
    FIELD(std::vector<Turret>, turrets, {}, range::objects, sparse, "They fire at enemies in range.") \
    FIELD(std::vector<Lane>, lanes, {}, range::objects, sparse, "Where the waves of a siege march.") \
    FIELD(std::vector<Core>, cores, {}, range::objects, sparse, "What a siege is fought for.") \
    FIELD(std::vector<Camp>, camps, {}, range::objects, sparse, "Homes of neutral monsters.") \
    FIELD(std::vector<Patch>, patches, {}, range::objects, sparse, "Paint on the ground, each over those before.") \
    FIELD(std::vector<Decoration>, decorations, {}, range::objects, sparse, "They are only seen, and block nothing.")

struct Level {
    WD_RECORD(Level, WD_LEVEL_FIELDS)
    Rect bounds() const { return {{0, 0}, {width, height}}; }
};

template <class Object> Vec2 position_of(const Object& object) { return {object.x, object.y}; }

template <class Object> Rect box_of(const Object& object) {
    return Rect::around(position_of(object), {object.width / 2, object.height / 2});
}

inline std::size_t count_objects(const Level& level) {
    std::size_t count = 0;
    Level::each_field(
        [&]<class T>(const FieldInfo&, const T& value) {
            if constexpr (RecordList<T>) count += value.size();
        },
        level);
    return count;
}

} // namespace wd
