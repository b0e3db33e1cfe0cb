#include "editor/document/cast.hpp"

#include "common/core/error.hpp"
#include "common/sim/script.hpp"

#include <utility>

namespace wd {

const SharedContent& Cast::content(const Document& document) {
    if (std::pair now{document.revision(), scenario.set}; now != content_of_) {
        content_of_ = std::move(now);
        try {
            content_ = scenario_content(document.pack(), scenario, "");
        } catch (const Error&) {
            content_.reset();
        }
    }
    return content_;
}

void Cast::add(bool as_dummy, Team team, Vec2 at) {
    if (as_dummy ? scenario.dummies.size() >= max_dummies : scenario.wizards.size() >= max_wizards)
        fail("A scenario has at most {} wizards and {} dummies.", max_wizards, max_dummies);
    bool is_taken = true;
    for (int number = 1; std::exchange(is_taken, false); ++number) {
        chosen = fmt::format("{}{}", as_dummy ? "dummy" : "wizard", number);
        with_chosen([&](const auto& /*actor*/) { is_taken = true; });
    }
    if (as_dummy)
        scenario.dummies.push_back({chosen, team, at.x, at.y, 300});
    else
        scenario.wizards.push_back(
            {.id = chosen, .team = team, .x = at.x, .y = at.y, .bot = team == Team::neutral ? "" : "normal"});
}

void Cast::remove_chosen() {
    const auto is_chosen = [&](const auto& actor) { return actor.id == chosen; };
    std::erase_if(scenario.wizards, is_chosen);
    std::erase_if(scenario.dummies, is_chosen);
}

void Cast::commit(const Document& document) {
    if (scenario == committed_) return;
    done_.push_back({std::exchange(committed_, scenario), document.position()});
    undone_.clear();
}

bool Cast::is_next_to_undo(const Document& document) const {
    return scenario != committed_ ||
           (!done_.empty() && done_.back().position >= document.position() && !document.in_gesture());
}

bool Cast::is_next_to_redo(const Document& document) const {
    return !undone_.empty() && undone_.back().position == document.position();
}

void Cast::travel(std::vector<Step>& from, std::vector<Step>& to) {
    to.push_back({std::exchange(committed_, from.back().other), from.back().position});
    from.pop_back();
    scenario = committed_;
}

void Cast::undo() {
    if (scenario == committed_)
        travel(done_, undone_);
    else
        scenario = committed_;
}

void Cast::redo() { travel(undone_, done_); }

} // namespace wd
