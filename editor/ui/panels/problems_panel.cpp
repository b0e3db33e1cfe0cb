#include "editor/ui/panels/problems_panel.hpp"

#include "common/gfx/widgets.hpp"
#include "editor/ui/shell/icons.hpp"

#include <fmt/core.h>

namespace wd {

void draw_problems(Document& document, Viewport& viewport) {
    const std::vector<Problem>& problems = document.problems();
    if (problems.empty()) text(fmt::format("{}  The level is ready to play.", icon::check), palette::health);
    std::optional<Problem> chosen;
    long_list(problems.size(), [&](std::size_t index) {
        const Problem& problem = problems[index];
        const bool is_error = problem.severity == Severity::error;
        const std::string line =
            fmt::format("{}  {}: {}", is_error ? icon::error : icon::warning, problem.where, problem.message);
        if (plain_selectable(line, false, is_error ? palette::danger : palette::accent)) chosen = problem;
    });
    if (!chosen) return;
    document.select({});
    each_list(
        [&](ObjectKind kind, std::string_view key, const auto&) {
            if (key == chosen->list) viewport.go_to({kind, static_cast<std::uint32_t>(chosen->index)});
        },
        document.level());
}

} // namespace wd
