#include "common/gfx/widgets.hpp"
#include "editor/ui/icons.hpp"
#include "editor/ui/panels.hpp"

#include <fmt/core.h>

// The problems and the history.
namespace wd {
namespace {

void draw_list(std::size_t count, const std::function<void(std::size_t)>& draw_line) {
    ImGui::BeginChild("list");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const ScopedId id(index);
            draw_line(index);
        }
    }
    ImGui::EndChild();
}

} // namespace

void draw_problems(Editor& editor) {
    const std::vector<Problem>& problems = editor.document.problems();
    if (problems.empty()) text(fmt::format("{}  The level is ready to play.", icon::check), palette::health);
    std::optional<Problem> chosen;
    draw_list(problems.size(), [&](std::size_t index) {
        const Problem& problem = problems[index];
        const bool is_error = problem.severity == Severity::error;
        const std::string line =
            fmt::format("{}  {}: {}", is_error ? icon::error : icon::warning, problem.where, problem.message);
        if (plain_selectable(line, false, is_error ? palette::danger : palette::accent)) chosen = problem;
    });
    if (!chosen) return;
    editor.document.select({});
    each_list(
        [&](ObjectKind kind, std::string_view key, const auto&) {
            if (key == chosen->list) go_to_object(editor, {kind, static_cast<std::uint32_t>(chosen->index)});
        },
        editor.document.level());
}

void draw_history(Editor& editor) {
    Document& document = editor.document;
    std::optional<std::size_t> chosen;
    // The newest is on top, where it needs no scrolling.
    draw_list(document.history().size() + 1, [&](std::size_t line) {
        const std::size_t position = document.history().size() - line;
        const std::string label =
            position == 0 ? "As it was opened" : printable(document.history()[position - 1].label);
        if (plain_selectable(label, position == document.position(),
                             position <= document.position() ? palette::text : palette::faint))
            chosen = position;
    });
    if (chosen) document.go_to(*chosen);
}

} // namespace wd
