#pragma once

#include "common/wire/delta_coder.hpp"
#include "common/wire/snapshot.hpp"

namespace wd {

/// Codes the records of one snapshot as their lists of fields say. As with a `DeltaCoder`, each call leaves in its
/// first argument what both ends then have, and only the sender looks at `wanted`.
class FieldCoder {
public:
    FieldCoder(DeltaCoder& coder, Snapshot& snapshot, const Content& content)
        : coder_(coder), snapshot_(snapshot), content_(content), now_(snapshot.view.tick),
          origin_(snapshot.view.allies.empty() ? Vec2{} : snapshot.view.allies.front().at) {}

    /// The fields that are sent in that way.
    template <class Kind, StateRecord T> void code(T& record, const T& wanted) {
        each_state_field<T>([&]<class Field>(const Field& field) {
            if constexpr (!Field::template is_sent<Kind>)
                return;
            else if constexpr (Field::template is_sent<sent::First>)
                field.of(record) = code_in_full(field.of(wanted), field, record);
            else
                code_change(field.of(record), field.of(wanted), field, record);
        });
    }

    /// The fields that change, in one bit if none has.
    template <StateRecord T> void code_changes(T& record, const T& wanted) {
        if constexpr (has_field_sent<T, sent::Often>() || has_field_sent<T, sent::Seldom>())
            coder_.group([&] {
                code<sent::Often>(record, wanted);
                if constexpr (has_field_sent<T, sent::Seldom>())
                    coder_.group([&] { code<sent::Seldom>(record, wanted); });
            });
    }

    template <class T, class Field, class Owner>
    T code_in_full(const T& wanted, const Field& field, const Owner& owner) {
        constexpr bool is_key = Field::template is_sent<sent::Key>;
        if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
            return coder_.choice(wanted, count_of<T>);
        } else if constexpr (requires { field.bound.size; }) {
            return code_index(wanted, field.bound.size(owner, content_), field.bound.none);
        } else if constexpr (std::is_same_v<T, UnitId> && is_key) {
            return code_id(Owner::unit_kind, wanted);
        } else if constexpr (std::is_same_v<T, UnitId>) {
            return code_reference(wanted);
        } else if constexpr (Field::template is_bound<bound::Moment>) {
            const std::int64_t moment = now_ + coder_.number(std::int64_t{wanted} - now_, field.sent.usual_bits);
            return static_cast<Tick>(bounded<std::int64_t>(moment, -1, never));
        } else if constexpr (std::is_integral_v<T> && is_key) {
            return code_serial(wanted);
        } else if constexpr (std::is_integral_v<T>) {
            return static_cast<T>(coder_.number(wanted, field.sent.usual_bits));
        } else if constexpr (std::is_same_v<T, Rect>) {
            return code_box(wanted);
        } else {
            T value{};
            if constexpr (Field::template is_bound<bound::Place>) value = origin_;
            if (field.sent.step > 0)
                return value + coder_.steps(wanted - value, field.sent.step, field.sent.usual_bits);
            coder_.exact(value, wanted);
            return value;
        }
    }

    Vec2 origin() const { return origin_; }

private:
    template <class T, class Field, class Owner>
    void code_change(T& value, const T& wanted, const Field& field, const Owner& owner) {
        if constexpr (StateRecord<T>) {
            code_changes(value, wanted);
        } else if constexpr (std::is_same_v<T, Statuses>) {
            code_statuses(value, wanted);
        } else if constexpr (std::is_same_v<T, Cooldowns>) {
            code_cooldowns(value, wanted, content_.rules(owner.team).spells);
        } else if constexpr (requires { value.values; }) {
            for (const Team team : all_teams) code_change(value[team], wanted[team], field, owner);
        } else if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, Vec2>) {
            code_amount(value, wanted, field.sent, std::is_same_v<Owner, Wizard>);
        } else if constexpr (std::is_same_v<T, int>) {
            coder_.whole(value, wanted, Field::template is_bound<bound::Moment> ? now_ : value, field.sent.usual_bits);
        } else if (coder_.changed(value != wanted)) {
            value = code_in_full(wanted, field, owner);
        }
    }

    /// A client predicts its own team's wizards, so it needs the server's very bits of them.
    template <class T> void code_amount(T& value, T wanted, sent::Precision precision, bool is_exact) {
        using Step = std::conditional_t<std::is_same_v<T, double>, double, float>;
        if (precision.step == 0) return coder_.exact(value, wanted);
        if (!is_exact) return coder_.nudge(value, wanted, Step{precision.step}, precision.usual_bits);
        // First in whole steps, which is how it mostly changes, and then what is left.
        coder_.group([&] {
            coder_.nudge(value, wanted, Step{precision.step}, precision.usual_bits);
            coder_.exact(value, wanted);
        });
    }

    /// `none` travels as one past the last.
    template <class T> T code_index(T wanted, std::size_t size, int none) {
        const std::size_t index = coder_.choice(std::min<std::size_t>(wanted, size), size + (none >= 0 ? 1 : 0));
        return index < size ? static_cast<T>(index) : static_cast<T>(none);
    }

    UnitId code_id(UnitKind kind, UnitId wanted);
    UnitId code_reference(UnitId wanted);
    std::uint16_t code_serial(std::uint16_t wanted);
    Rect code_box(const Rect& wanted);
    void code_statuses(Statuses& statuses, const Statuses& wanted);
    void code_cooldowns(Cooldowns& ready_at, const Cooldowns& wanted, std::span<const Spell> spells);

    DeltaCoder& coder_;
    Snapshot& snapshot_;
    const Content& content_;
    Tick now_;
    Vec2 origin_; ///< Places cost least near it.
};

} // namespace wd
