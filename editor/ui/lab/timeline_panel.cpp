#include "editor/ui/lab/lab_panels.hpp"
#include "editor/ui/shell/actions.hpp"
#include "editor/ui/shell/fields.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

std::string clock_text(Tick ticks) {
    return fmt::format("{}:{:04.1f}", ticks / (60 * ticks_per_second), to_seconds(ticks % (60 * ticks_per_second)));
}

void draw_playback_controls(UiContext& ui, Preview& preview) {
    for (const std::string_view name :
         {"Start the fight over", "Step back", "Pause or resume", "Step forward", "Another fight"}) {
        draw_action_button(ui, name);
        ImGui::SameLine(0, 0);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui.px(70));
    constexpr std::array<std::string_view, 7> speeds{"1/4x", "1/2x", "1x", "2x", "4x", "8x", "16x"};
    auto doublings = static_cast<std::uint8_t>(std::lround(std::log2(preview.speed * 4)));
    if (word_combo("##speed", doublings, speeds)) preview.speed = static_cast<float>(1U << doublings) / 4;
    tooltip("Speed");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(ui.px(144));
    constexpr std::array<std::string_view, 3> viewers{"See everything", "Team 1's eyes", "Team 2's eyes"};
    auto chosen = static_cast<std::uint8_t>(preview.viewer);
    if (word_combo("##eyes", chosen, viewers)) preview.viewer = static_cast<Team>(chosen);
    ImGui::SameLine();
    ImGui::Checkbox("Trails", &preview.show_trails);
    tooltip("The next five seconds. White is how they went before the last edit.");

    const Timeline& timeline = preview.timeline();
    const Match& outcome = timeline.outcome();
    ImGui::SameLine(0, ui.px(14));
    text(clock_text(timeline.tick()));
    ImGui::SameLine(0, ui.px(14));
    if (timeline.now().scenario() != nullptr)
        text("Your scenario", palette::faint);
    else if (has_error(ui.document.problems()))
        text("Edits wait until the errors are fixed", palette::danger);
    else if (!outcome.is_decided())
        text("Simulating...", palette::faint);
    else if (outcome.winner == Team::neutral)
        text("A draw at " + clock_text(outcome.ended_at), palette::faint);
    else
        text(fmt::format("Team {} wins at {}", number_of(outcome.winner), clock_text(outcome.ended_at)),
             color_of(outcome.winner));
}

/// A team's total of one value, as a share of the most that it has at any time.
void plot(ImDrawList& list, const Rect& area, const FightTrack& track, Tick span, Team team,
          float WizardSample::* value, ImU32 color, float width) {

    const auto total = [&](std::size_t moment) {
        float sum = 0;
        for (std::size_t seat = 0; seat < track.wizards; ++seat)
            if (track.teams[seat] == team) sum += track.at(moment, seat).*value;
        return sum;
    };
    const std::size_t stride = 1 + track.moments() / static_cast<std::size_t>(std::max(1.F, area.size().x / 2));
    const float most = track.moments() > 0 ? std::max(1.F, total(0) * 1.15F) : 1;
    for (std::size_t moment = 0; moment < track.moments(); moment += stride) {
        const float across = static_cast<float>(moment * FightTrack::interval) / static_cast<float>(span);
        list.PathLineTo({area.low.x + area.size().x * across, area.high.y - area.size().y * total(moment) / most});
    }
    list.PathStroke(color, 0, width);
}

void draw_plot(UiContext& ui, Preview& preview) {
    const Timeline& timeline = preview.timeline();
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Rect area{corner, corner + upper(vec(ImGui::GetContentRegionAvail()), {1, 1})};
    ImGui::InvisibleButton("plot", im(area.size()));
    tooltip("Health in thick lines and mana in thin ones. Ticks are hits, discs are deaths, and violet lines are your "
            "edits.");
    // In whole half minutes, so that the scale seldom jumps while a value is dragged.
    constexpr Tick unit = 30 * ticks_per_second;
    const Tick span = (timeline.end() / unit + 1) * unit;
    const auto x_of = [&](Tick tick) {
        return area.low.x + area.size().x * static_cast<float>(tick) / static_cast<float>(span);
    };
    if (ImGui::IsItemActive())
        preview.seek(
            static_cast<Tick>((ui.window.input().mouse.x - area.low.x) / area.size().x * static_cast<float>(span)));

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(im(area.low), im(area.high), true);
    list.AddRectFilled(im(area.low), im(area.high), rgba(palette::ink), ui.px(4));
    for (const Team team : playing_teams) {
        plot(list, area, timeline.ghost(), span, team, &WizardSample::health, rgba(palette::white, 0.2F), ui.px(1));
        plot(list, area, timeline.track(), span, team, &WizardSample::mana, rgba(color_of(team), 0.4F), ui.px(1));
        plot(list, area, timeline.track(), span, team, &WizardSample::health, rgba(color_of(team)), ui.px(2));
    }
    for (const TimelineMark& mark : timeline.marks()) {
        const ImVec2 foot{x_of(mark.tick), area.high.y - ui.px(5)};
        if (mark.is_death)
            list.AddCircleFilled(foot, ui.px(4), rgba(color_of(mark.team)));
        else
            list.AddRectFilled(foot, {foot.x + ui.px(1), area.high.y}, rgba(color_of(mark.team), 0.8F));
    }
    for (const Tick fork : timeline.forks())
        list.AddLine({x_of(fork), area.low.y}, {x_of(fork), area.high.y}, rgba(palette::storm, 0.8F));
    list.AddLine({x_of(timeline.tick()), area.low.y}, {x_of(timeline.tick()), area.high.y}, rgba(palette::white),
                 ui.px(2));
    list.PopClipRect();
}

} // namespace

void draw_timeline(UiContext& ui, Preview& preview) {
    draw_playback_controls(ui, preview);
    draw_plot(ui, preview);
}

} // namespace wd
