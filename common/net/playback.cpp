#include "common/net/playback.hpp"

namespace wd {
namespace {

/// Anything that moves farther in a tick has jumped, and is not shown on the way.
constexpr float longest_step = 40;

template <class T, class Key>
void draw_back(const std::vector<T>& earlier, std::vector<T>& items, float share, float ticks, Key key) {
    auto from = earlier.begin();
    for (T& item : items) {
        // Both lists are in one order.
        const auto found = std::ranges::find(from, earlier.end(), item.*key, key);
        if (found == earlier.end()) continue;
        from = found;
        if (within(found->at, item.at, longest_step * ticks)) item.at = found->at + (item.at - found->at) * share;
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

void Playback::add(std::uint32_t frame, View view) {
    if (!entries_.empty()) spacing_ += 0.1 * (std::min(frame - entries_.back().frame, 6.) - spacing_);
    entries_.push_back({static_cast<double>(frame), std::move(view)});
}

const View& Playback::advance(float seconds) {
    const double wanted = entries_.back().frame - 1.5 * spacing_;
    clock_ += seconds * ticks_per_second;
    clock_ += (wanted - clock_) * (std::abs(wanted - clock_) > 12 ? 1 : std::min(1.F, 3 * seconds));
    clock_ = std::min(clock_, entries_.back().frame);

    std::vector<Event> events;
    const auto take_events = [&](View& view) {
        events.insert(events.end(), view.events.begin(), view.events.end());
        view.events.clear();
    };
    while (entries_.size() > 2 && entries_[1].frame <= clock_) {
        take_events(entries_.front().view);
        entries_.pop_front();
    }
    Entry& earlier = entries_.front();
    Entry& later = entries_[std::min<std::size_t>(1, entries_.size() - 1)];
    take_events(earlier.view);
    take_events(later.view);
    const double span = later.frame - earlier.frame;
    blend(earlier.view, later.view, span > 0 ? static_cast<float>(bounded((clock_ - earlier.frame) / span, 0., 1.)) : 1,
          shown_);
    shown_.events = std::move(events);
    return shown_;
}

} // namespace wd
