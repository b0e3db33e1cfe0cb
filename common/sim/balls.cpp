#include "common/sim/sim.hpp"
#include "common/space/shapes.hpp"

namespace wd {
namespace {

/// A fast ball flies a tick in legs of at most this length, so that it meets things in their order along its way.
constexpr float longest_leg = 16;

/// Less than a tick's shrinking, and more than the error that summing them leaves.
constexpr float vanished = 1e-3F;

constexpr ObstacleId no_tree = std::numeric_limits<ObstacleId>::max();

void seek(Sim sim, Ball& ball, const Spell& spell) {
    Nearest target(sim.world, ball.at);
    for (const Wizard& watcher : sim.world.wizards) {
        if (watcher.team != ball.team) continue;
        const Rect sight = sight_of(watcher, sim.content);
        for (Wizard& wizard : sim.world.wizards)
            if (wizard.alive && wizard.team != ball.team && sight.touches(wizard.box())) target.consider(wizard);
        const Rect nearer = target.unit() ? Rect::around(ball.at, distance(ball.at, target.unit()->at)) : sight;
        if (!nearer.touches(sight)) continue;
        sim.each_minion_near(sight.clipped(nearer), all_but(ball.team), [&](Minion& minion) {
            if (minion.activity != Activity::sleeping && sight.touches(minion.box())) target.consider(minion);
        });
    }
    if (target.unit() == nullptr) return;

    // The sine and cosine of a tick's turn, from the tangent of half of it, which for so small an angle is the angle.
    const float half_turn = per_tick(spell.seek) * (3.14159265F / 360);
    const Vec2 turn = Vec2{1 - square(half_turn), 2 * half_turn} / (1 + square(half_turn));
    const Vec2 wanted = unit(target.unit()->at - ball.at, ball.direction);
    if (dot(wanted, ball.direction) >= turn.x)
        ball.direction = wanted;
    else
        ball.direction = unit(rotated(ball.direction, {turn.x, std::copysign(turn.y, cross(ball.direction, wanted))}));
    ball.stop = ball.at + ball.direction * ball.travel_left;
}

void turn_back(Sim sim, Ball& ball, const Wizard& reflector) {
    sim.emit(
        {.kind = EventKind::reflect, .at = ball.at, .unit = reflector.id, .team = reflector.team, .spell = ball.spell});
    const Vec2 caster = sim.world.wizards[ball.owner].at;
    const Spell& spell = spell_of(ball, sim.content);
    ball.direction = unit(caster - ball.at, -ball.direction);
    ball.travel_left = spell.range > 0 ? spell.range : endless;
    if (spell.stops_at_aim) ball.travel_left = distance(ball.at, caster);
    ball.stop = ball.at + ball.direction * ball.travel_left;
    ball.owner = static_cast<std::uint8_t>(reflector.id.index);
    ball.team = reflector.team;
    ball.cast_at = sim.now();
}

/// What a ball touches on one leg.
struct Contacts {
    Unit* unit = nullptr;
    ObstacleId tree = no_tree;
    bool rock = false;
};

/// A quick test that is true on most ticks of most balls.
bool is_in_the_clear(Sim sim, const Ball& ball, Vec2 to) {
    const Rect swept = Rect::spanning(ball.at, to).grown(ball.radius);
    const Probe probe(swept);
    bool clear = sim.ground().is_empty(swept);
    for (const Wizard& wizard : sim.world.wizards)
        if (wizard.team != ball.team && probe.touches(wizard.box())) clear = false;
    sim.each_minion_near(swept, all_but(ball.team),
                         [&](const Minion& minion) { clear &= !probe.touches(minion.box()); });
    return clear;
}

/// Moves the ball to `to`, or to where its centre enters a rock.
[[gnu::noinline]] Contacts fly_leg(Sim sim, Ball& ball, Vec2 to) {
    const Vec2 from = ball.at;
    const Terrain& terrain = sim.content.terrain;
    const Rect swept = Rect::spanning(from, to).grown(ball.radius);
    Contacts contacts;
    bool near_obstacle = false;
    sim.ground().each_touching(swept, [&](ObstacleId id, const Rect& box) {
        if (!terrain.is_rock(id)) {
            near_obstacle = true;
        } else if (segment_touches(from, to, box)) {
            to = box.nearest(from + (to - from) * entry_share(from, to, box));
            contacts.rock = true;
        }
    });
    ball.at = to;

    Nearest victim(sim.world, to);
    const auto consider = [&](Unit& unit) {
        const Rect box = unit.box();
        if (box.touches(swept) && swept_circle_touches(from, to, ball.radius, box)) victim.consider(unit);
    };
    for (Wizard& wizard : sim.world.wizards)
        if (wizard.team != ball.team && wizard.alive) consider(wizard);
    sim.each_minion_near(swept, all_but(ball.team), consider);
    if (near_obstacle) {
        float nearest_tree = infinity;
        sim.ground().each_touching(swept, [&](ObstacleId id, const Rect& box) {
            if (terrain.is_building(id)) {
                if (Building& building = sim.world.buildings[id]; building.team != ball.team) consider(building);
            } else if (const float away = length_squared(box.centre() - from);
                       terrain.is_tree(id) && away < nearest_tree && swept_circle_touches(from, to, ball.radius, box)) {
                nearest_tree = away;
                contacts.tree = id;
            }
        });
    }
    contacts.unit = victim.unit();
    return contacts;
}

/// Returns whether the ball goes on.
bool meet(Sim sim, Ball& ball, Unit& victim) {
    if (victim.id.kind == UnitKind::wizard) {
        if (const Wizard& wizard = sim.world.wizards[victim.id.index];
            wizard.statuses.has(StatusKind::ward, sim.now())) {
            turn_back(sim, ball, wizard);
            return true;
        }
    }
    const SpellContact contact{ball, &victim, ball.direction,
                               sim.now() + to_ticks(spell_of(ball, sim.content).duration)};
    apply_effects(sim, Trigger::hit, contact);
    apply_effects(sim, Trigger::linger, contact);
    return false;
}

/// Returns whether the ball goes on.
bool fly(Sim sim, Ball& ball, const Spell& spell) {
    if (spell.seek > 0 && ball.travel_left > 0) seek(sim, ball, spell);
    ball.radius -= per_tick(spell.shrink);
    if (ball.radius < vanished) return false;

    const float reach = per_tick(spell.speed);
    const bool arrives = ball.travel_left <= reach;
    const Vec2 end = arrives ? ball.stop : ball.at + ball.direction * reach;
    ball.travel_left = arrives ? 0 : ball.travel_left - reach;

    bool met_tree = false;
    const bool clear = is_in_the_clear(sim, ball, end);
    if (clear) ball.at = end;
    for (int legs = clear ? 0 : 1 + static_cast<int>(distance(ball.at, end) / longest_leg); legs > 0; --legs) {
        const Contacts contacts =
            fly_leg(sim, ball, legs == 1 ? end : ball.at + (end - ball.at) / static_cast<float>(legs));
        if (contacts.tree != no_tree && !met_tree) {
            met_tree = true;
            if (ball.radius >= sim.content.shared().tree.fell_radius) fell_tree(sim, contacts.tree, ball);
            ball.radius -= spell.tree_cost;
        }
        if (contacts.unit != nullptr) return meet(sim, ball, *contacts.unit);
        if (contacts.rock) {
            sim.emit({.kind = EventKind::impact,
                      .at = ball.at,
                      .team = ball.team,
                      .spell = ball.spell,
                      .amount = std::max(0.F, ball.radius)});
            return false;
        }
        if (ball.radius < vanished) return false;
    }
    const bool lost = std::max(std::abs(ball.at.x), std::abs(ball.at.y)) > 2 * range::coordinate.most;
    return !lost && (!arrives || spell.stops_at_aim);
}

} // namespace

void fly_balls(Sim sim) {
    std::vector<Ball>& balls = sim.world.balls;
    std::size_t kept = 0;
    for (Ball& ball : balls) {
        const Spell& spell = spell_of(ball, sim.content);
        if (fly(sim, ball, spell)) {
            if (&balls[kept++] != &ball) balls[kept - 1] = ball;
        } else {
            ball.radius = spell.radius;
            apply_effects(sim, Trigger::land, {ball});
        }
    }
    balls.resize(kept);
}

} // namespace wd
