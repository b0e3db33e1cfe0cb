#include "common/gfx/widgets.hpp"
#include "editor/plots/charts.hpp"
#include "editor/ui/lab/lab_panels.hpp"
#include "editor/ui/lab/lab_widgets.hpp"
#include "editor/ui/shell/actions.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

void align_right(float right, const std::string& words) {
    ImGui::SameLine(right - ImGui::CalcTextSize(words.c_str()).x);
}

void watch_outcome(Lab& lab, Measure measure) {
    lab.watch_next([&](const Tally& fight) { return score(fight, measure) > 0; });
}

void draw_heading(UiContext& ui, Lab& lab, const LiveResults& results) {
    ImGui::AlignTextToFramePadding();
    text_in(ui.window.fonts().strong, "Win rate");
    if (results.content) {
        ImGui::SameLine();
        text(fmt::format("{} {}", results.total.fights,
                         results.content->level().mode == Mode::siege ? "sieges" : "duels"),
             lab.live.is_busy() ? palette::accent : palette::faint);
    }
    ImGui::SameLine(ImGui::GetContentRegionMax().x - 3.6F * ImGui::GetFrameHeight());
    for (const std::string_view name : {"Pin a baseline", "Next heat map", "Live win rate"}) {
        draw_action_button(ui, name);
        ImGui::SameLine(0, 0);
    }
    ImGui::NewLine();
}

void draw_rates(UiContext& ui, Lab& lab, const Tally& total) {
    const float right = ImGui::GetContentRegionMax().x;
    ImGui::PushFont(ui.window.fonts().heading);
    std::optional<Team> clicked;
    for (const Team team : playing_teams) {
        const std::string rate = fmt::format("{:.1f}%", estimate(total, wins_of(team)).value);
        if (team == Team::two) align_right(right, rate);
        if (link(rate, color_of(team), "")) clicked = team;
    }
    ImGui::PopFont();
    if (const auto part = draw_chart(win_chart(total, lab.baseline ? &lab.baseline->total : nullptr),
                                     "Click a figure to watch a fight behind it."))
        clicked = all_teams[*part];
    if (clicked) watch_outcome(lab, wins_of(*clicked));
    for (const Team team : playing_teams) {
        const Estimate rate = estimate(total, wins_of(team));
        const std::string interval = fmt::format("{:.1f} to {:.1f}", rate.low, rate.high);
        if (team == Team::two) align_right(right, interval);
        text(interval, palette::faint);
    }
}

void draw_endings(Lab& lab, const Tally& total) {
    const Estimate length = estimate(total, Measure::length);
    if (link(fmt::format("Median {:.0f} s", length.value), palette::text,
             fmt::format("95% interval {:.1f} to {:.1f} s", length.low, length.high)))
        lab.watch_next([&](const Tally& fight) {
            return fight.median_seconds() >= length.low && fight.median_seconds() <= length.high;
        });
    for (const auto& [measure, word] : {std::pair{Measure::draws, "draws"}, {Measure::storm, "storm"}}) {
        ImGui::SameLine();
        if (link(fmt::format("{} {:.1f}%", word, estimate(total, measure).value), palette::faint, title_of(measure)))
            watch_outcome(lab, measure);
    }
}

void draw_change(Lab& lab, const LiveResults& now, const LiveResults& baseline) {
    if (now.content == baseline.content && now.batch == baseline.batch) {
        text("Pinned. Now change something.", palette::faint);
        return;
    }
    const std::size_t pairs = std::min(now.fights.size(), baseline.fights.size());
    for (const auto& [measure, name, unit] :
         {std::tuple{Measure::team1, "Team 1", "points"}, {Measure::length, "Length", "s"}}) {
        const Estimate change = paired_change(baseline.fights, now.fights, measure);
        const std::string words = fmt::format("{} {:+.1f} {}: {}", name, change.value, unit,
                                              is_noise(change) ? "only noise" : "a real change");
        const std::string help = fmt::format("Since the pin, on the same {} seeds. The 95% interval is {:+.1f} to "
                                             "{:+.1f}.\nClick to watch a fight that changed.",
                                             pairs, change.low, change.high);
        if (!link(words, is_noise(change) ? palette::faint : palette::accent, help)) continue;
        lab.watch_best([&, measured = measure](const Tally& fight) {
            const auto index = static_cast<std::size_t>(&fight - now.fights.data());
            return index < pairs ? (score(fight, measured) - score(baseline.fights[index], measured)) * change.value
                                 : 0;
        });
    }
}

} // namespace

void draw_win_rate(UiContext& ui, Lab& lab, bool is_live) {
    const LiveResults& results = lab.live.results();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ui.px(10), ui.px(3)});
    draw_heading(ui, lab, results);
    if (!is_live) {
        wrapped_text("Paused. F6 lets the bots fight again.", palette::faint);
    } else if (!lab.content()) {
        wrapped_text("Bots fight here as soon as the level can be played. The Problems tab says what it lacks.",
                     palette::faint);
    } else if (results.fights.empty()) {
        text("Fighting...", palette::faint);
    } else {
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, lab.live.is_current() ? 1 : 0.7F);
        draw_rates(ui, lab, results.total);
        const std::optional<Team> ahead = favourite(results.total);
        text(verdict_on(results.total), ahead ? color_of(*ahead) : palette::health);
        draw_endings(lab, results.total);
        if (lab.baseline) draw_change(lab, results, *lab.baseline);
        ImGui::PopStyleVar();
    }
    ImGui::PopStyleVar();
}

} // namespace wd
