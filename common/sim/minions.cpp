#include "common/sim/sim.hpp"
#include "common/space/lane.hpp"
#include "common/space/shapes.hpp"

// A minion decides a few times a second and keeps its stride in between. All move before any decides, and a decision
// changes only the minion itself and others' health, so the order of storage does not matter.
namespace wd {
namespace {

/// Straight walks that one team's path searches may test in a tick before the rest wait for their next decision.
constexpr int search_budget = 400;

constexpr float waypoint_radius = 48;
constexpr Tick give_up_time = 3 * ticks_per_second;

class MinionAi {
public:
    MinionAi(Sim sim, Minion& minion, int& budget)
        : sim_(sim), self_(minion), stats_(creature_of(minion, sim.content)), route_(sim.world.routes[minion.id.index]),
          budget_(budget), step_(per_tick(stats_.speed) * minion.pace(sim.now())) {}

    void decide() {
        self_.decides_at = sim_.now() + decision_interval;
        if (self_.activity == Activity::returning && keep_returning()) return;
        if (Unit* const target = choose_target(); target != nullptr && fight(*target)) return;
        self_.target = {};
        if (self_.kind == MinionKind::monster)
            go_home();
        else if (self_.activity != Activity::returning || !keep_returning())
            march();
    }

private:
    bool in_reach(Vec2 from, const Unit& target) const {
        return gap_squared(Rect::around(from, self_.half), target.box()) <= square(stats_.range);
    }

    Unit* choose_target() {
        Unit* const held = sim_.living(self_.target);
        if (held != nullptr && held->id.kind == UnitKind::minion && in_reach(self_.at, *held)) return held;
        // A monster holds a grudge; a minion turns to whatever matters most now.
        if (held != nullptr && self_.kind == MinionKind::monster) return held;
        Unit* const noticed = sim_.now() >= self_.distracted_after ? notice() : nullptr;
        if (noticed == nullptr) return held != nullptr && held->id.kind != UnitKind::minion ? held : nullptr;
        const bool same_hunt = self_.target.kind == UnitKind::wizard && noticed->id.kind == UnitKind::wizard;
        if (self_.kind == MinionKind::lane && !same_hunt) self_.anchor = self_.at;
        return noticed;
    }

    /// Minions come first, then the nearest wizard or building.
    Unit* notice() const {
        Nearest nearest(sim_.world, self_.at, stats_.notice);
        sim_.each_minion_near(Rect::around(self_.at, stats_.notice), all_but(self_.team), [&](Minion& other) {
            if (other.kind != MinionKind::monster || other.target) nearest.consider(other);
        });
        if (nearest.unit() != nullptr) return nearest.unit();
        for (Wizard& wizard : sim_.world.wizards)
            if (wizard.team != self_.team && wizard.alive) nearest.consider(wizard);
        if (self_.kind == MinionKind::lane)
            for (Building& building : sim_.world.buildings)
                if (within(self_.at, building.at, stats_.notice) && is_attackable(building)) nearest.consider(building);
        return nearest.unit();
    }

    bool is_attackable(const Building& building) const {
        return building.team != self_.team && building.alive && !is_invulnerable(sim_, building);
    }

    /// Returns false if it gives up.
    bool fight(Unit& target) {
        self_.target = target.id;
        if (target.id.kind != UnitKind::building && !within(self_.at, self_.anchor, stats_.leash)) {
            self_.activity = Activity::returning;
            return false;
        }
        if (in_reach(self_.at, target)) {
            attack(target);
            return true;
        }
        self_.activity = Activity::chasing;
        const float overshoot = std::min(stats_.range / 2, 4.F);
        walk_to(target.box().grown(self_.half + overshoot).nearest(self_.at));
        if (!route_.is_cut_off() && self_.velocity != Vec2{}) return true;
        if (in_reach(route_.end(), target) || budget_ <= 0) return true;
        self_.distracted_after = sim_.now() + give_up_time;
        return false;
    }

