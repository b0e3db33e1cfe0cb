#pragma once

#include "common/play/panel.hpp"
#include "common/sim/view.hpp"

#include <map>

namespace wd {

/// The statistics for the end-of-match screen. They count only the events that the player's team saw.
class MatchSummary {
public:
    void record(const View& view, UnitId own, const Content& content);
    bool is_complete() const { return last_.phase == Phase::match_over; }
    void draw(const Panel& panel) const;

private:
    struct SpellUse {
        int casts = 0;
        float damage = 0;
        Color color;
    };

    Team team_ = Team::neutral;
    Match last_;
    std::vector<Match> rounds_;
    std::map<std::string, SpellUse> spells_;
    float dealt_ = 0;
    float taken_ = 0;
    int trees_ = 0;
};

} // namespace wd
