#pragma once

#include "common/wire/delta_coder.hpp"
#include "common/wire/snapshot.hpp"

namespace wd {

/// Codes the things of one snapshot, one at a time. Each call leaves in its first argument what both ends then have.
class ItemCoder {
public:
    ItemCoder(DeltaCoder& coder, Snapshot& snapshot, const Content& content)
        : coder_(coder), snapshot_(snapshot), view_(snapshot.view), now_(view_.tick), content_(content),
          origin_(view_.allies.empty() ? Vec2{} : view_.allies.front().at) {}

    // item_newcomers.cpp: who something is, and what the rules say of its kind. `update` then codes the rest.
    void introduce(WizardBody& body, const WizardBody& wanted);
    void introduce(MinionBody& body, const MinionBody& wanted);
    void introduce(Building& building, const Building& wanted);
    void introduce(Ball& ball, const Ball& wanted);
    void introduce(Area& area, const Area& wanted);
    void introduce(GrownTree& tree, const GrownTree& wanted);
    void introduce(Shot& shot, const Shot& wanted);
    void introduce(ObstacleId& id, ObstacleId wanted);
    void introduce(Event& event, const Event& wanted);

    // item_changes.cpp: how it differs from where `ticks` more would lead it.
    void update(Wizard& wizard, const Wizard& wanted, Tick ticks);
    void update(WizardBody& body, const WizardBody& wanted, Tick ticks);
    void update(MinionBody& body, const MinionBody& wanted, Tick ticks);
    void update(Building& building, const Building& wanted, Tick ticks);
    void update(Ball& ball, const Ball& wanted, Tick ticks);
    // These never change.
    void update(Area& /*area*/, const Area& /*wanted*/, Tick /*ticks*/) {}
    void update(GrownTree& /*tree*/, const GrownTree& /*wanted*/, Tick /*ticks*/) {}

    void code_time(Tick& value, Tick wanted) { coder_.whole(value, wanted, now_, 6); }

private:
    static constexpr float position_step = 0.5F;

    Tick code_past(Tick wanted);
    Team code_team(Team wanted);
    Vec2 code_place(Vec2 wanted, float step = position_step);
    UnitId code_reference(UnitId wanted);
    UnitId code_id(UnitKind kind, UnitId wanted);
    void introduce_casting(SpellInstance& casting, const SpellInstance& wanted);
    const Unit* find_wizard(std::size_t index) const;

    template <class Body, class Rest> void update_body(Body& body, const Body& wanted, Tick ticks, const Rest& rest);
    void code_turn(Mover& mover, const Mover& wanted, Vec2 old_velocity, Vec2 from, Tick ticks);
    void code_motion(Mover& mover, const Mover& wanted, Vec2 from, Tick ticks);
    void code_exact_motion(Mover& mover, const Mover& wanted, Vec2 from, Tick ticks);
    void code_facing(Mover& mover, const Mover& wanted);
    void code_state(Mover& mover, const Mover& wanted);
    void code_state(WizardBody& body, const WizardBody& wanted);
    template <class T> void code_amount(T& value, T wanted, T step, unsigned usual);
    void code_cooldowns(Wizard& wizard, const Wizard& wanted);

    DeltaCoder& coder_;
    Snapshot& snapshot_;
    View& view_;
    Tick now_;
    const Content& content_;
    Vec2 origin_; ///< Places cost least near it.
};

} // namespace wd
