#include "common/wire/view_check.hpp"

#include "common/content/scenario.hpp"

namespace wd {
namespace {

class Check {
public:
    explicit Check(const Content& content) : content_(content) {}

    template <class T> bool all(const std::vector<T>& items) const {
        return std::ranges::all_of(items, [&](const T& item) { return fits(item); });
    }

    static bool fits(Team team) { return team <= Team::two; }
    static bool fits(Vec2 point) { return std::max(std::abs(point.x), std::abs(point.y)) < 1e7F; }
    static bool fits_time(Tick tick) { return tick >= -1 && tick <= never; }

    bool fits(UnitId id) const {
        switch (id.kind) {
        case UnitKind::none: return true;
        case UnitKind::wizard: return id.index < max_wizards;
        case UnitKind::minion: return id.index < 2 * max_minions_per_team + max_monsters + max_dummies;
        case UnitKind::building: return id.index < content_.buildings.size();
        }
        return false;
    }

    bool fits(const Unit& unit, UnitKind kind) const {
        return unit.id.kind == kind && fits(unit.id) && fits(unit.team) && fits(unit.at) && fits(unit.half) &&
               unit.last_damage <= DamageType::edge;
    }

    bool fits(const Mover& mover, UnitKind kind) const {
        return fits(static_cast<const Unit&>(mover), kind) && fits(mover.velocity) && fits(mover.facing) &&
               std::ranges::all_of(mover.slows.active, [](const Slow& slow) {
                   return slow.share >= 0 && slow.share <= 1 && fits_time(slow.until);
               });
    }

    bool fits(const WizardBody& body) const {
        return fits(body, UnitKind::wizard) && fits_time(body.died_at) && fits_time(body.warded_until);
    }

    bool fits(const Wizard& wizard) const {
        return fits(static_cast<const WizardBody&>(wizard)) && fits(wizard.push) && wizard.zoom > 0.01F &&
               wizard.zoom_goal > 0.01F && std::ranges::all_of(wizard.ready_at, fits_time) &&
               fits_time(wizard.respawn_at) && fits_time(wizard.shield_age) && fits_time(wizard.lives);
    }

    bool fits(const MinionBody& body) const {
        if (!fits(body, UnitKind::minion) || body.kind > MinionKind::dummy || body.activity > Activity::returning)
            return false;
        const Rules& rules = content_.shared();
        return body.kind == MinionKind::dummy ||
               body.type < (body.kind == MinionKind::lane ? rules.minions : rules.monsters).size();
    }

    bool fits(const Building& building) const {
        return fits(building, UnitKind::building) && fits(building.target) && building.aggro <= Aggro::call_for_help &&
               fits_time(building.streak);
    }

    bool fits(const SpellInstance& casting) const {
        return casting.spell < content_.shared().spells.size() && casting.owner < max_wizards && fits(casting.team) &&
               fits(casting.rules_team) && fits(casting.at) && fits(Vec2(casting.radius)) &&
               length_squared(casting.direction) < 2 && fits_time(casting.cast_at);
    }

    bool fits(const Ball& ball) const {
        return fits(static_cast<const SpellInstance&>(ball)) &&
               (ball.travel_left > 1e4F || within(ball.at, ball.stop, 2e4F));
    }

    bool fits(const Area& area) const {
        return fits(static_cast<const SpellInstance&>(area)) && fits_time(area.strikes_at) && fits_time(area.ends_at);
    }

    bool fits(const Shot& shot) const {
        return fits(shot.at) && fits(shot.velocity) && fits(shot.target) && fits(shot.source) && fits(shot.team);
    }
    bool fits(ObstacleId id) const { return id < content_.terrain.first_rock(); }
    static bool fits(const GrownTree& tree) {
        return fits(tree.box.low) && fits(tree.box.high) && fits(tree.team) && fits_time(tree.grew_at) &&
               fits_time(tree.withers_at);
    }

    bool fits(const Event& event) const {
        return event.kind <= EventKind::reward && fits(event.at) && event.amount >= 0 && event.amount < 1e12F &&
               fits(event.unit) && fits(event.source) && fits(event.team) && event.damage_type <= DamageType::edge &&
               (event.spell == no_spell || event.spell < content_.shared().spells.size());
    }

    static bool fits(const Match& match) {
        return match.phase <= Phase::scripted && fits(match.winner) && fits_time(match.started_at) &&
               fits_time(match.ended_at);
    }

private:
    const Content& content_;
};

} // namespace

bool fits(const View& view, const Content& content) {
    const Check check(content);
    return Check::fits(view.team) && view.tick >= 0 && view.tick < never / 2 &&
           view.allies.size() + view.enemies.size() <= max_wizards && Check::fits(view.match) &&
           check.all(view.allies) && check.all(view.enemies) && check.all(view.minions) && check.all(view.buildings) &&
           check.all(view.balls) && check.all(view.areas) && check.all(view.shots) && check.all(view.grown) &&
           check.all(view.fallen) && check.all(view.events);
}

} // namespace wd
