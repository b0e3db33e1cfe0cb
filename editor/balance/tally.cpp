#include "editor/balance/tally.hpp"

#include <numeric>
#include <set>

namespace wd {

Usage& Tally::usage_behind(const Event& event, const World& world) {
    if (event.spell != no_spell) return spells[event.spell];
    if (event.source.kind == UnitKind::building) return turrets[event.source.index];
    const std::size_t row = event.kind == EventKind::hit ? event.creature : world.minions[event.source.index].type;
    return (event.team == Team::neutral ? monsters : minions)[row];
}

void Tally::record_events(const World& world) {
    const Event* last_hit = nullptr;
    for (const Event& event : world.events) {
        if (event.kind == EventKind::cast || event.kind == EventKind::shot || event.kind == EventKind::attack)
            ++usage_behind(event, world).uses;
        if (event.kind != EventKind::hit) continue;
        Usage& usage = usage_behind(event, world);
        const std::int64_t damage = static_cast<std::int64_t>(event.amount * 200 + 1) / 2;
        ++usage.hits;
        usage.damage_hundredths += damage;
        damage_hundredths += damage;
        // An area strikes all its victims one after another.
        if (event.spell == no_spell || last_hit == nullptr || last_hit->source != event.source ||
            last_hit->spell != event.spell)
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
        return event.kind == EventKind::death && event.damage_type == DamageType::storm;
    };
    if (std::ranges::any_of(world.events, by_storm)) ++storm_endings;
}

void Tally::add(const Tally& other) {
    if (other.fights == 0) return;
    for (const List list : lists) (this->*list).resize((other.*list).size());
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

std::vector<std::size_t> minions_in_play(const Content& content) {
    std::vector<std::size_t> rows(content.level().mode == Mode::siege ? content.shared().minions.size() : 0);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

std::vector<std::size_t> monsters_in_play(const Content& content) {
    std::set<std::size_t> rows;
    for (const Camp& camp : content.level().camps)
        if (const auto row = find_row(content.shared().monsters, camp.type)) rows.insert(*row);
    return {rows.begin(), rows.end()};
}

} // namespace wd
