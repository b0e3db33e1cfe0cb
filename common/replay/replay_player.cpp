#include "common/replay/replay_player.hpp"

#include "common/replay/playback.hpp"
#include "common/wire/view_order.hpp"

#include <functional>

namespace wd {
namespace {

// Whether two teams saw the same thing.
template <StateRecord T> bool is_same_thing(const T& a, const T& b) {
    // Each team numbers its balls and areas itself.
    if constexpr (std::is_base_of_v<SpellInstance, T>)
        return a.cast_at == b.cast_at && a.owner == b.owner;
    else
        return !by_key(a, b) && !by_key(b, a);
}
bool is_same_thing(const Shot& a, const Shot& b) { return a.at == b.at; }
bool is_same_thing(const Event& a, const Event& b) { return a.kind == b.kind && a.at == b.at; }

/// Adds what the other team saw.
void merge(View& view, const View& other) {
    each_state_field<View>([&]<class Field>(const Field& field) {
        if constexpr (StateList<typename Field::Value>) {
            auto& items = field.of(view);
            const std::size_t own = items.size();
            for (const auto& item : field.of(other))
                if (std::ranges::none_of(std::span(items).first(own),
                                         [&](const auto& seen) { return is_same_thing(seen, item); }))
                    items.push_back(item);
        }
    });
    view.team = Team::neutral;
    view.enemies.clear();
}

} // namespace

ReplayPlayer::ReplayPlayer(std::unique_ptr<Replay> replay) : replay_(std::move(replay)), tick_(replay_->first_tick()) {
    look_through(replay_->teams().size() == 1 ? replay_->teams().front() : Team::neutral);
}

void ReplayPlayer::advance(float ticks) {
    const double before = tick_;
    tick_ = std::min<double>(tick_ + ticks, replay_->last_tick());
    show(before);
}

void ReplayPlayer::seek(double tick) {
    tick_ = bounded<double>(tick, replay_->first_tick(), replay_->last_tick());
    show(tick_);
}

void ReplayPlayer::look_through(Team team) {
    eyes_ = team;
    show(tick_);
}

void ReplayPlayer::show(double events_after) {
    const std::size_t index = replay_->passage_at(static_cast<Tick>(tick_));
    std::erase_if(passages_, [&](const auto& entry) { return entry.first != index && entry.first != index + 1; });
    for (const std::size_t wanted : {index, index + 1})
        if (wanted < replay_->passage_count() && !passages_.contains(wanted))
            passages_[wanted] = replay_->passage(wanted);
    content_ = passages_[index].content;

    fallen_.clear();
    view_ = {};
    for (const Team team : replay_->teams()) {
        if (eyes_ != Team::neutral && team != eyes_) continue;
        View seen;
        show_track(team, events_after, seen);
        if (view_.allies.empty())
            view_ = std::move(seen);
        else
            merge(view_, seen);
    }
}

void ReplayPlayer::show_track(Team team, double events_after, View& view) {
    const View* earlier = nullptr;
    const View* later = nullptr;
    std::vector<Event> events;
    FogMemory fog_memory;
    for (const auto& [index, passage] : passages_) {
        // After an edit, the same ids may mean other things.
        if (passage.content != content_) break;
        for (const View& stored : passage.views) {
            if (stored.team != team || (later != nullptr && later->tick >= tick_)) continue;
            earlier = later != nullptr ? later : &stored;
            later = &stored;
            fog_memory.update(stored);
            // A view is on show from the tick of the one before, and its events come with it.
            if (earlier != later && earlier->tick >= events_after)
                events.insert(events.end(), stored.events.begin(), stored.events.end());
        }
    }
    if (later == nullptr) return;
    const double span = later->tick - earlier->tick;
    blend(*earlier, *later, span > 0 ? static_cast<float>(bounded((tick_ - earlier->tick) / span, 0., 1.)) : 1, view);
    view.events = std::move(events);
    for (const ObstacleId id : fog_memory.fallen().in_order()) fallen_.insert(id);
}

} // namespace wd