    void attack(Unit& target) {
        self_.activity = Activity::attacking;
        self_.facing = unit(target.at - self_.at, self_.facing);
        if (sim_.now() >= self_.ready_at) {
            self_.ready_at = sim_.now() + std::max(1, to_ticks(stats_.interval));
            const float damage = stats_.damage * self_.strength;
            sim_.emit(
                {.kind = EventKind::attack, .at = self_.at, .unit = target.id, .source = self_.id, .team = self_.team});
            if (stats_.shot_speed > 0)
                launch_shot(sim_, self_, target, stats_.shot_speed, damage);
            else
                deal_damage(sim_, target, {damage, DamageType::minion, self_.id, self_.team, no_spell, self_.type});
        }
        self_.decides_at = std::min(self_.decides_at, self_.ready_at);
        // It makes room sideways, so as to stay in reach.
        const Vec2 sideways = perpendicular(self_.facing);
        set_velocity(sideways * dot(separation(), sideways));
    }

    bool keep_returning() {
        const float near = self_.kind == MinionKind::monster ? 2 : waypoint_radius;
        if (!within(self_.at, self_.anchor, near)) {
            walk_to(self_.anchor);
            if (!has_arrived(near)) return true;
        }
        self_.activity = Activity::idle;
        if (self_.kind == MinionKind::monster) self_.health = self_.health > 0 ? self_.max_health : 0;
        return false;
    }

    void go_home() {
        if (self_.activity != Activity::idle) {
            self_.activity = Activity::returning;
            if (keep_returning()) return;
        }
        set_velocity({});
    }

    void march() {
        WD_ASSERT(self_.post < sim_.content.level().lanes.size());
        const Lane& lane = sim_.content.level().lanes[self_.post];
        const std::vector<Vec2>& points = lane.points;
        const auto point = [&](std::size_t passed) { return point_along(lane, self_.team, passed); };
        self_.activity = Activity::marching;
        for (const auto count = static_cast<std::uint32_t>(points.size()); self_.waypoint < count; ++self_.waypoint) {
            const Vec2 goal = point(self_.waypoint);
            if (within(self_.at, goal, waypoint_radius)) continue;
            // A chase may have carried it on to the next leg.
            if (self_.waypoint + 1U < points.size()) {
                const Vec2 abreast = nearest_on_segment(goal, point(self_.waypoint + 1U), self_.at);
                if (abreast != goal && within(self_.at, abreast, 2 * waypoint_radius) &&
                    !sim_.ground().obstacle_between(self_.at, abreast, self_.half))
                    continue;
            }
            walk_to(goal);
            if (!has_arrived(waypoint_radius)) return;
        }
        besiege();
    }

    /// Past the end of its lane, a minion goes for whatever still guards the core.
    void besiege() {
        Nearest nearest(sim_.world, self_.at);
        if (sim_.now() >= self_.distracted_after)
            for (Building& building : sim_.world.buildings)
                if (building.team == opponent(self_.team) && is_attackable(building)) nearest.consider(building);
        if (nearest.unit() != nullptr && fight(*nearest.unit())) return;
        self_.target = {};
        self_.activity = Activity::idle;
        set_velocity(separation());
    }

    /// Whether it is as near to where it was sent as the ground allows.
    bool has_arrived(float near) const { return budget_ > 0 && within(self_.at, route_.end(), near); }

    void walk_to(Vec2 goal) {
        const Trip trip{self_.at, self_.half, goal, step_ * decision_interval, sim_.now()};
        const Vec2 offset = route_.steer(sim_.ground(), trip, budget_) - self_.at;
        const float away = length(offset);
        if (away < 1e-3F || step_ == 0) {
            set_velocity({});
            return;
        }
        self_.facing = offset / away;
        if (away >= trip.stride) {
            set_velocity(limited(self_.facing * step_ + separation(), step_));
            // In a narrow place it keeps to its path, or the crowd could hold it behind a corner for ever.
            const Vec2 landing = self_.at + self_.velocity * static_cast<float>(decision_interval);
            if (self_.near_obstacle && sim_.ground().obstacle_between(self_.at, landing, self_.half))
                self_.velocity = self_.facing * step_;
            return;
        }
        const float ticks = std::ceil(away / step_);
        self_.decides_at = sim_.now() + static_cast<Tick>(ticks);
        set_velocity(offset / ticks);
    }

