#include "common/replay/replay_player.hpp"

#include "common/replay/playback.hpp"

#include <functional>

namespace wd {
namespace {

template <class T, class Key> void add_missing(std::vector<T>& items, const std::vector<T>& more, const Key& key) {
    const std::vector<T> before = items;
    for (const T& item : more)
        if (std::ranges::find(before, std::invoke(key, item), key) == before.end()) items.push_back(item);
}

/// Adds what the other team saw.
void merge(View& view, const View& other) {
    // Each team numbers its balls itself.
    const auto origin = [](const SpellInstance& casting) { return std::pair{casting.cast_at, casting.owner}; };
    view.team = Team::neutral;
    view.enemies.clear();
    add_missing(view.allies, other.allies, &Wizard::id);
    add_missing(view.minions, other.minions, &MinionBody::id);
    add_missing(view.buildings, other.buildings, &Building::id);
    add_missing(view.balls, other.balls, origin);
    add_missing(view.areas, other.areas, origin);
    add_missing(view.shots, other.shots, &Shot::at);
    add_missing(view.grown, other.grown, &GrownTree::box);
    add_missing(view.events, other.events, [](const Event& event) { return std::pair{event.kind, event.at}; });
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
