#include "common/sim/sim.hpp"

#include <map>
#include <utility>

// A level's objects have no ids, so an edited one is recognised by its place in its list or by where it stands.
namespace wd {
namespace {

/// For the object at `index` before an edit, its index after it.
template <class Object> class Successors {
public:
    Successors(const std::vector<Object>& before, const std::vector<Object>& after) : before_(before), after_(after) {}

    std::optional<std::size_t> of(std::size_t index) {
        if (before_.size() == after_.size()) return index;
        if (by_position_.empty())
            for (std::size_t later = 0; later < after_.size(); ++later)
                by_position_.emplace(std::pair{after_[later].x, after_[later].y}, later);
        const auto found = by_position_.find({before_[index].x, before_[index].y});
        if (found == by_position_.end()) return std::nullopt;
        return found->second;
    }

private:
    const std::vector<Object>& before_;
    const std::vector<Object>& after_;
    std::map<std::pair<float, float>, std::size_t> by_position_;
};

/// The same for a turret, a core or a tree.
class ObstacleSuccessors {
public:
    ObstacleSuccessors(const Content& before, const Content& after)
        : before_(before), after_(after), turrets_(before.level().turrets, after.level().turrets),
          cores_(before.level().cores, after.level().cores), trees_(before.level().trees, after.level().trees) {}

    std::optional<ObstacleId> of(ObstacleId id) {
        const auto from = [](std::size_t first, std::optional<std::size_t> index) {
            return index ? std::optional(static_cast<ObstacleId>(first + *index)) : std::nullopt;
        };
        const std::size_t turrets = before_.level().turrets.size();
        if (id < turrets) return from(0, turrets_.of(id));
        if (before_.terrain.is_building(id)) return from(after_.level().turrets.size(), cores_.of(id - turrets));
        return from(after_.terrain.first_tree(), trees_.of(id - before_.terrain.first_tree()));
    }

private:
    const Content& before_;
    const Content& after_;
    Successors<Turret> turrets_;
    Successors<Core> cores_;
    Successors<Tree> trees_;
};

template <Row T>
std::optional<std::uint8_t> row_after(const std::vector<T>& before, const std::vector<T>& after, std::size_t index) {
    if (const auto same_id = find_row(after, before[index].id)) return static_cast<std::uint8_t>(*same_id);
    if (before.size() == after.size()) return static_cast<std::uint8_t>(index);
    return std::nullopt;
}

class Swap {
public:
    Swap(World& world, const Content& before, const Content& after)
        : world_(world), before_(before), after_(after), sim_{world, after} {}

    void run() {
        world_.fallen = carry_over(world_.fallen, before_, after_);
        carry_buildings();
        for (Wizard& wizard : world_.wizards) carry_wizard(wizard);
        carry_castings(world_.balls);
        carry_castings(world_.areas);
        carry_minions();
    }

private:
    void carry_buildings() {
        ObstacleSuccessors successors(before_, after_);
        const std::vector<Building> old = std::move(world_.buildings);
        spawn_buildings(sim_);
        std::vector<UnitId> renamed(old.size());
        for (std::size_t index = 0; index < old.size(); ++index) {
            const auto later = successors.of(static_cast<ObstacleId>(index));
            if (!later) continue;
            Building& building = world_.buildings[*later];
            const Unit fresh = building;
            building = old[index];
            building.at = fresh.at;
            building.half = fresh.half;
            building.id = renamed[index] = fresh.id;
            building.team = fresh.team;
            building.health *= fresh.health / before_.buildings[index].stats.health;
        }
        const auto rename = [&](UnitId& id) {
            if (id.kind == UnitKind::building) id = renamed[id.index];
        };
        for (Minion& minion : world_.minions) rename(minion.target);
        for (Shot& shot : world_.shots) {
            rename(shot.target);
            rename(shot.source);
        }
    }

