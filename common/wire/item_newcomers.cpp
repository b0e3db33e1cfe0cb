#include "common/wire/compass.hpp"
#include "common/wire/item_coder.hpp"

namespace wd {

Tick ItemCoder::code_past(Tick wanted) {
    return now_ - static_cast<Tick>(coder_.count(std::max(0, now_ - wanted), 1, now_));
}
Team ItemCoder::code_team(Team wanted) { return coder_.choice(wanted, all_teams.size()); }
Vec2 ItemCoder::code_place(Vec2 wanted, float step) {
    return origin_ + coder_.steps(wanted - origin_, step, step < 1 ? 10 : 8);
}

/// A unit that is in the view costs only its place there.
UnitId ItemCoder::code_reference(UnitId wanted) {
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

UnitId ItemCoder::code_id(UnitKind kind, UnitId wanted) {
    const auto generation = static_cast<std::uint8_t>(coder_.count(wanted.generation, 1, 255));
    return {kind, generation,
            static_cast<std::uint16_t>(coder_.count(wanted.index, kind == UnitKind::minion ? 7 : 1, 0xFFFF))};
}

void ItemCoder::introduce(WizardBody& body, const WizardBody& wanted) {
    body.id = code_id(UnitKind::wizard, wanted.id);
    body.team = code_team(wanted.team);
    body.at = code_place(wanted.at);
    body.half = content_.rules(body.team).wizard.half();
    body.health = content_.rules(body.team).wizard.health;
}

void ItemCoder::introduce(MinionBody& body, const MinionBody& wanted) {
    body.id = code_id(UnitKind::minion, wanted.id);
    body.team = code_team(wanted.team);
    body.at = code_place(wanted.at);
    body.kind = coder_.choice(wanted.kind, 3);
    if (body.kind == MinionKind::dummy) return;
    const Rules& rules = content_.shared();
    body.type = coder_.choice(wanted.type, (body.kind == MinionKind::lane ? rules.minions : rules.monsters).size());
    body.half = Vec2(creature_of(body, content_).size / 2);
    body.health = body.max_health = creature_of(body, content_).health;
}

void ItemCoder::introduce(Building& building, const Building& wanted) {
    building.id = {UnitKind::building, 0, coder_.choice(wanted.id.index, content_.buildings.size())};
    const BuildingSpec& spec = content_.buildings[building.id.index];
    building = {{spec.at, Vec2(spec.stats.size / 2), spec.stats.health, building.id, spec.team}};
}

void ItemCoder::introduce_casting(SpellInstance& casting, const SpellInstance& wanted) {
    casting.serial = static_cast<std::uint16_t>(snapshot_.last_serial + 1);
    coder_.whole(casting.serial, wanted.serial, casting.serial, 1);
    snapshot_.last_serial = casting.serial;
    casting.spell = coder_.choice(wanted.spell, content_.shared().spells.size());
    casting.owner = static_cast<std::uint8_t>(coder_.count(wanted.owner, 1, max_wizards - 1));
    casting.rules_team = casting.team = casting.owner < content_.level().team_size ? Team::one : Team::two;
    casting.cast_at = code_past(wanted.cast_at);
    coder_.group([&] {
        coder_.choose(casting.team, wanted.team, all_teams.size());
        coder_.choose(casting.rules_team, wanted.rules_team, all_teams.size());
    });
    casting.radius = spell_of(casting, content_).radius;
    casting.damage = spell_of(casting, content_).damage();
}

void ItemCoder::introduce(Ball& ball, const Ball& wanted) {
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

const Unit* ItemCoder::find_wizard(std::size_t index) const {
    for (const WizardBody& enemy : view_.enemies)
        if (enemy.id.index == index) return &enemy;
    return view_.ally(index);
}

void ItemCoder::introduce(Area& area, const Area& wanted) {
    introduce_casting(area, wanted);
    area.at = origin_;
    coder_.exact(area.at, wanted.at);
    coder_.exact(area.direction, wanted.direction);
    coder_.exact(area.radius, wanted.radius);
    code_time(area.strikes_at, wanted.strikes_at);
    code_time(area.ends_at, wanted.ends_at);
}

void ItemCoder::introduce(GrownTree& tree, const GrownTree& wanted) {
    tree.team = code_team(wanted.team);
    tree.grew_at = code_past(wanted.grew_at);
    code_time(tree.withers_at, wanted.withers_at);
    tree.box.low = origin_;
    coder_.exact(tree.box.low, wanted.box.low);
    tree.box.high = tree.box.low + 2.F * content_.shared().tree.half();
    coder_.exact(tree.box.high, wanted.box.high);
}

/// A shot is only drawn, so it needs no target or damage.
void ItemCoder::introduce(Shot& shot, const Shot& wanted) {
    shot.team = code_team(wanted.team);
    if (coder_.flag(wanted.source.kind == UnitKind::minion)) shot.source.kind = UnitKind::minion;
    shot.at = code_place(wanted.at, 2);
    shot.velocity = coder_.steps(wanted.velocity, 0.5F, 5);
}

void ItemCoder::introduce(ObstacleId& id, ObstacleId wanted) {
    id = coder_.choice(wanted, content_.terrain.first_rock());
}

void ItemCoder::introduce(Event& event, const Event& wanted) {
    event.kind = coder_.choice(wanted.kind, words_of(event.kind).size());
    event.team = code_team(wanted.team);
    event.unit = code_reference(wanted.unit);
    if (coder_.flag(static_cast<bool>(wanted.source))) event.source = code_reference(wanted.source);
    if (coder_.flag(wanted.spell != no_spell))
        event.spell = coder_.choice(wanted.spell, content_.shared().spells.size());
    if (event.kind == EventKind::hit || event.kind == EventKind::death)
        event.damage_type = coder_.choice(wanted.damage_type, static_cast<std::size_t>(DamageType::edge) + 1);
    if (coder_.flag(wanted.amount != 0)) event.amount = std::abs(coder_.steps(wanted.amount, 0.25F, 8));
    const Unit* const near = event.unit ? view_.find(event.unit) : nullptr;
    if (near == nullptr) {
        event.at = code_place(wanted.at, 2);
    } else {
        event.at = near->at;
        coder_.nudge(event.at, wanted.at, 8, 2);
    }
}

} // namespace wd
