#include "common/net/view_coder.hpp"

#include "common/net/compass.hpp"
#include "common/net/delta_coder.hpp"

namespace wd {
namespace {

using Headings = Compass<4096>;

constexpr float position_step = 0.5F;
constexpr float velocity_step = 1.F / 16;
constexpr float health_step = 0.5F;
/// More of one kind than a datagram can tell apart.
constexpr std::size_t most_in_list = 8192;

int key_of(const Unit& unit) { return unit.id.index * 256 + unit.id.generation; }
int key_of(const Casting& casting) { return casting.serial; }
auto key_of(const GrownTree& tree) { return std::tuple{tree.grew_at, tree.box.low.x, tree.box.low.y}; }
constexpr auto by_key = [](const auto& item) { return key_of(item); };

template <class T> const T* find_like(std::span<const T> sorted, const T& item) {
    const auto found = std::ranges::lower_bound(sorted, key_of(item), {}, by_key);
    return found != sorted.end() && key_of(*found) == key_of(item) ? &*found : nullptr;
}

// The time of what has worn off would tell what a unit did out of sight.

void expire(Walker& walker, Tick now) {
    walker.last_harm = Harm::none;
    if (walker.slowed_until >= now) return;
    walker.slowed_until = -1;
    walker.slow = 0;
}

void expire(WizardBody& body, Tick now) {
    expire(static_cast<Walker&>(body), now);
    if (body.warded_until < now) body.warded_until = -1;
}

void expire(Wizard& wizard, Tick now) {
    expire(static_cast<WizardBody&>(wizard), now);
    for (Tick& ready_at : wizard.ready_at) ready_at = ready_at > now ? ready_at : 0;
    if (wizard.pushed_until > now) return;
    wizard.pushed_until = -1;
    wizard.push = {};
}

void expire(Building& building, Tick now) {
    building.last_harm = Harm::none;
    if (building.ready_at <= now) building.ready_at = 0;
}

/// By single steps, to round as the simulation does.
Vec2 walked(Vec2 from, Vec2 velocity, Tick ticks) {
    for (; ticks > 0; --ticks) from += velocity;
    return from;
}

class ViewCoder {
public:
    ViewCoder(DeltaCoder& coder, Snapshot& snapshot, Tick ticks, const Content& content)
        : coder_(coder), snapshot_(snapshot), view_(snapshot.view), now_(view_.tick), ticks_(ticks), content_(content) {
    }

    void code(const Snapshot& wanted_snapshot) {
        const View& wanted = wanted_snapshot.view;
        coder_.group([&] { code(view_.match, wanted); });
        // Each list's comings and goings, then each item's changes.
        const auto each_list = [&](const auto& visit) {
            visit(view_.allies, wanted.allies);
            visit(view_.enemies, wanted.enemies);
            visit(view_.minions, wanted.minions);
            visit(view_.buildings, wanted.buildings);
            visit(view_.balls, wanted.balls);
            visit(view_.areas, wanted.areas);
            visit(view_.grown, wanted.grown);
        };
        if (!view_.allies.empty()) origin_ = view_.allies.front().at;
        std::array<std::size_t, 7> added{};
        std::size_t list = 0;
        coder_.group(
            [&] { each_list([&](auto& items, const auto& goal) { added[list++] = code_members(items, goal); }); });
        list = 0;
        each_list([&](auto& items, const auto& goal) { update_all(items, goal, added[list++]); });

        view_.shots.clear();
        view_.fallen.clear();
        view_.events.clear();
        snapshot_.event_ages.clear();
        coder_.group([&] {
            code_afresh(view_.shots, wanted.shots);
            code_afresh(view_.fallen, wanted.fallen);
            code_afresh(view_.events, wanted.events);
        });
        for (std::size_t index = 0; index < view_.events.size(); ++index) {
            const std::uint8_t age = index < wanted.events.size() ? wanted_snapshot.event_ages[index] : 0;
            snapshot_.event_ages.push_back(static_cast<std::uint8_t>(coder_.count(age, 0, event_memory)));
        }
    }

private:
    /// Returns how many it has added at the end.
    template <class T> std::size_t code_members(std::vector<T>& items, const std::vector<T>& wanted) {
        std::size_t kept = items.size();
        coder_.group([&] {
            coder_.group([&] {
                kept = 0;
                for (const T& item : items)
                    if (!coder_.changed(find_like<T>(wanted, item) == nullptr)) items[kept++] = item;
                items.resize(kept);
            });
            for (auto next = wanted.begin();;) {
                while (next != wanted.end() && find_like<T>(std::span(items).first(kept), *next)) ++next;
                if (!coder_.changed(next != wanted.end())) break;
                if (items.size() == most_in_list) fail("a snapshot holds too much");
                introduce(items.emplace_back(), next != wanted.end() ? *next++ : T{});
            }
        });
        return items.size() - kept;
    }

