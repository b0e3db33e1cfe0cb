#include "common/replay/playback.hpp"

namespace wd {
namespace {

/// Anything that moves farther in a tick has jumped, and is not shown on the way.
constexpr float longest_step = 40;
constexpr double least_delay = 3;
constexpr double most_delay = 12;
constexpr std::size_t most_entries = 64;

template <class T, class Key>
void draw_back(const std::vector<T>& earlier, std::vector<T>& items, float share, float ticks, Key key) {
    auto from = earlier.begin();
    for (T& item : items) {
        // Both lists are in one order.
        const auto found = std::ranges::find(from, earlier.end(), item.*key, key);
        if (found == earlier.end()) continue;
        from = found;
        if (within(found->at, item.at, longest_step * ticks)) item.at = found->at + (item.at - found->at) * share;
        if constexpr (std::is_same_v<T, Wizard>) item.zoom = std::lerp(found->zoom, item.zoom, share);
    }
}

} // namespace

void blend(const View& earlier, const View& later, float share, View& result) {
    result = later;
    const auto ticks = static_cast<float>(later.tick - earlier.tick);
    if (ticks <= 0) return;
    draw_back(earlier.allies, result.allies, share, ticks, &Wizard::id);
    draw_back(earlier.enemies, result.enemies, share, ticks, &WizardBody::id);
    draw_back(earlier.minions, result.minions, share, ticks, &MinionBody::id);
    draw_back(earlier.balls, result.balls, share, ticks, &Ball::serial);
    for (Shot& shot : result.shots) shot.at -= shot.velocity * (ticks * (1 - share));
}

void Playback::add(double time, View view) {
    if (entries_.size() == most_entries) entries_.pop_front();
    entries_.push_back({time, std::move(view)});
}

const View& Playback::advance(float seconds) {
    const double newest = entries_.back().time;
    clock_ += seconds * ticks_per_second;
    // Each time that it runs dry it keeps farther back, and it creeps up again while it does not.
    delay_ = bounded(delay_ + std::max(0., clock_ - newest) / 2 - seconds / 4, least_delay, most_delay);
    const double error = newest - delay_ - clock_;
    clock_ = std::min(newest, clock_ + error * (std::abs(error) > 2 * most_delay ? 1 : std::min(1.F, 3 * seconds)));

    while (entries_.size() > 2 && entries_[1].time <= clock_) entries_.pop_front();
    const Entry& earlier = entries_.front();
    const Entry& later = entries_[std::min<std::size_t>(1, entries_.size() - 1)];
    const double span = later.time - earlier.time;
    blend(earlier.view, later.view, span > 0 ? static_cast<float>(bounded((clock_ - earlier.time) / span, 0., 1.)) : 1,
          shown_);
    return shown_;
}

} // namespace wd
