#include "common/play/match_summary.hpp"

#include "common/play/scoreboard.hpp"
#include "common/replay/replay.hpp"

namespace wd {

void MatchSummary::record(const View& view, UnitId own, const Content& content) {
    team_ = view.team;
    if (view.match.is_decided() && (rounds_.empty() || rounds_.back().round != view.match.round))
        rounds_.push_back(view.match);
    last_ = view.match;
    for (const Event& event : view.events) {
        if (event.kind == EventKind::hit && event.unit == own) taken_ += event.amount;
        if (event.spell == no_spell || (event.kind == EventKind::cast ? event.unit : event.source) != own) continue;
        const Spell& spell = content.rules(team_).spells[event.spell];
        SpellUse& use = spells_[title_of(spell)];
        use.color = brightened(spell.color);
        use.casts += event.kind == EventKind::cast ? 1 : 0;
        trees_ += event.kind == EventKind::tree_felled ? 1 : 0;
        if (event.kind != EventKind::hit) continue;
        use.damage += event.amount;
        dealt_ += event.amount;
    }
}

void MatchSummary::draw(const Panel& panel) const {
    const Banner banner = banner_of({.team = team_, .match = last_});
    panel.title(banner.title, banner.color);
    panel.stat_row("Score", banner.detail);
    for (const Match& round : std::span(rounds_).last(std::min<std::size_t>(rounds_.size(), 5))) {
        const char* const outcome = round.winner == team_ ? "won" : "lost";
        panel.stat_row(fmt::format("Round {} {}", round.round, round.winner == Team::neutral ? "drawn" : outcome),
                       describe_time(round.clock(never)), round.winner == team_ ? palette::accent : palette::faint);
    }
    panel.section("As far as you saw");
    panel.stat_row("Damage dealt", fmt::format("{:.0f}", dealt_));
    panel.stat_row("Damage taken", fmt::format("{:.0f}", taken_));
    panel.stat_row("Trees felled", std::to_string(trees_));
    if (!spells_.empty()) panel.section("Your spells");
    for (const auto& [name, use] : spells_)
        panel.stat_row(
            name, fmt::format("{} cast{}", use.casts, use.damage > 0 ? fmt::format(", {:.0f} damage", use.damage) : ""),
            use.color);
}

} // namespace wd
