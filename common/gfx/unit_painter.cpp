#include "common/gfx/effects.hpp"

namespace wd {
namespace {

float flash_of(const Canvas& canvas, const Unit& unit) {
    return canvas.scene.effects != nullptr
               ? canvas.scene.effects->flash_of(unit.id) * (canvas.scene.reduced_motion ? 0.3F : 0.8F)
               : 0;
}

float thrust_of(const Canvas& canvas, const Unit& unit) {
    return canvas.scene.effects != nullptr ? std::sin(3.14F * square(canvas.scene.effects->thrust_of(unit.id))) : 0;
}

void paint_health_bar(const Canvas& canvas, const Unit& unit, float most, float lift) {
    const float least_width = canvas.pixels(unit.id.kind == UnitKind::minion ? 6 : 12);
    const Vec2 half{std::max(least_width, unit.half.x * (unit.id.kind == UnitKind::wizard ? 1.7F : 1)),
                    canvas.pixels(unit.id.kind == UnitKind::minion ? 1.5F : 2.5F)};
    const Vec2 at = unit.at - Vec2{0, unit.half.y * lift + canvas.pixels(7)};
    const float whole = std::max(most, unit.health);
    const auto span = [&](float from, float to, Color color) {
        const Vec2 middle = at + Vec2{half.x * ((from + to) / whole - 1), 0};
        if (to > from)
            canvas.batch.add(Layer::air, Shape::box, {middle, {half.x * (to - from) / whole, half.y}}, rgba(color));
    };
    canvas.batch.add(Layer::air, Shape::box, {at, half + canvas.pixels(1)}, rgba(palette::ink, 0.8F), canvas.pixels(2));
    span(0, std::min(unit.health, most), color_of(unit.team));
    span(most, unit.health, palette::shield);
}

void paint_shadow(const Canvas& canvas, const Unit& unit, float alpha) {
    const Pose pose{unit.at + unit.half * Vec2{0.25F, 0.9F}, Vec2{1.6F, 0.65F} * unit.half.x};
    canvas.batch.add(Layer::floor, Shape::shadow, pose, rgba(palette::ink, 0.55F * alpha));
}

/// It faces left or right, and waddles while it walks.
Pose walking_pose(const Canvas& canvas, const Mover& mover, float lean = 0) {
    const float stride =
        mover.velocity == Vec2{} ? 0 : std::sin(canvas.scene.time * 15 + static_cast<float>(mover.id.index));
    Pose pose = leaning(mover.at - Vec2{0, std::abs(stride) * mover.half.y * 0.06F}, mover.half, 0.07F * stride + lean);
    if (mover.facing.x < 0) pose.half.x = -pose.half.x;
    return pose;
}

void paint_wizard(const Canvas& canvas, const WizardBody& wizard) {
    const Scene& scene = canvas.scene;
    const float fade = fade_of(wizard, scene.view.tick, scene.content);
    if (fade >= 1 || !canvas.shows(wizard.box())) return;
    const Color team = color_of(wizard.team);
    const float side = wizard.facing.x < 0 ? -1 : 1;
    const float thrust = thrust_of(canvas, wizard);
    paint_shadow(canvas, wizard, 1 - fade);
    canvas.batch.stand_at(wizard.box().high.y);
    canvas.batch.add(Layer::standing, wizard.team == Team::two ? Art::warlock : Art::wizard,
                     walking_pose(canvas, wizard, side * (0.14F * thrust - 1.5F * std::min(1.F, 5 * fade))),
                     rgba(team, 1 - fade), flash_of(canvas, wizard));
    if (!wizard.alive) return;

    const Vec2 foot = wizard.at + Vec2{0, wizard.half.y * 0.9F};
    canvas.batch.add(Layer::floor, Shape::glow, {foot, Vec2{4.5F, 3} * wizard.half.x}, rgba(team, 0.3F));
    const Pose staff{wizard.at + wizard.half * Vec2{side * (1.05F + 0.5F * thrust), -0.15F * thrust},
                     wizard.half * Vec2{0.5F, 1},
                     turn_of(side * (0.2F + 0.6F * thrust + (0.22F + 0.5F * thrust) * unit(wizard.facing).y))};
    canvas.batch.add(Layer::standing, Art::staff, staff, rgba(team));
    canvas.batch.add(
        Layer::air, Shape::glow,
        {staff.at + rotated({0, -0.88F * wizard.half.y}, staff.turn), Vec2(wizard.half.x * (1.2F + 2 * thrust))},
        rgba(team, 0.8F));

    const float most = scene.content.rules(wizard.team).wizard.health;
    const Vec2 around(length(wizard.half) * 1.3F);
    if (wizard.health > most)
        canvas.batch.add(Layer::air, Shape::bubble, {wizard.at, around},
                         rgba(palette::shield, 0.2F + std::min(0.5F, (wizard.health - most) / 60)));
    if (wizard.statuses.has(StatusKind::ward, scene.view.tick)) {
        canvas.batch.add(Layer::air, Shape::bubble, {wizard.at, around * 1.15F}, rgba(palette::accent));
        canvas.batch.add(Layer::air, Shape::sigil, {wizard.at, around * 1.15F, turn_of(scene.ambient_time() * 3)},
                         rgba(palette::accent, 0.7F));
        canvas.batch.add(Layer::air, Shape::glow, {wizard.at, around * 2.2F}, rgba(palette::accent, 0.5F));
    }
    if (wizard.pace(scene.view.tick) < 1)
        canvas.batch.add(Layer::floor, Shape::ring, {foot, Vec2{1.8F, 0.9F} * wizard.half.x},
                         rgba(palette::health, 0.9F), 1.5F);
    paint_health_bar(canvas, wizard, most, 1.25F);
}

void paint_minion(const Canvas& canvas, const MinionBody& minion) {
    if (!canvas.shows(minion.box())) return;
    Art art = minion.kind == MinionKind::monster ? Art::wolf : Art::dummy;
    if (minion.kind == MinionKind::lane) {
        constexpr std::array kinds{Art::footman, Art::archer, Art::raider, Art::stalker};
        art = kinds[(minion.team == Team::two ? 2 : 0) +
                    (creature_of(minion, canvas.scene.content).shot_speed > 0 ? 1 : 0)];
    }
    Pose pose = walking_pose(canvas, minion);
    pose.at += unit(minion.facing) * (5 * thrust_of(canvas, minion));
    paint_shadow(canvas, minion, 0.8F);
    canvas.batch.stand_at(minion.box().high.y);
    canvas.batch.add(Layer::standing, art, pose, rgba(color_of(minion.team)), flash_of(canvas, minion));
    if (minion.health < minion.max_health) paint_health_bar(canvas, minion, minion.max_health, 1.3F);
}

/// A hostile turret shows its range to a wizard who comes near it.
void paint_turret_range(const Canvas& canvas, const BuildingSpec& spec, const Building* seen) {
    const View& view = canvas.scene.view;
    if (view.team == Team::neutral || spec.team == view.team) return;
    float nearest = infinity;
    for (const Wizard& wizard : view.allies)
        if (wizard.alive) nearest = std::min(nearest, distance(wizard.at, spec.at) - spec.stats.range);
    const bool angry = seen != nullptr && seen->target.kind == UnitKind::wizard;
    if (const float alpha = 1 - bounded(nearest / 120, 0.F, 1.F); alpha > 0)
        canvas.batch.add(Layer::floor, Shape::ring, {spec.at, Vec2(spec.stats.range)},
                         rgba(angry ? palette::danger : palette::accent, alpha * (angry ? 0.9F : 0.45F)),
                         canvas.pixels(angry ? 3.F : 1.5F));
}

void paint_building(const Canvas& canvas, ObstacleId id) {
    const Scene& scene = canvas.scene;
    const BuildingSpec& spec = scene.content.buildings[id];
    const Rect& box = scene.content.terrain.box(id);
    if (scene.hides(id) || !canvas.shows(box.grown(spec.stats.range))) return;
    const Vec2 half = box.size() * 0.5F;
    if (scene.fallen.contains(id)) {
        canvas.batch.add(Layer::floor, Art::rubble, {spec.at, half}, rgba(palette::white));
        return;
    }
    const auto* const seen =
        static_cast<const Building*>(scene.view.find({UnitKind::building, 0, static_cast<std::uint16_t>(id)}));
    const Color team = color_of(spec.team);
    const Vec2 crystal = spec.at + half * Vec2{0, (spec.is_core ? -0.55F : -1.2F) +
                                                      0.05F * std::sin(scene.ambient_time() * 2 + spec.at.x)};
    canvas.batch.add(Layer::floor, Shape::shadow, {spec.at + half * Vec2{0.4F, 0.6F}, half * Vec2{1.7F, 0.9F}},
                     rgba(palette::ink, 0.6F));
    canvas.batch.stand_at(spec.is_core ? box.low.y : box.high.y);
    canvas.batch.add(Layer::standing, spec.is_core ? Art::core : Art::turret, {spec.at, half}, rgba(team),
                     seen != nullptr ? flash_of(canvas, *seen) : 0);
    if (!spec.is_core) {
        const Vec2 heading = scene.effects != nullptr ? scene.effects->heading_of(id) : Vec2{};
        canvas.batch.add(Layer::standing, Art::sight,
                         {spec.at - Vec2{0, half.y * 1.05F}, half * 0.8F, unit(heading, resting_heading(spec.team))},
                         rgba(team));
    }
    const bool is_ember = spec.team == Team::two;
    canvas.batch.add(Layer::standing, is_ember ? Art::ember : Art::crystal,
                     {crystal, half * Vec2{is_ember ? 0.4F : 0.25F, 0.4F} * (spec.is_core ? 1.3F : 1)}, rgba(team));
    canvas.batch.add(Layer::air, Shape::glow, {crystal, half * 1.6F}, rgba(team, 0.55F));
    if (!spec.is_core) paint_turret_range(canvas, spec, seen);
    if (seen == nullptr) return;
    if (seen->health < spec.stats.health)
        paint_health_bar(canvas, *seen, spec.stats.health, spec.is_core ? 1.4F : 1.95F);
    if (const Unit* const target = seen->target ? scene.view.find(seen->target) : nullptr) {
        const Pose beam{(crystal + target->at) * 0.5F,
                        {distance(crystal, target->at) / 2, canvas.pixels(0.9F)},
                        unit(target->at - crystal, {1, 0})};
        const bool on_wizard = target->id.kind == UnitKind::wizard;
        canvas.batch.add(Layer::air, Shape::box, beam,
                         rgba(on_wizard ? palette::danger : team, on_wizard ? 0.7F : 0.25F));
    }
}

} // namespace

void paint_units(const Canvas& canvas) {
    const View& view = canvas.scene.view;
    for (ObstacleId id = 0; id < canvas.scene.content.terrain.first_tree(); ++id) paint_building(canvas, id);
    for (const MinionBody& minion : view.minions) paint_minion(canvas, minion);
    for (const WizardBody& wizard : view.enemies) paint_wizard(canvas, wizard);
    for (const WizardBody& wizard : view.allies) paint_wizard(canvas, wizard);
}

} // namespace wd