    void carry_wizard(Wizard& wizard) {
        const Rules& was = before_.rules(wizard.team);
        const Rules& now = after_.rules(wizard.team);
        wizard.half = now.wizard.half();
        wizard.health *= now.wizard.health / was.wizard.health;
        wizard.mana = std::min<double>(wizard.mana, now.wizard.mana);
        wizard.zoom_goal = bounded(wizard.zoom_goal, now.view.zoom_min, now.view.zoom_max);
        const auto ready_at = std::exchange(wizard.ready_at, {});
        for (std::size_t index = 0; index < was.spells.size(); ++index)
            if (const auto spell = row_after(was.spells, now.spells, index)) {
                const Tick change = to_ticks(now.spells[*spell].cooldown) - to_ticks(was.spells[index].cooldown);
                wizard.ready_at[*spell] = ready_at[index] + (ready_at[index] > world_.tick ? change : 0);
            }
        const bool stranded = after_.terrain.bounds() != before_.terrain.bounds() &&
                              !after_.terrain.room_for(wizard.half).contains(wizard.at);
        if (wizard.alive && (stranded || sim_.ground().obstacle_at(wizard.at, wizard.half)))
            wizard.at = sim_.ground().settle(wizard.at, wizard.half);
    }

    /// What is in flight takes the new size and damage, so that an edit shows at once.
    template <class T> void carry_castings(std::vector<T>& castings) {
        std::vector<T> kept;
        for (T casting : castings) {
            const Spell& was = spell_of(casting, before_);
            const auto index = row_after(before_.shared().spells, after_.shared().spells, casting.spell);
            if (!index) continue;
            casting.spell = *index;
            const Spell& now = spell_of(casting, after_);
            casting.radius += now.radius - was.radius;
            casting.damage = now.damage();
            if (now.kind == was.kind && casting.radius > 0) kept.push_back(casting);
        }
        castings = std::move(kept);
    }

    bool carry_minion(Minion& minion) {
        if (minion.kind == MinionKind::dummy) return true;
        if (minion.kind == MinionKind::lane && !minion.alive) return false;
        const Creature& was = creature_of(minion, before_);
        if (minion.kind == MinionKind::lane) {
            const auto type = row_after(before_.shared().minions, after_.shared().minions, minion.type);
            if (!type || minion.post >= after_.level().lanes.size()) return false;
            minion.type = *type;
        }
        const Creature& now = creature_of(minion, after_);
        minion.half = Vec2(now.size / 2);
        minion.health *= now.health / was.health;
        minion.max_health *= now.health / was.health;
        if (minion.alive) {
            minion.at = sim_.ground().settle(minion.at, minion.half);
            minion.near_obstacle = minion.velocity != Vec2{};
        }
        return true;
    }

    void carry_minions() {
        const auto camp_shape = [](const Content& content) {
            std::vector<std::pair<std::string, int>> shape;
            for (const Creature& creature : content.shared().monsters) shape.emplace_back(creature.id, creature.count);
            return shape;
        };
        // Monsters fill the first slots, so new camps mean new slots for everyone.
        const bool new_camps =
            before_.level().camps != after_.level().camps || camp_shape(before_) != camp_shape(after_);
        std::vector<Minion> old = std::exchange(world_.minions, {});
        std::vector<Route> routes = std::exchange(world_.routes, {});
        if (new_camps) fill_camps(sim_);
        for (Minion& minion : old) {
            if (new_camps && minion.kind == MinionKind::monster) continue;
            if (!carry_minion(minion)) minion = retired(minion);
            world_.routes.push_back(routes[minion.id.index]);
            minion.id.index = static_cast<std::uint16_t>(world_.minions.size());
            world_.minions.push_back(minion);
        }
        // Until they next decide, they may walk faster than the index allows for.
        if (after_.minion_step < before_.minion_step) world_.crowd_unsettled_until = world_.tick + decision_interval;
        index_crowd(sim_);
    }

    static Minion retired(const Minion& minion) {
        Minion empty_slot;
        empty_slot.id = minion.id;
        empty_slot.kind = MinionKind::lane;
        empty_slot.alive = false;
        return empty_slot;
    }

    World& world_;
    const Content& before_;
    const Content& after_;
    Sim sim_;
};

} // namespace

FallenSet carry_over(const FallenSet& fallen, const Content& before, const Content& after) {
    ObstacleSuccessors successors(before, after);
    FallenSet carried;
    for (const ObstacleId id : fallen.in_order())
        if (const auto later = successors.of(id)) carried.insert(*later);
    return carried;
}

void swap_content(World& world, const Content& before, const Content& after) { Swap(world, before, after).run(); }

} // namespace wd