    template <class T> void update_all(std::vector<T>& items, const std::vector<T>& wanted, std::size_t added) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            static const T unknown;
            const T* const goal = find_like<T>(wanted, items[index]);
            update(items[index], goal != nullptr ? *goal : unknown, index + added < items.size() ? ticks_ : 0);
        }
        if (added > 0) std::ranges::stable_sort(items, {}, by_key);
    }

    template <class T> void code_afresh(std::vector<T>& items, const std::vector<T>& wanted) {
        while (coder_.changed(items.size() < wanted.size())) {
            if (items.size() == most_in_list) fail("a snapshot holds too much");
            const T goal = items.size() < wanted.size() ? wanted[items.size()] : T{};
            introduce(items.emplace_back(), goal);
        }
    }

    void code_time(Tick& value, Tick wanted) { coder_.whole(value, wanted, now_, 6); }
    Tick code_past(Tick wanted) { return now_ - static_cast<Tick>(coder_.count(std::max(0, now_ - wanted), 1, now_)); }
    Team code_team(Team wanted) { return coder_.choice(wanted, all_teams.size()); }
    Vec2 code_place(Vec2 wanted, float step = position_step) {
        return origin_ + coder_.steps(wanted - origin_, step, step < 1 ? 10 : 8);
    }

    void code(Match& match, const View& wanted) {
        coder_.choose(view_.team, wanted.team, all_teams.size());
        coder_.choose(match.phase, wanted.match.phase, static_cast<std::size_t>(Phase::scripted) + 1);
        coder_.choose(match.winner, wanted.match.winner, all_teams.size());
        coder_.whole(match.round, wanted.match.round, match.round, 1);
        for (const Team team : all_teams) coder_.whole(match.wins[team], wanted.match.wins[team], 0, 2);
        coder_.whole(match.waves, wanted.match.waves, match.waves, 1);
        code_time(match.started_at, wanted.match.started_at);
        code_time(match.ended_at, wanted.match.ended_at);
        code_time(match.next_wave_at, wanted.match.next_wave_at);
    }

    /// A unit that is in the view costs only its place there.
    UnitId code_reference(UnitId wanted) {
        const UnitKind kind = coder_.choice(wanted.kind, 4);
        if (kind == UnitKind::none) return {};
        std::vector<UnitId> known;
        const auto note = [&](const auto& units) {
            for (const Unit& unit : units)
                if (unit.id.kind == kind) known.push_back(unit.id);
        };
        note(view_.allies);
        note(view_.enemies);
        note(view_.minions);
        note(view_.buildings);
        const auto place = static_cast<std::size_t>(std::ranges::find(known, wanted) - known.begin());
        return coder_.flag(place < known.size()) ? known[coder_.choice(place, known.size())] : code_id(kind, wanted);
    }

    UnitId code_id(UnitKind kind, UnitId wanted) {
        const auto generation = static_cast<std::uint8_t>(coder_.count(wanted.generation, 1, 255));
        return {kind, generation,
                static_cast<std::uint16_t>(coder_.count(wanted.index, kind == UnitKind::minion ? 7 : 1, 0xFFFF))};
    }

