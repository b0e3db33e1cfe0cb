#include "editor/balance/tally.hpp"

namespace wd {

void Tally::record_events(const World& world) {
    for (const Event& event : world.events) {
        if (event.spell == no_spell) continue;
        SpellTally& spell = spells[event.spell];
        if (event.kind == EventKind::cast) ++spell.casts;
        if (event.kind == EventKind::hit) {
            ++spell.hits;
            spell.damage_hundredths += std::llround(event.amount * 100);
        }
    }
}

void Tally::record_ending(const World& world) {
    const Tick length = world.match.clock(world.tick);
    ++fights;
    ticks += length;
    ++lengths[length];
    ++wins[world.match.winner];
    const auto by_storm = [](const Event& event) {
        return event.kind == EventKind::death && event.harm == Harm::storm;
    };
    if (std::ranges::any_of(world.events, by_storm)) ++storm_endings;
}

void Tally::add(const Tally& other) {
    fights += other.fights;
    ticks += other.ticks;
    storm_endings += other.storm_endings;
    for (const Team team : all_teams) wins[team] += other.wins[team];
    for (const auto& [length, count] : other.lengths) lengths[length] += count;
    for (std::size_t index = 0; index < spells.size(); ++index) {
        spells[index].casts += other.spells[index].casts;
        spells[index].hits += other.spells[index].hits;
        spells[index].damage_hundredths += other.spells[index].damage_hundredths;
    }
}

float Tally::median_seconds() const {
    std::int64_t passed = 0;
    for (const auto& [length, count] : lengths) {
        passed += count;
        if (2 * passed >= fights) return to_seconds(length);
    }
    return 0;
}

Interval confidence_interval(std::int64_t count, std::int64_t total) {
    constexpr double z = 1.959964;
    const auto hits = static_cast<double>(count);
    const auto all = static_cast<double>(total);
    if (total == 0) return {0, 1};
    const double centre = (hits + z * z / 2) / (all + z * z);
    const double spread = z / (all + z * z) * std::sqrt(hits * (all - hits) / all + z * z / 4);
    return {std::max(0., centre - spread), std::min(1., centre + spread)};
}

} // namespace wd
