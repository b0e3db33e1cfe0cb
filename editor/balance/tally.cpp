#include "editor/balance/tally.hpp"

namespace wd {

void Tally::record_events(const World& world) {
    const Event* last_hit = nullptr;
    for (const Event& event : world.events) {
        const bool is_hit = event.kind == EventKind::hit;
        const std::int64_t damage = is_hit ? static_cast<std::int64_t>(event.amount * 200 + 1) / 2 : 0;
        damage_hundredths += damage;
        const bool by_turret = event.source.kind == UnitKind::building;
        if (event.spell == no_spell && !by_turret) continue;

        Usage& usage = by_turret ? turrets[event.source.index] : spells[event.spell];
        if (event.kind == EventKind::cast || event.kind == EventKind::shot) ++usage.uses;
        if (!is_hit) continue;
        ++usage.hits;
        usage.damage_hundredths += damage;
        // An area strikes all its victims one after another.
        if (by_turret || last_hit == nullptr || last_hit->source != event.source || last_hit->spell != event.spell)
            ++usage.landed;
        last_hit = &event;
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
    if (other.fights == 0) return;
    spells.resize(other.spells.size());
    turrets.resize(other.turrets.size());
    each_count([](std::int64_t& sum, std::int64_t more) { sum += more; }, *this, other);
    for (const auto& [length, count] : other.lengths) lengths[length] += count;
}

float Tally::seconds_at_rank(std::int64_t rank) const {
    for (const auto& [length, count] : lengths) {
        if (rank <= count) return to_seconds(length);
        rank -= count;
    }
    return lengths.empty() ? 0 : to_seconds(lengths.rbegin()->first);
}

} // namespace wd