    // A newcomer: who it is, and what the rules say of its kind. `update` then codes the rest.

    void introduce(WizardBody& body, const WizardBody& wanted) {
        body.id = code_id(UnitKind::wizard, wanted.id);
        body.team = code_team(wanted.team);
        body.at = code_place(wanted.at);
        body.half = content_.rules(body.team).wizard.half();
        body.health = content_.rules(body.team).wizard.health;
    }

    void introduce(MinionBody& body, const MinionBody& wanted) {
        body.id = code_id(UnitKind::minion, wanted.id);
        body.team = code_team(wanted.team);
        body.at = code_place(wanted.at);
        body.breed = coder_.choice(wanted.breed, 3);
        if (body.breed == Breed::dummy) return;
        const Rules& rules = content_.shared();
        body.type = coder_.choice(wanted.type, (body.breed == Breed::lane ? rules.minions : rules.monsters).size());
        body.half = Vec2(creature_of(body, content_).size / 2);
        body.health = body.max_health = creature_of(body, content_).health;
    }

    void introduce(Building& building, const Building& wanted) {
        building.id = {UnitKind::building, 0, coder_.choice(wanted.id.index, content_.buildings.size())};
        const BuildingSpec& spec = content_.buildings[building.id.index];
        building = {{spec.at, Vec2(spec.stats.size / 2), spec.stats.health, building.id, spec.team}};
    }

    void introduce_casting(Casting& casting, const Casting& wanted) {
        casting.serial = static_cast<std::uint16_t>(snapshot_.last_serial + 1);
        coder_.whole(casting.serial, wanted.serial, casting.serial, 1);
        snapshot_.last_serial = casting.serial;
        casting.spell = coder_.choice(wanted.spell, content_.shared().spells.size());
        casting.owner = static_cast<std::uint8_t>(coder_.count(wanted.owner, 1, max_wizards - 1));
        casting.school = casting.team = casting.owner < content_.level().team_size ? Team::one : Team::two;
        casting.cast_at = code_past(wanted.cast_at);
        coder_.group([&] {
            coder_.choose(casting.team, wanted.team, all_teams.size());
            coder_.choose(casting.school, wanted.school, all_teams.size());
        });
        casting.radius = spell_of(casting, content_).radius;
        casting.damage = spell_of(casting, content_).damage();
    }

    void introduce(Ball& ball, const Ball& wanted) {
        introduce_casting(ball, wanted);
        const Spell& spell = spell_of(ball, content_);
        const auto flown = static_cast<float>(now_ - ball.cast_at + 1);
        ball.direction = Headings::direction_of(coder_.choice(Headings::index_of(wanted.direction), Headings::size));
        ball.radius -= per_tick(spell.shrink) * flown;
        // Most are first seen as they leave a staff.
        const Vec2 muzzle = ball.direction * (per_tick(spell.speed) * flown);
        const Unit* const caster = find_wizard(ball.owner);
        if (caster != nullptr && coder_.flag(within(caster->at + muzzle, wanted.at, 24)))
            ball.at = caster->at + muzzle + coder_.steps(wanted.at - caster->at - muzzle, position_step, 4);
        else
            ball.at = code_place(wanted.at);
    }

    const Unit* find_wizard(std::size_t index) const {
        for (const WizardBody& enemy : view_.enemies)
            if (enemy.id.index == index) return &enemy;
        return view_.ally(index);
    }

    void introduce(Area& area, const Area& wanted) {
        introduce_casting(area, wanted);
        area.at = origin_;
        coder_.exact(area.at, wanted.at);
        coder_.exact(area.direction, wanted.direction);
        coder_.exact(area.radius, wanted.radius);
        code_time(area.strikes_at, wanted.strikes_at);
        code_time(area.ends_at, wanted.ends_at);
    }

