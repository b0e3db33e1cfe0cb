#include "common/net/server/snapshot_encoder.hpp"

#include "common/core/assert.hpp"
#include "common/net/transport/connection.hpp"

#include <numeric>

namespace wd {
namespace {

constexpr std::size_t max_fallen_per_snapshot = 256;

/// Visits each list that a snapshot may thin out, which is all but the wizards'. The events come last.
template <class Visit> void each_droppable_list(View& view, const Visit& visit) {
    each_view_list(view, [&]<class T>(std::vector<T>& items) {
        if constexpr (!std::is_base_of_v<WizardBody, T>) visit(items);
    });
}

Vec2 place_of(const GrownTree& tree) { return tree.box.centre(); }
template <class T> Vec2 place_of(const T& item) { return item.at; }

/// For each item of those lists in turn, how many items are nearer to `from`.
std::vector<std::size_t> rank_by_distance(View& view, Vec2 from) {
    std::vector<std::pair<float, std::size_t>> order;
    each_droppable_list(view, [&](const auto& items) {
        for (const auto& item : items) order.emplace_back(length_squared(place_of(item) - from), order.size());
    });
    std::ranges::sort(order);
    std::vector<std::size_t> ranks(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) ranks[order[rank].second] = rank;
    return ranks;
}

/// Keeps the `count` nearest items.
Snapshot nearest_part(Snapshot snapshot, std::span<const std::size_t> ranks, std::size_t count) {
    const auto thin = [&](auto& items, std::span<const std::size_t> own_ranks) {
        std::size_t kept = 0;
        for (std::size_t index = 0; index < items.size(); ++index)
            if (own_ranks[index] < count) items[kept++] = items[index];
        items.resize(kept);
    };
    thin(snapshot.event_ages, ranks.last(snapshot.event_ages.size()));
    each_droppable_list(snapshot.view, [&](auto& items) {
        const std::span own_ranks = ranks.first(items.size());
        ranks = ranks.subspan(items.size());
        thin(items, own_ranks);
    });
    snapshot.view.fallen.resize(std::min(snapshot.view.fallen.size(), count + 1));
    return snapshot;
}

} // namespace

void SnapshotEncoder::acknowledge(std::uint16_t number) {
    const auto found = std::ranges::find(
        sent_, number, [](const Sent& sent) { return static_cast<std::uint16_t>(sent.snapshot.number); });
    if (found == sent_.end()) return;
    sent_.erase(sent_.begin(), found);
    first_is_acknowledged_ = true;
}

std::string SnapshotEncoder::encode(Snapshot header, const SightFilter& sight_filter, std::size_t seat,
                                    const Content& content) {
    WD_ASSERT(sent_.empty() || header.number > sent_.back().snapshot.number);
    while (!sent_.empty() && header.number - sent_.front().snapshot.number > snapshot_memory) {
        sent_.pop_front();
        first_is_acknowledged_ = false;
    }
    const Snapshot* const base = first_is_acknowledged_ ? &sent_.front().snapshot : nullptr;

    Snapshot wanted = std::move(header);
    View& view = wanted.view = sight_filter.view();
    view.events.clear();
    for (const auto& [number, event] : sight_filter.recent_events()) {
        if (base != nullptr && number <= base->number) continue;
        view.events.push_back(event);
        wanted.event_ages.push_back(static_cast<std::uint8_t>(wanted.number - number));
    }
    const bool same_round = base != nullptr && base->view.match.started_at == view.match.started_at;
    const std::size_t known = same_round ? sent_.front().fallen_known : 0;
    const std::span news = std::span(sight_filter.fallen().in_order()).subspan(known);
    view.fallen.assign(news.begin(),
                       news.begin() + static_cast<std::ptrdiff_t>(std::min(news.size(), max_fallen_per_snapshot)));

    Snapshot result;
    std::string bytes = encode_snapshot(base, wanted, content, result);
    if (bytes.size() > max_payload) {
        const Wizard* const own = view.ally(seat);
        const std::vector<std::size_t> ranks = rank_by_distance(view, (own != nullptr ? *own : view.allies.front()).at);
        const auto encode_nearest = [&](std::size_t count) {
            return encode_snapshot(base, nearest_part(wanted, ranks, count), content, result);
        };
        // A binary search for how many items fit.
        std::size_t fitting = 0;
        for (std::size_t too_many = ranks.size() + 1; too_many - fitting > 1 + fitting / 64;) {
            const std::size_t count = std::midpoint(fitting, too_many);
            (encode_nearest(count).size() <= max_payload ? fitting : too_many) = count;
        }
        bytes = encode_nearest(fitting);
    }
    const std::size_t fallen_known = known + result.view.fallen.size();
    sent_.push_back({std::move(result), fallen_known});
    return bytes;
}

} // namespace wd
