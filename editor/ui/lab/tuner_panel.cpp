#include "common/core/text.hpp"
#include "common/gfx/widgets.hpp"
#include "editor/ui/lab/lab_panels.hpp"
#include "editor/ui/lab/lab_widgets.hpp"
#include "editor/ui/lab/parameter_picker.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/shell/icons.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

constexpr FieldInfo low_info{"low", {"", 0, 100'000}, Presence::always, "The least that meets the goal."};
constexpr FieldInfo high_info{"high", {"", 0, 100'000}, Presence::always, "The most that meets the goal."};

Goal usual_goal(const UiContext& ui, Measure measure) {
    if (measure == Measure::length) return Goal::near(measure, ui.document.level().mode == Mode::siege ? 480 : 45);
    return Goal::near(measure, measure <= Measure::team2 ? 50 : 0);
}

void edit_goals(UiContext& ui, Lab& lab) {
    std::vector<Goal>& goals = lab.goals;
    if (!ImGui::BeginTable("goals", 4)) return;
    ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed);
    for (const float weight : {3.F, 1.F, 1.F}) ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, weight);
    for (std::size_t index = 0; index < goals.size(); ++index) {
        const ScopedId id(index);
        ImGui::TableNextColumn();
        const bool removed = icon_button(icon::remove, "Leave this goal out");
        ImGui::TableNextColumn();
        auto measure = static_cast<std::uint8_t>(goals[index].measure);
        ImGui::SetNextItemWidth(-1);
        if (word_combo("##measure", measure, measure_titles)) goals[index] = usual_goal(ui, all_measures[measure]);
        for (const FieldRef& end : {refer_to(low_info, goals[index].low), refer_to(high_info, goals[index].high)}) {
            ImGui::TableNextColumn();
            edit_field(ui, end, [&](const std::string& value) { end.assign(value); });
        }
        if (removed) goals.erase(goals.begin() + static_cast<std::ptrdiff_t>(index));
    }
    ImGui::EndTable();
    if (goals.size() < all_measures.size() && ImGui::Button("Add a goal"))
        goals.push_back(usual_goal(ui, goals.empty() ? Measure::team1 : Measure::length));
}

void start_tuning(UiContext& ui, Lab& lab) {
    for (Goal& goal : lab.goals)
        if (goal.low > goal.high) std::swap(goal.low, goal.high);
    lab.tuning_revision = ui.document.revision();
    lab.tuned_from = lab.experiment();
    lab.tuning.start([experiment = *lab.tuned_from, varied = lab.tuned,
                      goals = lab.goals](Progress& progress, const Background<Tuning>::Publish& publish) {
        publish(tune(experiment, varied, goals, progress));
    });
}

void draw_offer(const Tuning& tuning) {
    const bool met = tuning.verdict == Tuning::Verdict::reached || tuning.verdict == Tuning::Verdict::already_met;
    wrapped_text(verdict_on(tuning), met ? palette::health : palette::accent);
    for (const Goal& goal : tuning.goals) {
        const Estimate after = estimate(tuning.after, goal.measure);
        wrapped_text(fmt::format("{}: {:.1f} {} {:.1f}{}", title_of(goal.measure),
                                 estimate(tuning.before, goal.measure).value, icon::arrow, after.value,
                                 unit_of(goal.measure)));
        tooltip(fmt::format("95% interval {:.1f} to {:.1f}", after.low, after.high));
    }
    for (std::size_t index = 0; index < tuning.parameters.size(); ++index)
        if (const Parameter& parameter = tuning.parameters[index]; parameter.value != tuning.values[index])
            wrapped_text(fmt::format("{}: {} {} {}", printable(parameter.path), parameter.value, icon::arrow,
                                     tuning.values[index]),
                         palette::faint);
}

void draw_tuning(UiContext& ui, Lab& lab) {
    ImGui::BeginDisabled((lab.tuned.empty() || lab.goals.empty()) && !lab.tuning.worker.is_busy());
    if (start_button("Tune", lab.tuning.worker, !lab.tuning.latest())) start_tuning(ui, lab);
    ImGui::EndDisabled();
    const std::optional<Tuning>& tuning = lab.tuning.latest();
    if (!tuning) {
        const std::string failure = lab.tuning.worker.failure();
        wrapped_text(failure.empty() ? "It searches for the least change that meets the goals, and confirms it on "
                                       "fresh seeds. Nothing changes until you apply it."
                                     : failure,
                     failure.empty() ? palette::faint : palette::danger);
        return;
    }
    const bool is_current = lab.tuning_revision == ui.document.revision();
    if (tuning->level != lab.tuned_from->pack.level) {
        ImGui::SameLine();
        ImGui::BeginDisabled(!is_current);
        if (tuning->verdict == Tuning::Verdict::reached ? accent_button("Apply") : ImGui::Button("Apply"))
            apply_measured(ui, lab, "Tuner", [&] { return tuning->level; });
        ImGui::EndDisabled();
        tooltip(is_current ? "To this level alone, as one step that can be undone." : "The level has changed since.");
    }
    ImGui::SameLine();
    if (ImGui::Button("Export...")) export_findings(ui, [&] { return findings_of(*lab.tuned_from, *tuning); });
    draw_offer(*tuning);
    draw_remarks(*lab.tuned_from, tuning->remarks);
}

} // namespace

void draw_tuner(UiContext& ui, Lab& lab) {
    const float width = std::min(ui.px(300), ImGui::GetContentRegionAvail().x * 0.31F);
    column("values", width * 0.95F, [&] {
        text("It may change, from and to", palette::faint);
        edit_bounds(ui, lab, lab.tuned, max_tuned_values, false);
    });
    column("goals", width * 1.1F, [&] {
        text("Goals, in % or s", palette::faint);
        edit_goals(ui, lab);
    });
    column("result", 0, [&] { draw_tuning(ui, lab); });
}

} // namespace wd