    void introduce(GrownTree& tree, const GrownTree& wanted) {
        tree.team = code_team(wanted.team);
        tree.grew_at = code_past(wanted.grew_at);
        code_time(tree.withers_at, wanted.withers_at);
        tree.box.low = origin_;
        coder_.exact(tree.box.low, wanted.box.low);
        tree.box.high = tree.box.low + 2.F * content_.shared().tree.half();
        coder_.exact(tree.box.high, wanted.box.high);
    }

    /// A shot is only drawn, so it needs no target or damage.
    void introduce(Shot& shot, const Shot& wanted) {
        shot.team = code_team(wanted.team);
        if (coder_.flag(wanted.source.kind == UnitKind::minion)) shot.source.kind = UnitKind::minion;
        shot.at = code_place(wanted.at, 2);
        shot.velocity = coder_.steps(wanted.velocity, 0.5F, 5);
    }

    void introduce(ObstacleId& id, ObstacleId wanted) { id = coder_.choice(wanted, content_.terrain.first_rock()); }

    void introduce(Event& event, const Event& wanted) {
        event.kind = coder_.choice(wanted.kind, words_of(event.kind).size());
        event.team = code_team(wanted.team);
        event.unit = code_reference(wanted.unit);
        if (coder_.flag(static_cast<bool>(wanted.source))) event.source = code_reference(wanted.source);
        if (coder_.flag(wanted.spell != no_spell))
            event.spell = coder_.choice(wanted.spell, content_.shared().spells.size());
        if (event.kind == EventKind::hit || event.kind == EventKind::death)
            event.harm = coder_.choice(wanted.harm, static_cast<std::size_t>(Harm::edge) + 1);
        if (coder_.flag(wanted.amount != 0)) event.amount = std::abs(coder_.steps(wanted.amount, 0.25F, 8));
        const Unit* const near = event.unit ? view_.find(event.unit) : nullptr;
        if (near == nullptr) {
            event.at = code_place(wanted.at, 2);
        } else {
            event.at = near->at;
            coder_.nudge(event.at, wanted.at, 8, 2);
        }
    }

    /// Once it knows the new velocity, it asks how many ticks ago that began. The walker has been moved on already.
    void code_turn(Walker& walker, const Walker& wanted, Vec2 old_velocity, Vec2 from, Tick ticks) {
        const Vec2 turn = walker.velocity - old_velocity;
        const float ago = dot(wanted.at - walker.at, turn) / std::max(length_squared(turn), 1e-12F);
        const Tick since =
            coder_.choice(static_cast<Tick>(bounded(ago + 0.5F, 0.F, static_cast<float>(ticks))), ticks + 1);
        walker.at = walked(walked(from, old_velocity, ticks - since), walker.velocity, since);
    }

    void code_motion(Walker& walker, const Walker& wanted, Vec2 from, Tick ticks) {
        const Vec2 before = walker.velocity;
        const Vec2 off = wanted.velocity - before;
        if (coder_.changed(std::max(std::abs(off.x), std::abs(off.y)) > velocity_step * 0.75F ||
                           (wanted.velocity == Vec2{} && before != Vec2{}))) {
            walker.velocity = coder_.steps(wanted.velocity, velocity_step, 6);
            code_turn(walker, wanted, before, from, ticks);
        }
        coder_.nudge(walker.at, wanted.at, position_step, 1);
    }

    void code_exact_motion(Walker& walker, const Walker& wanted, Vec2 from, Tick ticks) {
        if (const Vec2 before = walker.velocity; coder_.changed(before != wanted.velocity)) {
            // A velocity is the difference of two positions, so it has no finer digits than they have.
            for (const int axis : {0, 1}) {
                const float place = std::max(std::abs(from[axis]), 128.F);
                walker.velocity[axis] =
                    coder_.steps(wanted.velocity[axis], std::nextafter(place, infinity) - place, 15);
            }
            coder_.group([&] { coder_.exact(walker.velocity, wanted.velocity); });
            code_turn(walker, wanted, before, from, ticks);
        }
        coder_.group([&] { coder_.exact(walker.at, wanted.at); });
    }

