#pragma once

#include "common/wire/snapshot.hpp"

#include <map>

namespace wd {

/// A team is sent what lies this far past its sight too, so that nothing pops in at the edge of a moving screen.
inline constexpr float sight_margin = 32;

/// Server-side fog of war for one team. Everything that a client is sent about a fight comes through here.
class SightFilter {
public:
    struct DatedEvent {
        std::uint32_t number; ///< Of the first snapshot that has it.
        Event event;
    };

    explicit SightFilter(Team team) : team_(team) {}

    /// Collects the events that the team can see. Call it after each tick.
    void listen(const World& world, const Content& content);
    /// Updates the view. Call it once for each snapshot number that anyone on the team is sent.
    void look(const World& world, const Content& content, std::uint32_t number);
    void swap_content(const Content& before, const Content& after);

    /// It is normalised, and its events are those since the previous `look`.
    const View& view() const { return view_; }
    const FallenSet& fallen() const { return fog_memory_.fallen(); }
    const std::deque<DatedEvent>& recent_events() const { return recent_; }
    /// Drops the collected events. Call it in place of `look` when nobody needs the view.
    void rest() { heard_.clear(); }

private:
    void renumber_spells();
    void conceal_the_unseen();

    /// A projectile's or area's serial in the world, and when it was cast or last reflected.
    using Origin = std::pair<std::uint16_t, Tick>;

    Team team_;
    View view_;
    FogMemory fog_memory_;
    std::vector<Event> heard_;
    std::deque<DatedEvent> recent_;
    std::vector<std::pair<Origin, std::uint16_t>> serials_; ///< The serials that the team is sent, sorted by origin.
    std::uint16_t last_serial_ = 0;
};

} // namespace wd
