#pragma once

#include "common/sim/world.hpp"

namespace wd {

/// Only buildings and the level's trees fall.
inline constexpr bound::Index fallen_obstacle{
    [](const auto& /*view*/, const Content& content) -> std::size_t { return content.terrain.first_rock(); }};

#define WD_VIEW_STATE(FIELD) \
    FIELD(Team, team, Team::neutral, bound::Any{}, sent::Seldom{}, all) /* Neutral for the view of everything. */ \
    FIELD(Tick, tick, 0, (bound::Between{0, 0.5 * never}), sent::Predicted{}, all) \
    FIELD(Match, match, {}, bound::Any{}, sent::Seldom{}, all) \
    FIELD(std::vector<Wizard>, allies, {}, bound::Any{}, sent::Tracked{}, all) /* Living or not. */ \
    FIELD(std::vector<WizardBody>, enemies, {}, bound::Any{}, sent::Tracked{}, all) \
    FIELD(std::vector<MinionBody>, minions, {}, bound::Any{}, sent::Tracked{}, all) \
    FIELD(std::vector<Building>, buildings, {}, bound::Any{}, sent::Tracked{}, all) \
    FIELD(std::vector<Ball>, balls, {}, bound::Any{}, sent::Tracked{}, all) \
    FIELD(std::vector<Area>, areas, {}, bound::Any{}, sent::Tracked{}, all) \
    FIELD(std::vector<Shot>, shots, {}, bound::Any{}, sent::Afresh{}, all) \
    FIELD(std::vector<GrownTree>, grown, {}, bound::Any{}, sent::Tracked{}, all) \
    FIELD(std::vector<ObstacleId>, fallen, {}, fallen_obstacle, sent::Afresh{}, all) /* A `FogMemory` adds them up. */ \
    FIELD(std::vector<Event>, events, {}, bound::Any{}, sent::Afresh{}, all)

/// What one team can see in one tick. The renderer draws it, bots decide from it, and the server sends it.
struct View {
    WD_STATE(View, void, WD_VIEW_STATE, WHOLE)

    const Wizard* ally(std::size_t index) const {
        for (const Wizard& wizard : allies)
            if (wizard.id.index == index) return &wizard;
        return nullptr;
    }

    /// Null if it is not in sight.
    const Unit* find(UnitId id) const;
};

/// Calls `visit(items)` for each of a view's lists of records.
template <class Visit> void each_view_list(View& view, const Visit& visit) {
    each_state_field<View>([&]<class Field>(const Field& field) {
        if constexpr (StateList<typename Field::Value>) visit(field.of(view));
    });
}

/// Tells what a team's wizards see.
class Sight {
public:
    Sight(std::span<const Wizard> wizards, Team team, const Content& content, float margin = 0) {
        if (team == Team::neutral) probes_[count_++] = Probe(Rect::around({0, 0}, endless));
        for (const Wizard& wizard : wizards)
            if (wizard.team == team && count_ < probes_.size())
                probes_[count_++] = Probe(sight_of(wizard, content).grown(margin));
    }

    bool sees(const Rect& box) const {
        const Probe::Lanes lanes = Probe::lanes_of(box);
        bool seen = false;
        for (std::size_t index = 0; index < count_; ++index) seen |= probes_[index].touches(lanes);
        return seen;
    }

    bool sees(Vec2 point) const { return sees(Rect{point, point}); }

private:
    std::array<Probe, max_wizards> probes_;
    std::size_t count_ = 0;
};

/// The rectangles that the view's own wizards see; none for the view of everything.
std::vector<Rect> sight_of(const View& view, const Content& content);

/// Fills `view`, reusing its memory. The neutral team sees everything, and has every wizard as an ally.
/// Obstacles that are `known` to have fallen are left out. `margin` widens each wizard's sight.
void observe(const World& world, const Content& content, Team team, View& view, const FallenSet& known = {},
             float margin = 0);

/// What a team has learnt of the obstacles in this round.
class FogMemory {
public:
    void update(const View& view) {
        if (view.match.started_at != round_start_) fallen_.clear();
        round_start_ = view.match.started_at;
        for (const ObstacleId id : view.fallen) fallen_.insert(id);
    }

    void swap_content(const Content& before, const Content& after) { fallen_ = carry_over(fallen_, before, after); }

    const FallenSet& fallen() const { return fallen_; }

    /// The ground as the team believes it to be.
    Ground ground(const View& view, const Content& content) const { return {content.terrain, fallen_, view.grown}; }

    bool operator==(const FogMemory&) const = default;

private:
    FallenSet fallen_;
    Tick round_start_ = 0;
};

/// A world that `step` can run, to predict from a view. The team's own wizards are exact, and each wizard keeps its
/// index. Others stand still, whatever is unseen is absent, and the match is never decided.
World world_from(const View& view, const FogMemory& fog_memory, const Content& content);

} // namespace wd