    void code_facing(Walker& walker, const Walker& wanted) {
        const std::size_t index = Facings::index_of(wanted.facing);
        if (coder_.changed(index != Facings::index_of(walker.facing)))
            walker.facing = Facings::direction_of(coder_.choice(index, Facings::size));
    }

    void code_state(Walker& walker, const Walker& wanted) {
        coder_.choose(walker.alive, wanted.alive, 2);
        coder_.exact(walker.slow, wanted.slow);
        code_time(walker.slowed_until, wanted.slowed_until);
        coder_.group([&] { coder_.exact(walker.half, wanted.half); });
    }

    void code_state(WizardBody& body, const WizardBody& wanted) {
        code_state(static_cast<Walker&>(body), wanted);
        code_time(body.died_at, wanted.died_at);
        code_time(body.warded_until, wanted.warded_until);
    }

    /// First in whole steps, which is how it mostly changes, and then what is left.
    template <class T> void code_amount(T& value, T wanted, T step, unsigned usual) {
        coder_.group([&] {
            coder_.nudge(value, wanted, step, usual);
            coder_.exact(value, wanted);
        });
    }

    void update(Wizard& wizard, const Wizard& wanted, Tick ticks) {
        if (coder_.changed(wizard.zoom_goal != wanted.zoom_goal)) {
            wizard.zoom_goal = coder_.steps(wanted.zoom_goal * 1000, 1.F, 13) / 1000;
            coder_.exact(wizard.zoom_goal, wanted.zoom_goal);
        }
        const Vec2 from = std::exchange(wizard.at, walked(wizard.at, wizard.velocity, ticks));
        expire(wizard, now_);
        if (view_.match.phase != Phase::countdown)
            for (Tick tick = 0; tick < ticks; ++tick) coast(wizard, content_.rules(wizard.team));
        code_exact_motion(wizard, wanted, from, ticks);
        code_facing(wizard, wanted);
        coder_.group([&] {
            coder_.exact(wizard.zoom, wanted.zoom);
            code_amount(wizard.mana, wanted.mana, 1., 4);
            code_amount(wizard.health, wanted.health, 1.F, 6);
            coder_.whole(wizard.shield_age, wanted.shield_age, 0, 2);
            code_cooldowns(wizard, wanted);
            coder_.group([&] {
                code_state(wizard, wanted);
                coder_.exact(wizard.push, wanted.push);
                code_time(wizard.pushed_until, wanted.pushed_until);
                code_time(wizard.respawn_at, wanted.respawn_at);
                coder_.whole(wizard.lives, wanted.lives, 0, 2);
            });
        });
    }

    void code_cooldowns(Wizard& wizard, const Wizard& wanted) {
        const std::vector<Spell>& spells = content_.rules(wizard.team).spells;
        for (std::size_t count = 0; count < spells.size(); ++count) {
            const auto differs = static_cast<std::size_t>(std::ranges::mismatch(wizard.ready_at, wanted.ready_at).in1 -
                                                          wizard.ready_at.begin());
            if (!coder_.changed(differs < spells.size())) return;
            const std::size_t spell = coder_.choice(differs, spells.size());
            const Tick if_cast_now = now_ + to_ticks(spells[spell].cooldown);
            wizard.ready_at[spell] =
                static_cast<Tick>(if_cast_now + coder_.number(wanted.ready_at[spell] - if_cast_now, 2));
        }
    }

    void update(WizardBody& body, const WizardBody& wanted, Tick ticks) {
        const Vec2 from = std::exchange(body.at, walked(body.at, body.velocity, ticks));
        expire(body, now_);
        coder_.group([&] {
            code_motion(body, wanted, from, ticks);
            code_facing(body, wanted);
            coder_.group([&] {
                coder_.nudge(body.health, wanted.health, health_step, 5);
                coder_.group([&] { code_state(body, wanted); });
            });
        });
    }

