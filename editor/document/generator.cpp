#include "editor/document/generator.hpp"

#include "common/checks/problem.hpp"
#include "common/core/error.hpp"
#include "common/space/path.hpp"
#include "common/space/shapes.hpp"
#include "editor/document/planting.hpp"
#include "editor/document/symmetry.hpp"

namespace wd {
namespace {

/// Lays out team 1's half, and lets the symmetry give the other.
class Generator {
public:
    Generator(const GeneratorOptions& options, const Rules& rules, int attempt)
        : options_(options), rules_(rules), random_(options.seed, attempt),
          level_{.name = fmt::format("Arena {}", options.seed),
                 .width = options.width,
                 .height = options.height,
                 .mode = options.mode,
                 .team_size = options.team_size,
                 .symmetry = options.symmetry},
          upright_(options.symmetry == Symmetry::top_bottom),
          field_(upright_ ? Vec2{options.height, options.width} : Vec2{options.width, options.height}) {}

    Level run() {
        const Vec2 zone = place({130, field_.y / 2});
        level_.spawn_zones.push_back({Team::one, zone.x, zone.y, upright_ ? 260.F : 160.F, upright_ ? 160.F : 260.F});
        if (options_.mode == Mode::siege) lay_lanes();
        if (!rules_.turrets.empty()) place_turrets();
        if (options_.mode == Mode::siege && !rules_.monsters.empty()) place_camps();
        place_rocks();
        complete_symmetry(level_);
        grow_forest();
        complete_symmetry(level_);
        return level_;
    }

private:
    /// From a frame in which team 1 is on the left.
    Vec2 place(Vec2 point) const {
        point = {std::round(point.x / 10) * 10, std::round(point.y / 10) * 10};
        return upright_ ? Vec2{point.y, point.x} : point;
    }

    Vec2 somewhere(float from_share, float to_share) {
        return place(random_.point_in({{field_.x * from_share, 120}, {field_.x * to_share, field_.y - 120}}));
    }

    bool is_clear(const Rect& box, float margin) const {
        const Rect near = box.grown(margin);
        if (near.touches(Rect::around(mirrored(box.centre(), level_), box.size() * 0.5F))) return false;
        bool clear = true;

        each_object(level_, [&]<class T>(ObjectRef, const T& object) {
            if constexpr (HasPoints<T>) {
                for (std::size_t leg = 0; leg + 1 < object.points.size(); ++leg)
                    clear = clear && !segment_touches(object.points[leg], object.points[leg + 1], near);
            } else {
                clear = clear && !object_bounds(object, sizes_).touches(near);
            }
        });
        return clear;
    }

    void lay_lanes() {
        const Vec2 core = place({330, field_.y / 2});
        level_.cores.push_back({Team::one, core.x, core.y});
        const float swing = field_.y * random_.between(0.28F, 0.38F);
        std::vector<float> sides{-1, 1};
        if (field_.y >= 2000 || random_.chance(0.4F)) sides.push_back(0);
        for (const float side : sides) {
            Lane& lane = level_.lanes.emplace_back();
            const Vec2 gate{480, field_.y / 2 + side * 110};
            const Vec2 bend{std::min(gate.x + swing * 0.4F, field_.x * 0.45F), field_.y / 2 + side * swing};
            // Under a half turn, a lane's far end is the image of the opposite lane's near end.
            const auto far = [&](Vec2 point) {
                return mirrored(
                    place(level_.symmetry == Symmetry::half_turn ? Vec2{point.x, field_.y - point.y} : point), level_);
            };
            lane.points = {place(gate), place(bend), far(bend), far(gate)};
        }
    }

    void place_turrets() {
        const bool siege = options_.mode == Mode::siege;
        const TurretType& type =
            siege ? *std::ranges::max_element(rules_.turrets, {}, &TurretType::health) : rules_.turrets.front();
        const float farthest = std::max(0.2F, 0.5F - (type.range + 40) / field_.x);
        for (int tries = 0; tries < 2000 && std::ssize(level_.turrets) < options_.turrets; ++tries) {
            const Vec2 at = somewhere(0.17F, farthest);
            if (siege && tries < 1500) {
                const std::vector<Vec2>& lane = level_.lanes[level_.turrets.size() % level_.lanes.size()].points;
                if (!within(nearest_on_segment(lane[1], lane[2], at), at, 130)) continue;
            }
            const auto crowds = [&](const Turret& other) {
                return within(position_of(other), at, tries < 1000 ? type.range : 120);
            };
            if (is_clear(Rect::around(at, type.size / 2), 45) && std::ranges::none_of(level_.turrets, crowds))
                level_.turrets.push_back({type.id, Team::one, at.x, at.y});
        }
    }

    void place_camps() {
        for (int tries = 0; tries < 100 && level_.camps.size() < 2; ++tries)
            if (const Vec2 at = somewhere(0.3F, 0.46F); is_clear(Rect::around(at, Kind<Camp>::radius), 190))
                level_.camps.push_back(
                    {rules_.monsters[random_.below(static_cast<int>(rules_.monsters.size()))].id, at.x, at.y});
    }

    void place_rocks() {
        for (int tries = 0; tries < 30 * options_.rocks && std::ssize(level_.rocks) < options_.rocks; ++tries) {
            const Vec2 at = somewhere(0.15F, 0.5F);
            const Vec2 size = place(random_.point_in({{60, 60}, {170, 150}}));
            if (is_clear(Rect::around(at, size / 2.F), 70)) level_.rocks.push_back({at.x, at.y, size.x, size.y});
        }
    }

    void grow_forest() {
        const Brush brush{.radius = 150, .spacing = 72, .density = 0.75F};
        ForestStroke stroke(make_content(resolve({level_, rules_})), brush, random_.next());
        const auto groves = static_cast<int>(options_.forest * field_.x * field_.y / square(brush.radius) / 7);
        for (int grove = 0; grove < groves; ++grove) {
            const Vec2 at = place(random_.point_in({{0, 0}, {field_.x / 2, field_.y}}));
            stroke.lift();
            stroke.move_to(at);
        }
        level_.trees = stroke.trees();
    }

    const GeneratorOptions& options_;
    const Rules& rules_;
    Setup sizes_ = resolve({{}, rules_});
    Random random_;
    Level level_;
    bool upright_;
    Vec2 field_;
};

bool is_playable(const Level& level, const Rules& rules) {
    const SharedContent content = make_content(resolve({level, rules}));
    const auto about_level = [](const Problem& problem) { return !problem.where.starts_with("spells."); };
    if (std::ranges::any_of(find_problems(content->setup, content->terrain), about_level)) return false;
    return find_path(Ground::untouched(content->terrain), position_of(level.spawn_zones.front()),
                     position_of(level.spawn_zones.back()), rules.wizard.half(), {})
               .outcome != PathOutcome::sealed;
}

} // namespace

Level generate_level(const GeneratorOptions& options, const Rules& rules) {
    if (options.symmetry == Symmetry::none) fail("a fair arena needs a symmetry: left-right, top-bottom or half-turn");
    for (int attempt = 0; attempt < 20; ++attempt)
        if (Level level = Generator(options, rules, attempt).run(); is_playable(level, rules)) return level;
    fail("no playable arena came of this recipe; try a larger one, or fewer turrets and rocks");
}

} // namespace wd
