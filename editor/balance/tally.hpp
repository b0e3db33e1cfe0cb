#pragma once

#include "common/sim/world.hpp"

#include <map>

namespace wd {

/// What one spell, one placed turret or one row of creatures did.
struct Usage {
    std::int64_t uses = 0;   ///< Casts, shots or attacks.
    std::int64_t landed = 0; ///< Those that hit at least one unit.
    std::int64_t hits = 0;
    std::int64_t damage_hundredths = 0; ///< Health really taken, with no overkill.
    bool operator==(const Usage&) const = default;
};

/// What a number of fights came to. It holds only whole numbers, so the order of adding does not matter.
struct Tally {
    Tally() = default;
    explicit Tally(const Content& content)
        : spells(content.shared().spells.size()), turrets(content.level().turrets.size()),
          minions(content.shared().minions.size()), monsters(content.shared().monsters.size()) {}

    std::int64_t fights = 0;
    std::int64_t ticks = 0;
    PerTeam<std::int64_t> wins; ///< The neutral team's are the draws.
    std::int64_t storm_endings = 0;
    std::int64_t damage_hundredths = 0;   ///< Of every usage together.
    std::map<Tick, std::int64_t> lengths; ///< How many fights lasted each number of ticks.
    std::vector<Usage> spells;
    std::vector<Usage> turrets;
    std::vector<Usage> minions;
    std::vector<Usage> monsters;

    using List = std::vector<Usage> Tally::*;
    static constexpr std::array<List, 4> lists{&Tally::spells, &Tally::turrets, &Tally::minions, &Tally::monsters};

    /// Call it after every tick of a fight, the last included.
    void record(const World& world) {
        if (!world.events.empty()) record_events(world);
        if (world.match.is_decided()) record_ending(world);
    }

    void add(const Tally& other);

    /// Calls `visit(count of each tally...)` for everything but the lengths. They must be of one level.
    template <class Visit, class First, class... Others>
    static void each_count(const Visit& visit, First& first, Others&... others) {
        for (const auto count : {&Tally::fights, &Tally::ticks, &Tally::storm_endings, &Tally::damage_hundredths})
            visit(first.*count, others.*count...);
        for (const Team team : all_teams) visit(first.wins[team], others.wins[team]...);
        for (const List list : lists)
            for (std::size_t index = 0; index < (first.*list).size(); ++index)
                for (const auto count : {&Usage::uses, &Usage::landed, &Usage::hits, &Usage::damage_hundredths})
                    visit((first.*list)[index].*count, (others.*list)[index].*count...);
    }

    /// The length of the fight that has that place when they are in order, counted from 1.
    float seconds_at_rank(std::int64_t rank) const;
    float median_seconds() const { return seconds_at_rank((fights + 1) / 2); }

    double share(std::int64_t count) const { return ratio(count, fights); }
    static double ratio(std::int64_t count, std::int64_t total) {
        return total > 0 ? static_cast<double>(count) / static_cast<double>(total) : 0;
    }

    bool operator==(const Tally&) const = default;

private:
    Usage& usage_behind(const Event& event, const World& world);
    void record_events(const World& world);
    void record_ending(const World& world);
};

/// The rows of the minions or of the monsters that appear on the level.
std::vector<std::size_t> minions_in_play(const Content& content);
std::vector<std::size_t> monsters_in_play(const Content& content);

} // namespace wd
