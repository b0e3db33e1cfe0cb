#include "common/wire/field_coder.hpp"

namespace wd {

UnitId FieldCoder::code_id(UnitKind kind, UnitId wanted) {
    if (kind == UnitKind::building) return {kind, 0, coder_.choice(wanted.index, content_.buildings.size())};
    const auto generation = static_cast<std::uint8_t>(coder_.count(wanted.generation, 1, 255));
    return {kind, generation,
            static_cast<std::uint16_t>(coder_.count(wanted.index, kind == UnitKind::minion ? 7 : 1, 0xFFFF))};
}

/// A unit that is in the view costs only its place there.
UnitId FieldCoder::code_reference(UnitId wanted) {
    const UnitKind kind = coder_.choice(wanted.kind, count_of<UnitKind>);
    if (kind == UnitKind::none) return {};
    std::vector<UnitId> known;
    each_view_list(snapshot_.view, [&]<class T>(const std::vector<T>& items) {
        if constexpr (std::is_base_of_v<Unit, T>)
            if (T::unit_kind == kind)
                for (const Unit& unit : items) known.push_back(unit.id);
    });
    const auto place = static_cast<std::size_t>(std::ranges::find(known, wanted) - known.begin());
    return coder_.flag(place < known.size()) ? known[coder_.choice(place, known.size())] : code_id(kind, wanted);
}

/// It is mostly one more than the last.
std::uint16_t FieldCoder::code_serial(std::uint16_t wanted) {
    std::uint16_t& serial = ++snapshot_.last_serial;
    coder_.whole(serial, wanted, serial, 1);
    return serial;
}

/// Exactly, and cheaply if it is of a tree's size.
Rect FieldCoder::code_box(const Rect& wanted) {
    Rect box{origin_, {}};
    coder_.exact(box.low, wanted.low);
    box.high = box.low + 2.F * content_.shared().tree.half();
    coder_.exact(box.high, wanted.high);
    return box;
}

void FieldCoder::code_statuses(Statuses& statuses, const Statuses& wanted) {
    if (!coder_.changed(statuses != wanted)) return;
    std::size_t slot = 0;
    for (; slot < Statuses::capacity && coder_.flag(wanted.slots[slot].kind != StatusKind::none); ++slot)
        code<sent::Often>(statuses.slots[slot], wanted.slots[slot]);
    std::ranges::fill(std::span(statuses.slots).subspan(slot), Status{});
}

/// Each that differs, as its difference from a cast just now.
void FieldCoder::code_cooldowns(Cooldowns& ready_at, const Cooldowns& wanted, std::span<const Spell> spells) {
    for (std::size_t count = 0; count < spells.size(); ++count) {
        const auto differs = static_cast<std::size_t>(std::ranges::mismatch(ready_at, wanted).in1 - ready_at.begin());
        if (!coder_.changed(differs < spells.size())) return;
        const std::size_t spell = coder_.choice(differs, spells.size());
        const Tick if_cast_now = now_ + to_ticks(spells[spell].cooldown);
        ready_at[spell] = static_cast<Tick>(if_cast_now + coder_.number(wanted[spell] - if_cast_now, 2));
    }
}

} // namespace wd
