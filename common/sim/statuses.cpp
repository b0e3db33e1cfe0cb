#include "common/sim/statuses.hpp"

namespace wd {

namespace {

template <class Test> void drop_statuses(std::span<Status> slots, const Test& test) {
    std::fill(std::remove_if(slots.begin(), slots.end(), test), slots.end(), Status{});
}

bool covers(const Status& status, const Status& other) {
    return status.kind == other.kind && status.strength >= other.strength && status.until >= other.until;
}

} // namespace

void Statuses::add(const Status& added, Tick now) {
    WD_ASSERT(added.kind != StatusKind::none);
    const int stacks = rules_of(added.kind).stacks;
    if (stacks == 1) remove(added.kind);
    if (std::ranges::any_of(slots, [&](const Status& status) { return covers(status, added); })) return;
    drop_statuses(slots, [&](const Status& status) { return status.until < now || covers(added, status); });

    // It moves in at its place, and each one after it moves up.
    Status moving = added;
    int stacked = 0;
    for (Status& slot : slots) {
        if (slot.kind == StatusKind::none || slot.kind > added.kind ||
            (slot.kind == added.kind && slot.strength < moving.strength))
            std::swap(slot, moving);
        if (slot.kind == added.kind && ++stacked == stacks && moving.kind == added.kind) return;
        if (moving.kind == StatusKind::none) return;
    }
}

void Statuses::remove(StatusKind kind) {
    drop_statuses(slots, [&](const Status& status) { return status.kind == kind; });
}

void Statuses::drop_ended(Tick now) {
    drop_statuses(slots, [&](const Status& status) { return status.until < now; });
}

} // namespace wd
