#include "common/wire/dead_reckoning.hpp"

#include "common/wire/compass.hpp"

#include <utility>

namespace wd {
namespace {

constexpr float velocity_step = 1.F / 16;
constexpr float position_step = 0.5F;

/// By single steps, to round as the simulation does.
Vec2 walked(Vec2 from, Vec2 velocity, Tick ticks) {
    for (; ticks > 0; --ticks) from += velocity;
    return from;
}

} // namespace

Vec2 DeadReckoning::code_position(Vec2 wanted, float step) {
    return fields_.origin() + coder_.steps(wanted - fields_.origin(), step, step < 1 ? 10 : 8);
}

void DeadReckoning::place(WizardBody& body, const WizardBody& wanted) {
    body.at = code_position(wanted.at, position_step);
    body.half = content_.rules(body.team).wizard.half();
    body.health = content_.rules(body.team).wizard.health;
}

void DeadReckoning::place(MinionBody& body, const MinionBody& wanted) {
    body.at = code_position(wanted.at, position_step);
    if (body.kind == MinionKind::dummy) return;
    body.half = Vec2(creature_of(body, content_).size / 2);
    body.health = body.max_health = creature_of(body, content_).health;
}

void DeadReckoning::place(Building& building, const Building& /*wanted*/) {
    const BuildingSpec& spec = content_.buildings[building.id.index];
    building.at = spec.at;
    building.half = Vec2(spec.stats.size / 2);
    building.health = spec.stats.health;
}

void DeadReckoning::guess_from_row(SpellInstance& instance) const {
    instance.rules_team = instance.team = instance.owner < content_.level().team_size ? Team::one : Team::two;
    instance.radius = spell_of(instance, content_).radius;
}

const Unit* DeadReckoning::find_wizard(std::size_t index) const {
    for (const WizardBody& enemy : view_.enemies)
        if (enemy.id.index == index) return &enemy;
    return view_.ally(index);
}

void DeadReckoning::place(Ball& ball, const Ball& wanted) {
    guess_from_row(ball);
    const Spell& spell = spell_of(ball, content_);
    const auto flown = static_cast<float>(view_.tick - ball.cast_at + 1);
    ball.direction = Headings::direction_of(coder_.choice(Headings::index_of(wanted.direction), Headings::size));
    ball.radius -= per_tick(spell.shrink) * flown;
    // Most are first seen as they leave a staff.
    const Vec2 muzzle = ball.direction * (per_tick(spell.speed) * flown);
    const Unit* const caster = find_wizard(ball.owner);
    if (caster != nullptr && coder_.flag(within(caster->at + muzzle, wanted.at, 24)))
        ball.at = caster->at + muzzle + coder_.steps(wanted.at - caster->at - muzzle, position_step, 4);
    else
        ball.at = code_position(wanted.at, position_step);
}

void DeadReckoning::place(Area& area, const Area& wanted) {
    guess_from_row(area);
    area.at = fields_.origin();
    coder_.exact(area.at, wanted.at);
    coder_.exact(area.direction, wanted.direction);
    coder_.exact(area.radius, wanted.radius);
}

/// Its picture needs only the kind of its shooter, who may be out of sight.
void DeadReckoning::place(Shot& shot, const Shot& wanted) {
    if (coder_.flag(wanted.source.kind == UnitKind::minion)) shot.source.kind = UnitKind::minion;
}

void DeadReckoning::place(Event& event, const Event& wanted) {
    const Unit* const near = event.unit ? view_.find(event.unit) : nullptr;
    if (near == nullptr) {
        event.at = code_position(wanted.at, 2);
    } else {
        event.at = near->at;
        coder_.nudge(event.at, wanted.at, 8, 2);
    }
}

/// Once it knows the new velocity, it asks how many ticks ago that began. The unit has been moved on already.
void DeadReckoning::code_turn(Mover& mover, const Mover& wanted, Vec2 old_velocity, Vec2 from, Tick ticks) {
    const Vec2 turn = mover.velocity - old_velocity;
    const float ago = dot(wanted.at - mover.at, turn) / std::max(length_squared(turn), 1e-12F);
    const Tick since = coder_.choice(static_cast<Tick>(bounded(ago + 0.5F, 0.F, static_cast<float>(ticks))), ticks + 1);
    mover.at = walked(walked(from, old_velocity, ticks - since), mover.velocity, since);
}

void DeadReckoning::code_motion(Mover& mover, const Mover& wanted, Vec2 from, Tick ticks) {
    const Vec2 before = mover.velocity;
    const Vec2 off = wanted.velocity - before;
    if (coder_.changed(std::max(std::abs(off.x), std::abs(off.y)) > velocity_step * 0.75F ||
                       (wanted.velocity == Vec2{} && before != Vec2{}))) {
        mover.velocity = coder_.steps(wanted.velocity, velocity_step, 6);
        code_turn(mover, wanted, before, from, ticks);
    }
    coder_.nudge(mover.at, wanted.at, position_step, 1);
}

void DeadReckoning::code_exact_motion(Mover& mover, const Mover& wanted, Vec2 from, Tick ticks) {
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

void DeadReckoning::code_facing(Mover& mover, const Mover& wanted) {
    const std::size_t index = Facings::index_of(wanted.facing);
    if (coder_.changed(index != Facings::index_of(mover.facing)))
        mover.facing = Facings::direction_of(coder_.choice(index, Facings::size));
}

void DeadReckoning::update(Wizard& wizard, const Wizard& wanted, Tick ticks) {
    if (coder_.changed(wizard.zoom_goal != wanted.zoom_goal)) {
        wizard.zoom_goal = coder_.steps(wanted.zoom_goal * 1000, 1.F, 13) / 1000;
        coder_.exact(wizard.zoom_goal, wanted.zoom_goal);
    }
    const Vec2 from = std::exchange(wizard.at, walked(wizard.at, wizard.velocity, ticks));
    expire(wizard, view_.tick);
    if (view_.match.phase != Phase::countdown)
        for (Tick tick = 0; tick < ticks; ++tick) idle_tick(wizard, content_.rules(wizard.team));
    code_exact_motion(wizard, wanted, from, ticks);
    code_facing(wizard, wanted);
    fields_.code_changes(wizard, wanted);
}

/// For a unit that is not the team's own.
template <class Body> void DeadReckoning::update_seen(Body& body, const Body& wanted, Tick ticks) {
    const Vec2 from = std::exchange(body.at, walked(body.at, body.velocity, ticks));
    expire(body, view_.tick);
    coder_.group([&] {
        code_motion(body, wanted, from, ticks);
        code_facing(body, wanted);
        fields_.code_changes(body, wanted);
    });
}

void DeadReckoning::update(WizardBody& body, const WizardBody& wanted, Tick ticks) { update_seen(body, wanted, ticks); }
void DeadReckoning::update(MinionBody& body, const MinionBody& wanted, Tick ticks) { update_seen(body, wanted, ticks); }

void DeadReckoning::update(Ball& ball, const Ball& wanted, Tick ticks) {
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
        fields_.code_changes(ball, wanted);
    });
    ball.stop = bounded_flight ? ball.at + ball.direction * ball.travel_left : Vec2{};
}

} // namespace wd
