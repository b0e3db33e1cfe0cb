#include "common/net/server/sight_filter.hpp"

#include "common/wire/view_order.hpp"

#include <utility>

namespace wd {
namespace {

constexpr std::size_t most_recent_events = 1024;

/// An event's own unit stands where the event is, unless it is the target of something.
bool gives_nothing_away(const Event& event, const UnitId& id) {
    return &id == &event.unit && event.kind != EventKind::shot && event.kind != EventKind::attack &&
           event.kind != EventKind::aggro;
}
/// A snapshot has only the kind of a shot's source, and nothing of its target.
template <class T> bool gives_nothing_away(const T& /*record*/, const UnitId& /*id*/) {
    return std::is_same_v<T, Shot>;
}

} // namespace

void SightFilter::listen(const World& world, const Content& content) {
    if (world.events.empty()) return;
    const Sight sight(world.wizards, team_, content, sight_margin);
    for (const Event& event : world.events)
        if (sight.sees(event.at)) heard_.push_back(event);
}

void SightFilter::look(const World& world, const Content& content, std::uint32_t number) {
    // A new round restores the arena.
    if (world.match.started_at != view_.match.started_at) fog_memory_ = {};
    observe(world, content, team_, view_, fog_memory_.fallen(), sight_margin);
    fog_memory_.update(view_);
    view_.events.swap(heard_);
    heard_.clear();
    renumber_spells();
    conceal_the_unseen();
    normalise(view_);

    for (const Event& event : view_.events) recent_.push_back({number, event});
    while (!recent_.empty() && (number - recent_.front().number > event_memory || recent_.size() > most_recent_events))
        recent_.pop_front();
}

/// The world's serials count every cast, so a gap in them would reveal casts out of sight.
void SightFilter::renumber_spells() {
    const auto before = std::exchange(serials_, {});
    const auto renumber = [&](SpellInstance& instance) {
        const Origin origin{instance.serial, instance.cast_at};
        if (const auto known = std::ranges::lower_bound(before, std::pair{origin, std::uint16_t{0}});
            known != before.end() && known->first == origin) {
            instance.serial = known->second;
        } else {
            // A mine can last until the serials wrap around.
            do instance.serial = ++last_serial_;
            while (std::ranges::find(before, instance.serial, &std::pair<Origin, std::uint16_t>::second) !=
                   before.end());
        }
        serials_.emplace_back(origin, instance.serial);
    };
    std::ranges::for_each(view_.balls, renumber);
    std::ranges::for_each(view_.areas, renumber);
    std::ranges::sort(serials_);
}

/// No record may name a unit that the team does not see.
void SightFilter::conceal_the_unseen() {
    each_view_list(view_, [&]<class T>(std::vector<T>& items) {
        for (T& item : items)
            each_unit_reference(item, [&](UnitId& id) {
                if (id && !gives_nothing_away(item, id) && view_.find(id) == nullptr) id = {};
            });
    });
    for (Building& building : view_.buildings)
        if (!building.target) building.aggro = Aggro::none;
}

void SightFilter::swap_content(const Content& before, const Content& after) {
    fog_memory_.swap_content(before, after);
    // The edit may have renumbered the units and spells that these events refer to.
    heard_.clear();
    recent_.clear();
}

} // namespace wd
