#pragma once

#include "common/content/state_field.hpp"
#include "common/core/assert.hpp"

#include <numeric>
#include <span>

namespace wd {

WD_ENUM(StatusKind, none, slow, ward, knockback)

struct StatusRules {
    /// How many a unit can have at once. With 1 the newest replaces the last. With more, each keeps its own end, and
    /// the strongest at the time applies.
    int stacks = 1;
    bool slows = false; ///< Its strength is a share of the unit's speed, which it takes.
};

/// By kind.
inline constexpr std::array<StatusRules, count_of<StatusKind>> status_table{{
    {.stacks = 0},
    {.stacks = 4, .slows = true},
    {}, // A ward turns balls back.
    {}, // A knockback lasts while the unit is in the air.
}};

constexpr const StatusRules& rules_of(StatusKind kind) { return status_table[static_cast<std::size_t>(kind)]; }

#define WD_STATUS_STATE(FIELD) \
    FIELD(StatusKind, kind, StatusKind::none, bound::Any{}, sent::Often{}, all) \
    FIELD(float, strength, 0, (bound::Between{0, 1}), sent::Often{}, all) \
    FIELD(Tick, until, -1, bound::Moment{}, sent::often(0, 6), all)

/// A timed state of a unit. It holds up to and including the tick `until`.
struct Status {
    WD_STATE(Status, void, WD_STATUS_STATE, WHOLE)
};

/// All the timed states of one unit.
struct Statuses {
    static constexpr std::size_t capacity = std::accumulate(
        status_table.begin(), status_table.end(), 0, [](int sum, const StatusRules& row) { return sum + row.stacks; });

    /// By kind, and then strongest first, so that each outlasts the one before. The unused ones come last.
    std::array<Status, capacity> slots{};

    /// The strongest of a kind that holds at that tick, or null.
    const Status* find(StatusKind kind, Tick tick) const {
        for (const Status& status : slots) {
            if (status.kind == StatusKind::none) break;
            if (status.kind == kind && tick <= status.until) return &status;
        }
        return nullptr;
    }

    bool has(StatusKind kind, Tick tick) const { return find(kind, tick) != nullptr; }

    /// The share of its speed that the unit has.
    float pace(Tick now) const {
        float share = 1;
        StatusKind counted = StatusKind::none;
        for (const Status& status : slots) {
            if (status.kind == StatusKind::none) break;
            if (status.kind == counted || now > status.until || !rules_of(status.kind).slows) continue;
            share *= 1 - status.strength;
            counted = status.kind;
        }
        return share;
    }

    /// With its kind's stacks full, the weakest gives way.
    void add(const Status& added, Tick now);
    void remove(StatusKind kind);

    void expire(Tick now) {
        if (slots[0].kind != StatusKind::none) drop_ended(now);
    }

    bool operator==(const Statuses&) const = default;

private:
    void drop_ended(Tick now);
};

} // namespace wd
