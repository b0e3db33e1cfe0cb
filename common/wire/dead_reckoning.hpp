#pragma once

#include "common/wire/field_coder.hpp"
#include "common/wire/view_order.hpp"

namespace wd {

/// Codes the items of one snapshot. Both ends guess from the rules what a new item is like and where an old one has
/// got to, so only what the guess misses is sent. A record with no `sent::Predicted` field needs nothing here.
class DeadReckoning {
public:
    DeadReckoning(DeltaCoder& coder, FieldCoder& fields, const View& view, const Content& content)
        : coder_(coder), fields_(fields), view_(view), content_(content) {}

    template <StateRecord T> void introduce(T& item, const T& wanted) {
        fields_.code<sent::First>(item, wanted);
        if constexpr (has_field_sent<T, sent::Predicted>()) place(item, wanted);
        fields_.code<sent::Once>(item, wanted);
    }

    // How it differs from where `ticks` more would lead it.
    void update(Wizard& wizard, const Wizard& wanted, Tick ticks);
    void update(WizardBody& body, const WizardBody& wanted, Tick ticks);
    void update(MinionBody& body, const MinionBody& wanted, Tick ticks);
    void update(Ball& ball, const Ball& wanted, Tick ticks);
    /// For what never moves.
    template <StateRecord T> void update(T& item, const T& wanted, Tick /*ticks*/) {
        expire(item, view_.tick);
        fields_.code_changes(item, wanted);
    }

private:
    // Where a new item is, and what the rules say of its kind.
    void place(WizardBody& body, const WizardBody& wanted);
    void place(MinionBody& body, const MinionBody& wanted);
    void place(Building& building, const Building& wanted);
    void place(Ball& ball, const Ball& wanted);
    void place(Area& area, const Area& wanted);
    void place(Shot& shot, const Shot& wanted);
    void place(Event& event, const Event& wanted);
    void guess_from_row(SpellInstance& instance) const;
    Vec2 code_position(Vec2 wanted, float step);
    const Unit* find_wizard(std::size_t index) const;

    template <class Body> void update_seen(Body& body, const Body& wanted, Tick ticks);
    void code_turn(Mover& mover, const Mover& wanted, Vec2 old_velocity, Vec2 from, Tick ticks);
    void code_motion(Mover& mover, const Mover& wanted, Vec2 from, Tick ticks);
    void code_exact_motion(Mover& mover, const Mover& wanted, Vec2 from, Tick ticks);
    void code_facing(Mover& mover, const Mover& wanted);

    DeltaCoder& coder_;
    FieldCoder& fields_;
    const View& view_;
    const Content& content_;
};

} // namespace wd