    void update(MinionBody& body, const MinionBody& wanted, Tick ticks) {
        const Vec2 from = std::exchange(body.at, walked(body.at, body.velocity, ticks));
        expire(body, now_);
        coder_.group([&] {
            code_motion(body, wanted, from, ticks);
            code_facing(body, wanted);
            coder_.group([&] {
                coder_.nudge(body.health, wanted.health, health_step, 5);
                coder_.nudge(body.max_health, wanted.max_health, health_step, 5);
                coder_.choose(body.activity, wanted.activity, static_cast<std::size_t>(Activity::returning) + 1);
                coder_.group([&] { code_state(static_cast<Walker&>(body), wanted); });
            });
        });
    }

    void update(Building& building, const Building& wanted, Tick /*ticks*/) {
        expire(building, now_);
        coder_.group([&] {
            coder_.nudge(building.health, wanted.health, health_step, 6);
            coder_.choose(building.alive, wanted.alive, 2);
            if (coder_.changed(building.target != wanted.target)) building.target = code_reference(wanted.target);
            coder_.choose(building.aggro, wanted.aggro, static_cast<std::size_t>(Aggro::call_for_help) + 1);
            code_time(building.ready_at, wanted.ready_at);
            coder_.whole(building.streak, wanted.streak, 0, 2);
        });
    }

    void update(Ball& ball, const Ball& wanted, Tick ticks) {
        const Spell& spell = spell_of(ball, content_);
        const float reach = std::min(ball.travel_left, per_tick(spell.speed) * static_cast<float>(ticks));
        const bool bounded_flight = spell.stops_at_aim || spell.range > 0;
        ball.at += ball.direction * reach;
        ball.radius -= per_tick(spell.shrink) * static_cast<float>(ticks);
        if (bounded_flight) ball.travel_left -= reach;
        coder_.group([&] {
            coder_.nudge(ball.at, wanted.at, position_step, 1);
            coder_.nudge(ball.radius, wanted.radius, 0.25F, 4);
            if (coder_.changed(!within(ball.direction, wanted.direction, Headings::point))) {
                const std::size_t before = Headings::index_of(ball.direction);
                const auto turn = static_cast<std::int64_t>(
                    (Headings::index_of(wanted.direction) + Headings::size * 3 / 2 - before) % Headings::size);
                constexpr auto half_turn = static_cast<std::int64_t>(Headings::size / 2);
                ball.direction = Headings::direction_of((before + coder_.number(turn - half_turn, 6)) % Headings::size);
            }
            if (bounded_flight && coder_.changed(std::abs(ball.travel_left - wanted.travel_left) > 1))
                ball.travel_left = std::abs(coder_.steps(wanted.travel_left, 1.F, 9));
        });
        ball.stop = bounded_flight ? ball.at + ball.direction * ball.travel_left : Vec2{};
    }

    // These never change.
    void update(Area& /*area*/, const Area& /*wanted*/, Tick /*ticks*/) {}
    void update(GrownTree& /*tree*/, const GrownTree& /*wanted*/, Tick /*ticks*/) {}

    DeltaCoder& coder_;
    Snapshot& snapshot_;
    View& view_;
    Tick now_;
    Tick ticks_;
    const Content& content_;
    Vec2 origin_{};
};

} // namespace

void normalise(View& view) {
    const auto expire_all = [&](auto& units) {
        for (auto& unit : units) expire(unit, view.tick);
    };
    expire_all(view.allies);
    expire_all(view.enemies);
    expire_all(view.minions);
    expire_all(view.buildings);
    // The units are in order already.
    std::ranges::sort(view.balls, {}, by_key);
    std::ranges::sort(view.areas, {}, by_key);
    std::ranges::sort(view.grown, {}, by_key);
}

void code_view(DeltaCoder& coder, Snapshot& snapshot, const Snapshot& wanted, Tick ticks, const Content& content) {
    ViewCoder(coder, snapshot, ticks, content).code(wanted);
}

} // namespace wd
