#include "common/core/error.hpp"
#include "common/gfx/widgets.hpp"
#include "editor/plots/charts.hpp"
#include "editor/ui/lab/lab_widgets.hpp"
#include "editor/ui/panels/panels.hpp"

namespace wd {
namespace {

void start_sweep(Editor& editor) {
    Lab& lab = editor.lab;
    lab.shows_ranking = false;
    lab.ranking.worker.stop();
    lab.sweep_revision = editor.document.revision();
    lab.sweep.start([experiment = lab.experiment(editor.document),
                     axes = lab.sweep_axes](Progress& progress, const Background<Study>::Publish& publish) {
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

void start_ranking(Editor& editor) {
    Lab& lab = editor.lab;
    lab.shows_ranking = true;
    lab.sweep.worker.stop();
    lab.ranking_revision = editor.document.revision();
    lab.ranked = lab.experiment(editor.document);
    lab.ranking.start([experiment = *lab.ranked](Progress& progress, const Background<Ranking>::Publish& publish) {
        publish(rank_values(experiment, progress));
    });
}

void draw_sweep_choices(Editor& editor) {
    Lab& lab = editor.lab;
    ImGui::BeginDisabled(lab.sweep_axes.empty() && !lab.sweep.worker.is_busy());
    if (start_button("Sweep", lab.sweep.worker, true)) start_sweep(editor);
    ImGui::EndDisabled();
    ImGui::SameLine();
    if (start_button("Rank", lab.ranking.worker, false)) start_ranking(editor);
    tooltip("Finds the values that move the win rate most.");
    if (lab.shows_ranking ? lab.ranking.latest().has_value() : lab.sweep.latest().has_value()) {
        ImGui::SameLine();
        if (ImGui::Button("Export..."))
            export_findings(editor, [&] {
                return lab.shows_ranking ? findings_of(*lab.ranked, *lab.ranking.latest())
                                         : findings_of(*lab.sweep.latest());
            });
    }
    edit_bounds(editor, lab.sweep_axes, 2, true);
}

/// What is no longer in the level is nowhere on the chart.
std::vector<float> present_values(const Document& document, const Study& study) {
    std::vector<float> values;
    for (const Knob& knob : study.knobs) {
        try {
            values.push_back(find_knob(document.setup(), knob.path).value);
        } catch (const Error&) {
            values.push_back(infinity);
        }
    }
    return values;
}

void draw_study(Editor& editor, const Study& study) {
    Lab& lab = editor.lab;
    const bool is_current = lab.sweep_revision == editor.document.revision();
    auto measure = static_cast<std::uint8_t>(lab.sweep_measure);
    ImGui::SetNextItemWidth(editor.px(150));
    if (word_combo("##measure", measure, measure_titles)) lab.sweep_measure = all_measures[measure];
    ImGui::SameLine();
    text(is_current ? "Click a point to apply it." : "The level has changed since.",
         is_current ? palette::faint : palette::accent);
    draw_remarks(study.experiment, study.remarks);
    const auto clicked = draw_sweep(study, lab.sweep_measure, present_values(editor.document, study));
    if (!clicked || !study.points[*clicked].refusal.empty()) return;
    apply_measured(editor, "Apply a point of the sweep", [&] {
        Experiment experiment = study.experiment;
        if (!is_current) experiment.pack = editor.document.pack();
        return experiment.level_with(study.knobs, study.points[*clicked].values);
    });
    if (is_current) lab.sweep_revision = editor.document.revision();
}

void draw_result(Editor& editor) {
    Lab& lab = editor.lab;
    const Worker& worker = lab.shows_ranking ? lab.ranking.worker : lab.sweep.worker;
    if (!worker.failure().empty()) {
        wrapped_text(worker.failure(), palette::danger);
    } else if (lab.shows_ranking && lab.ranking.latest()) {
        const Ranking& ranking = *lab.ranking.latest();
        if (lab.ranking_revision == editor.document.revision())
            text("Points that team 1 gains when a value rises by a quarter", palette::faint);
        else
            text("The level has changed since.", palette::accent);
        if (const auto row = draw_ranking(ranking)) {
            sweep_value(editor, ranking.influences[*row].knob.path, false);
            start_sweep(editor);
        }
    } else if (!lab.shows_ranking && lab.sweep.latest()) {
        draw_study(editor, *lab.sweep.latest());
    } else {
        wrapped_text(worker.is_busy()
                         ? "Fighting..."
                         : "One value gives a curve, and two give a heat map. Choose them here, or right-click any "
                           "number of the rules or of a turret. Rank finds those that matter most.",
                     palette::faint);
    }
}

} // namespace

void draw_sweeps(Editor& editor) {
    column("choices", editor.px(280), [&] { draw_sweep_choices(editor); });
    column("result", 0, [&] { draw_result(editor); });
}

} // namespace wd
