#include "common/wire/compass.hpp"
#include "common/wire/item_coder.hpp"
#include "common/wire/view_order.hpp"

namespace wd {
namespace {

constexpr float velocity_step = 1.F / 16;
constexpr float health_step = 0.5F;

/// By single steps, to round as the simulation does.
Vec2 walked(Vec2 from, Vec2 velocity, Tick ticks) {
    for (; ticks > 0; --ticks) from += velocity;
    return from;
}

} // namespace

/// Once it knows the new velocity, it asks how many ticks ago that began. The walker has been moved on already.
void ItemCoder::code_turn(Mover& mover, const Mover& wanted, Vec2 old_velocity, Vec2 from, Tick ticks) {
    const Vec2 turn = mover.velocity - old_velocity;
    const float ago = dot(wanted.at - mover.at, turn) / std::max(length_squared(turn), 1e-12F);
    const Tick since = coder_.choice(static_cast<Tick>(bounded(ago + 0.5F, 0.F, static_cast<float>(ticks))), ticks + 1);
    mover.at = walked(walked(from, old_velocity, ticks - since), mover.velocity, since);
}

void ItemCoder::code_motion(Mover& mover, const Mover& wanted, Vec2 from, Tick ticks) {
    const Vec2 before = mover.velocity;
    const Vec2 off = wanted.velocity - before;
    if (coder_.changed(std::max(std::abs(off.x), std::abs(off.y)) > velocity_step * 0.75F ||
                       (wanted.velocity == Vec2{} && before != Vec2{}))) {
        mover.velocity = coder_.steps(wanted.velocity, velocity_step, 6);
        code_turn(mover, wanted, before, from, ticks);
    }
    coder_.nudge(mover.at, wanted.at, position_step, 1);
}

void ItemCoder::code_exact_motion(Mover& mover, const Mover& wanted, Vec2 from, Tick ticks) {
    if (const Vec2 before = mover.velocity; coder_.changed(before != wanted.velocity)) {
        // A velocity is the difference of two positions, so it has no finer digits than they have.
        for (const int axis : {0, 1}) {
            const float place = std::max(std::abs(from[axis]), 128.F);
            mover.velocity[axis] = coder_.steps(wanted.velocity[axis], std::nextafter(place, infinity) - place, 15);
        }
        coder_.group([&] { coder_.exact(mover.velocity, wanted.velocity); });
        code_turn(mover, wanted, before, from, ticks);
    }
    coder_.group([&] { coder_.exact(mover.at, wanted.at); });
}

void ItemCoder::code_facing(Mover& mover, const Mover& wanted) {
    const std::size_t index = Facings::index_of(wanted.facing);
    if (coder_.changed(index != Facings::index_of(mover.facing)))
        mover.facing = Facings::direction_of(coder_.choice(index, Facings::size));
}

void ItemCoder::code_state(Mover& mover, const Mover& wanted) {
    coder_.choose(mover.alive, wanted.alive, 2);
    const auto code_slow = [&](std::size_t rank) {
        coder_.exact(mover.slows.active[rank].share, wanted.slows.active[rank].share);
        code_time(mover.slows.active[rank].until, wanted.slows.active[rank].until);
    };
    code_slow(0);
    coder_.group([&] {
        for (std::size_t rank = 1; rank < mover.slows.active.size(); ++rank) code_slow(rank);
    });
    coder_.group([&] { coder_.exact(mover.half, wanted.half); });
}

void ItemCoder::code_state(WizardBody& body, const WizardBody& wanted) {
    code_state(static_cast<Mover&>(body), wanted);
    code_time(body.died_at, wanted.died_at);
    code_time(body.warded_until, wanted.warded_until);
}

/// First in whole steps, which is how it mostly changes, and then what is left.
template <class T> void ItemCoder::code_amount(T& value, T wanted, T step, unsigned usual) {
    coder_.group([&] {
        coder_.nudge(value, wanted, step, usual);
        coder_.exact(value, wanted);
    });
}

void ItemCoder::update(Wizard& wizard, const Wizard& wanted, Tick ticks) {
    if (coder_.changed(wizard.zoom_goal != wanted.zoom_goal)) {
        wizard.zoom_goal = coder_.steps(wanted.zoom_goal * 1000, 1.F, 13) / 1000;
        coder_.exact(wizard.zoom_goal, wanted.zoom_goal);
    }
    const Vec2 from = std::exchange(wizard.at, walked(wizard.at, wizard.velocity, ticks));
    expire(wizard, now_);
    if (view_.match.phase != Phase::countdown)
        for (Tick tick = 0; tick < ticks; ++tick) idle_tick(wizard, content_.rules(wizard.team));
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

void ItemCoder::code_cooldowns(Wizard& wizard, const Wizard& wanted) {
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

/// For a unit that is only seen. `rest` codes what its kind has besides.
template <class Body, class Rest>
void ItemCoder::update_body(Body& body, const Body& wanted, Tick ticks, const Rest& rest) {
    const Vec2 from = std::exchange(body.at, walked(body.at, body.velocity, ticks));
    expire(body, now_);
    coder_.group([&] {
        code_motion(body, wanted, from, ticks);
        code_facing(body, wanted);
        coder_.group([&] {
            coder_.nudge(body.health, wanted.health, health_step, 5);
            rest();
            coder_.group([&] { code_state(body, wanted); });
        });
    });
}

void ItemCoder::update(WizardBody& body, const WizardBody& wanted, Tick ticks) {
    update_body(body, wanted, ticks, [] {});
}

void ItemCoder::update(MinionBody& body, const MinionBody& wanted, Tick ticks) {
    update_body(body, wanted, ticks, [&] {
        coder_.nudge(body.max_health, wanted.max_health, health_step, 5);
        coder_.choose(body.activity, wanted.activity, static_cast<std::size_t>(Activity::returning) + 1);
    });
}

void ItemCoder::update(Building& building, const Building& wanted, Tick /*ticks*/) {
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

void ItemCoder::update(Ball& ball, const Ball& wanted, Tick ticks) {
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

} // namespace wd
