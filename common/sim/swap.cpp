#include "common/sim/sim.hpp"

#include <map>
#include <utility>

namespace wd {

namespace {

// What tells an object of a file from the others. Files hold no ids.
template <Row T> std::string landmark_of(const T& row) { return row.id; }
template <class Object> auto landmark_of(const Object& object) { return std::pair{object.x, object.y}; }
auto landmark_of(const Lane& lane) {
    std::vector<std::pair<float, float>> points;
    points.reserve(lane.points.size());
    for (const Vec2 point : lane.points) points.emplace_back(point.x, point.y);
    return points;
}

/// For the object or row at an index before an edit, its index after it.
template <class Object> class Successors {
public:
    Successors(const std::vector<Object>& before, const std::vector<Object>& after) : before_(before), after_(after) {}

    std::optional<std::size_t> of(std::size_t index) {
        WD_ASSERT(index < before_.size());
        if (after_.empty()) return std::nullopt;
        const Object& object = before_[index];
        const bool has_ids = object.instance != InstanceId::none && after_.front().instance != InstanceId::none;
        if (index < after_.size() &&
            (has_ids ? after_[index].instance == object.instance : landmark_of(after_[index]) == landmark_of(object)))
            return index;
        if (matches_.empty() && has_ids) match_by([](const Object& each) { return each.instance; });
        if (matches_.empty()) pair_the_rest(match_by([](const Object& each) { return landmark_of(each); }));
        return matches_[index];
    }

private:
    /// Returns which of those after the edit have a match.
    template <class Key> std::vector<bool> match_by(const Key& key) {
        std::multimap<std::invoke_result_t<Key, Object>, std::size_t> unmatched;
        for (std::size_t later = 0; later < after_.size(); ++later) unmatched.emplace(key(after_[later]), later);
        std::vector<bool> taken(after_.size());
        matches_.resize(before_.size());
        for (std::size_t index = 0; index < before_.size(); ++index) {
            const auto [first, last] = unmatched.equal_range(key(before_[index]));
            if (first == last) continue;
            matches_[index] = first->second;
            taken[first->second] = true;
            unmatched.erase(first);
        }
        return taken;
    }

    /// If as many have gone as have come, they were moved or renamed.
    void pair_the_rest(const std::vector<bool>& taken) {
        if (before_.size() != after_.size()) return;
        auto next = taken.begin();
        for (std::optional<std::size_t>& match : matches_) {
            if (match) continue;
            next = std::find(next, taken.end(), false);
            match = next++ - taken.begin();
        }
    }

    const std::vector<Object>& before_;
    const std::vector<Object>& after_;
    std::vector<std::optional<std::size_t>> matches_;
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

class Swap {
public:
    Swap(World& world, const Content& before, const Content& after)
        : world_(world), before_(before), after_(after), sim_{world, after},
          spells_(before.shared().spells, after.shared().spells),
          minion_types_(before.shared().minions, after.shared().minions),
          lanes_(before.level().lanes, after.level().lanes) {}

    void run() {
        world_.fallen = carry_over(world_.fallen, before_, after_);
        carry_buildings();
        for (Wizard& wizard : world_.wizards) carry_wizard(wizard);
        carry_spells(world_.balls);
        carry_spells(world_.areas);
        carry_minions();
    }

private:
    /// `renamed` has the new id of each unit of that kind, by its old index, or none for one that has gone.
    void rename_references(UnitKind kind, std::span<const UnitId> renamed) {
        const auto rename_in = [&](auto& records) {
            for (auto& record : records)
                each_unit_reference(record, [&](UnitId& id) {
                    if (id.kind != kind) return;
                    const UnitId later = id.index < renamed.size() ? renamed[id.index] : UnitId{};
                    id = later ? UnitId{kind, id.generation, later.index} : UnitId{};
                });
        };
        rename_in(world_.wizards);
        rename_in(world_.buildings);
        rename_in(world_.minions);
        rename_in(world_.shots);
    }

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
        rename_references(UnitKind::building, renamed);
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
            if (const auto spell = spells_.of(index)) {
                const Tick change = to_ticks(now.spells[*spell].cooldown) - to_ticks(was.spells[index].cooldown);
                wizard.ready_at[*spell] = ready_at[index] + (ready_at[index] > world_.tick ? change : 0);
            }
        const bool stranded = after_.terrain.bounds() != before_.terrain.bounds() &&
                              !after_.terrain.room_for(wizard.half).contains(wizard.at);
        if (wizard.alive && (stranded || sim_.ground().obstacle_at(wizard.at, wizard.half)))
            wizard.at = sim_.ground().settle(wizard.at, wizard.half);
    }

    /// What is in flight takes the new size, so that an edit shows at once.
    template <class T> void carry_spells(std::vector<T>& instances) {
        std::vector<T> kept;
        for (T instance : instances) {
            const Spell& was = spell_of(instance, before_);
            const auto index = spells_.of(instance.spell);
            if (!index) continue;
            instance.spell = static_cast<SpellIndex>(*index);
            const Spell& now = spell_of(instance, after_);
            instance.radius += now.radius - was.radius;
            if (now.kind == was.kind && instance.radius > 0) kept.push_back(instance);
        }
        instances = std::move(kept);
    }

    /// `was` is its row before the edit, and its `type` is that after it.
    void restat(Minion& minion, const Creature& was) {
        const Creature& now = creature_of(minion, after_);
        minion.half = Vec2(now.size / 2);
        minion.health *= now.health / was.health;
        minion.max_health *= now.health / was.health;
        if (!minion.alive) return;
        minion.at = sim_.ground().settle(minion.at, minion.half);
        minion.near_obstacle = minion.velocity != Vec2{};
    }

    /// Returns false if its lane or its row has gone.
    bool carry_lane_minion(Minion& minion) {
        if (!minion.alive) return false;
        const Creature& was = creature_of(minion, before_);
        const auto type = minion_types_.of(minion.type);
        const auto lane = lanes_.of(minion.post);
        if (!type || !lane) return false;
        minion.type = static_cast<std::uint8_t>(*type);
        minion.post = static_cast<std::uint16_t>(*lane);
        restat(minion, was);
        return true;
    }

    bool camps_have_changed() const {
        const auto same_rows = [](const Creature& a, const Creature& b) { return a.id == b.id && a.count == b.count; };
        return before_.level().camps != after_.level().camps ||
               !std::ranges::equal(before_.shared().monsters, after_.shared().monsters, same_rows);
    }

    /// Fills the edited camps, and returns for each old monster the slot that it keeps: none if its camp has gone,
    /// moved or changed its type.
    std::vector<std::optional<std::size_t>> refill_camps(std::span<const Minion> monsters) {
        std::vector<std::optional<std::size_t>> slots(monsters.size());
        if (!camps_have_changed()) {
            world_.minions.assign(monsters.begin(), monsters.end());
            world_.routes.resize(monsters.size());
            for (std::size_t slot = 0; slot < slots.size(); ++slot) slots[slot] = slot;
            return slots;
        }
        fill_camps(sim_);
        Successors camps(before_.level().camps, after_.level().camps);
        Successors types(before_.shared().monsters, after_.shared().monsters);
        std::size_t place = 0;
        for (std::size_t index = 0; index < monsters.size(); ++index) {
            const Minion& monster = monsters[index];
            place = index > 0 && monsters[index - 1].post == monster.post ? place + 1 : 0;
            const auto camp = camps.of(monster.post);
            if (!camp || position_of(after_.level().camps[*camp]) != position_of(before_.level().camps[monster.post]))
                continue;
            const auto fresh = std::ranges::equal_range(world_.minions, *camp, {}, &Minion::post);
            if (place < fresh.size() && types.of(monster.type) == fresh.front().type)
                slots[index] = fresh.front().id.index + place;
        }
        return slots;
    }

    void carry_minions() {
        const std::vector<Minion> old = std::exchange(world_.minions, {});
        const std::vector<Route> routes = std::exchange(world_.routes, {});
        std::vector<UnitId> renamed(old.size());
        const auto put = [&](Minion minion, std::size_t slot) {
            const std::size_t old_slot = std::exchange(minion.id.index, static_cast<std::uint16_t>(slot));
            world_.routes[slot] = routes[old_slot];
            world_.minions[slot] = minion;
            renamed[old_slot] = minion.id;
        };

        // Monsters fill the first slots, so new camps can mean new slots for everyone.
        const auto others =
            std::ranges::find_if(old, [](const Minion& minion) { return minion.kind != MinionKind::monster; });
        const auto slots = refill_camps({old.begin(), others});
        for (Minion monster : std::span(old.begin(), others)) {
            const std::optional<std::size_t> slot = slots[monster.id.index];
            if (!slot) continue;
            const Creature& was = creature_of(monster, before_);
            monster.type = world_.minions[*slot].type;
            monster.post = world_.minions[*slot].post;
            restat(monster, was);
            put(monster, *slot);
        }
        for (Minion minion : std::span(others, old.end())) {
            if (minion.kind == MinionKind::lane && !carry_lane_minion(minion)) minion = retired(minion);
            world_.minions.emplace_back();
            world_.routes.emplace_back();
            put(minion, world_.minions.size() - 1);
        }
        rename_references(UnitKind::minion, renamed);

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
    Successors<Spell> spells_;
    Successors<Creature> minion_types_;
    Successors<Lane> lanes_;
};

} // namespace

FallenSet carry_over(const FallenSet& fallen, const Content& before, const Content& after) {
    ObstacleSuccessors successors(before, after);
    FallenSet carried;
    for (const ObstacleId id : fallen.in_order())
        if (const auto later = successors.of(id)) carried.insert(*later);
    return carried;
}

void swap_content(World& world, const Content& before, const Content& after) {
    WD_ASSERT(before.level().mode == after.level().mode);
    Swap(world, before, after).run();
}

} // namespace wd
