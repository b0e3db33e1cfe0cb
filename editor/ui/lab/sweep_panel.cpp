#include "common/core/error.hpp"
#include "common/gfx/widgets.hpp"
#include "editor/plots/charts.hpp"
#include "editor/ui/lab/lab_panels.hpp"
#include "editor/ui/lab/lab_widgets.hpp"
#include "editor/ui/lab/parameter_picker.hpp"

namespace wd {
namespace {

void start_sweep(UiContext& ui, Lab& lab) {
    lab.shows_ranking = false;
    lab.ranking.worker.stop();
    lab.sweep_revision = ui.document.revision();
    lab.sweep.start([experiment = lab.experiment(), axes = lab.sweep_axes](Progress& progress,
                                                                           const Background<Study>::Publish& publish) {
        Study study(experiment, axes);
        auto published = std::chrono::steady_clock::time_point{};
        const auto publish_now_and_then = [&](std::size_t /*point*/) {
            if (std::chrono::steady_clock::now() - published < std::chrono::milliseconds(150)) return;
            publish(study);
            published = std::chrono::steady_clock::now();
        };
        // The whole shape shows early, and then sharpens.
        for (const int part : {16, 4, 1})
            study.run(std::max(experiment.batch.fights / part, 2), {}, progress, publish_now_and_then);
        publish(std::move(study));
    });
}

void start_ranking(UiContext& ui, Lab& lab) {
    lab.shows_ranking = true;
    lab.sweep.worker.stop();
    lab.ranking_revision = ui.document.revision();
    lab.ranked = lab.experiment();
    lab.ranking.start([experiment = *lab.ranked](Progress& progress, const Background<Ranking>::Publish& publish) {
        publish(rank_values(experiment, progress));
    });
}

void draw_sweep_choices(UiContext& ui, Lab& lab) {
    ImGui::BeginDisabled(lab.sweep_axes.empty() && !lab.sweep.worker.is_busy());
    if (start_button("Sweep", lab.sweep.worker, true)) start_sweep(ui, lab);
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (start_button("Rank", lab.ranking.worker, false)) start_ranking(ui, lab);
    tooltip("Finds the values that move the win rate most.");
    if (lab.shows_ranking ? lab.ranking.latest().has_value() : lab.sweep.latest().has_value()) {
        ImGui::SameLine();
        if (ImGui::Button("Export..."))
            export_findings(ui, [&] {
                return lab.shows_ranking ? findings_of(*lab.ranked, *lab.ranking.latest())
                                         : findings_of(*lab.sweep.latest());
            });
    }
    edit_bounds(ui, lab, lab.sweep_axes, 2, true);
}

/// The same value in the level as it is now, where its object may have another index. Throws an Error if that is gone.
Parameter present_parameter(const Document& document, const Study& study, Parameter parameter) {
    std::optional<std::string> path = follow_path(parameter.path, study.experiment.pack.level, document.level());
    if (!path) fail("{}: that object has been deleted since the sweep", printable(parameter.path));
    parameter.path = std::move(*path);
    return parameter;
}

/// What is no longer in the level is nowhere on the chart.
std::vector<float> present_values(const Document& document, const Study& study) {
    std::vector<float> values;
    for (const Parameter& parameter : study.parameters) {
        try {
            values.push_back(
                find_parameter(document.setup(), present_parameter(document, study, parameter).path).value);
        } catch (const Error&) {
            values.push_back(infinity);
        }
    }
    return values;
}

void draw_study(UiContext& ui, Lab& lab, const Study& study) {
    const bool is_current = lab.sweep_revision == ui.document.revision();
    auto measure = static_cast<std::uint8_t>(lab.sweep_measure);
    ImGui::SetNextItemWidth(ui.px(150));
    if (word_combo("##measure", measure, measure_titles)) lab.sweep_measure = all_measures[measure];
    ImGui::SameLine();
    text(is_current ? "Click a point to apply it." : "The level has changed since.",
         is_current ? palette::faint : palette::accent);
    draw_remarks(study.experiment, study.remarks);
    const auto clicked =
        draw_chart(sweep_chart(study, lab.sweep_measure, present_values(ui.document, study)), "Click to apply it.");
    if (!clicked || !study.points[*clicked].refusal.empty()) return;
    apply_measured(ui, lab, "Sweep", [&] {
        Experiment experiment = study.experiment;
        if (!is_current) experiment.pack = ui.document.pack();
        std::vector<Parameter> parameters = study.parameters;
        for (Parameter& parameter : parameters) parameter = present_parameter(ui.document, study, parameter);
        return experiment.level_with(parameters, study.points[*clicked].values);
    });
    if (is_current) lab.sweep_revision = ui.document.revision();
}

void draw_result(UiContext& ui, Lab& lab) {
    const Worker& worker = lab.shows_ranking ? lab.ranking.worker : lab.sweep.worker;
    if (!worker.failure().empty()) {
        wrapped_text(worker.failure(), palette::danger);
    } else if (lab.shows_ranking && lab.ranking.latest()) {
        const Ranking& ranking = *lab.ranking.latest();
        if (lab.ranking_revision == ui.document.revision())
            text("Points that team 1 gains when a value rises by a quarter", palette::faint);
        else
            text("The level has changed since.", palette::accent);
        if (const auto row = draw_chart(ranking_chart(ranking), "Click to sweep it.")) {
            sweep_value(ui, lab, ranking.influences[*row].parameter.path, false);
            start_sweep(ui, lab);
        }
    } else if (!lab.shows_ranking && lab.sweep.latest()) {
        draw_study(ui, lab, *lab.sweep.latest());
    } else {
        wrapped_text(worker.is_busy()
                         ? "Fighting..."
                         : "One value gives a curve, and two give a heat map. Choose them here, or right-click any "
                           "number of the rules or of a turret. Rank finds those that matter most.",
                     palette::faint);
    }
}

} // namespace

void draw_sweeps(UiContext& ui, Lab& lab) {
    column("choices", ui.px(280), [&] { draw_sweep_choices(ui, lab); });
    column("result", 0, [&] { draw_result(ui, lab); });
}

} // namespace wd
