#pragma once

#include "common/wire/snapshot.hpp"

#include <map>

namespace wd {

/// How far past its sight a team is told of things, so that they do not pop up at the edge of a moving screen.
inline constexpr float sight_margin = 32;

/// All that a server lets one team know. Whatever a client is sent of a fight comes through here.
class SightFilter {
public:
    struct DatedEvent {
        std::uint32_t number; ///< Of the first snapshot that has it.
        Event event;
    };

    explicit SightFilter(Team team) : team_(team) {}

    /// Call it after each tick.
    void listen(const World& world, const Content& content);
    /// Call it for each snapshot that anyone on the team is sent.
    void look(const World& world, const Content& content, std::uint32_t number);
    void swap_content(const Content& before, const Content& after);

    /// It is normalised, and its events are those since the look before.
    const View& view() const { return view_; }
    const FallenSet& fallen() const { return fog_memory_.fallen(); }
    const std::deque<DatedEvent>& recent_events() const { return recent_; }
    /// Drops what was heard while nobody was looking.
    void rest() { heard_.clear(); }

private:
    void renumber_castings();
    void conceal_the_unseen();

    /// A casting's own serial, and when it was cast or last turned back.
    using Origin = std::pair<std::uint16_t, Tick>;

    Team team_;
    View view_;
    FogMemory fog_memory_;
    std::vector<Event> heard_;
    std::deque<DatedEvent> recent_;
    std::vector<std::pair<Origin, std::uint16_t>> serials_; ///< Sorted.
    std::uint16_t last_serial_ = 0;
};

} // namespace wd