    /// A velocity that takes it out of its neighbours. It is weaker than walking, so a crowd never holds anyone back.
    Vec2 separation() const {
        Vec2 push{};
        sim_.each_minion_near(self_.box().grown(self_.half * 0.5F), every_team, [&](const Minion& other) {
            const float room = (self_.half.x + other.half.x) * 1.25F;
            const Vec2 away = self_.at - other.at;
            if (length_squared(away) >= square(room) || &other == &self_ || other.kind == MinionKind::dummy) return;
            const Vec2 aside = perpendicular(self_.facing) * (self_.id.index < other.id.index ? 1.F : -1.F);
            push += unit(away, aside) * (room - length(away));
        });
        return limited(push * (0.7F / decision_interval), 0.6F * step_);
    }

    void set_velocity(Vec2 velocity) {
        self_.velocity = velocity;
        const Rect stride = Rect::spanning(self_.at, self_.at + velocity * static_cast<float>(decision_interval));
        const Rect swept = stride.grown(self_.half + 0.25F);
        const Rect& bounds = sim_.content.terrain.bounds();
        self_.near_obstacle = velocity != Vec2{} && (swept.clipped(bounds) != swept || !sim_.ground().is_empty(swept));
    }

    Sim sim_;
    Minion& self_;
    const Creature& stats_;
    Route& route_;
    int& budget_;
    float step_;
};

} // namespace

void run_minions(Sim sim) {
    World& world = sim.world;
    if (sim.now() % decision_interval == 0) wake_camps(sim);

    std::array<Minion*, max_minions> due;
    WD_ASSERT(world.minions.size() <= due.size());
    std::size_t due_count = 0;
    const Tick now = sim.now();
    for (Minion& minion : world.minions) {
        if (minion.near_obstacle) [[unlikely]] {
            const Vec2 to = sim.content.terrain.room_for(minion.half).nearest(minion.at + minion.velocity);
            minion.at = sim.ground().slide(minion.at, minion.half, to - minion.at);
        } else {
            minion.at += minion.velocity;
        }
        due[due_count] = &minion;
        due_count += minion.decides_at <= now ? 1 : 0;
    }
    if (sim.now() % crowd_interval == 0 || sim.now() <= world.crowd_unsettled_until) index_crowd(sim);

    PerTeam<int> budgets{{search_budget, search_budget, search_budget}};
    // Whoever decides last may find the budget spent, so the turn starts at a different slot each time.
    const int first = Random(Random(world.random).next(), now).below(static_cast<int>(due_count));
    std::rotate(due.begin(), due.begin() + first, due.begin() + static_cast<std::ptrdiff_t>(due_count));
    for (Minion* const minion : std::span(due.data(), due_count)) {
        if (minion->alive)
            MinionAi(sim, *minion, budgets[minion->team]).decide();
        else
            revive_monster(sim, *minion);
    }
}

void index_crowd(Sim sim) {
    World& world = sim.world;
    world.crowd.reset(sim.content.terrain.bounds(), world.minions.size());
    for (const Minion& minion : world.minions)
        if (minion.alive) world.crowd.insert(minion.id.index, minion.at, minion.team);
    world.crowd.finish();
}

void provoke(Sim sim, Minion& monster, UnitId attacker) {
    if (monster.target || monster.activity == Activity::returning) return;
    monster.target = attacker;
    monster.activity = Activity::chasing;
    monster.decides_at = sim.now() + 1;
}

} // namespace wd
