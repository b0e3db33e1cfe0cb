#include "editor/ui/app/status_bar.hpp"

#include "common/gfx/widgets.hpp"
#include "editor/ui/shell/icons.hpp"

#include <fmt/core.h>

namespace wd {

void draw_status_bar(const UiContext& ui, const Viewport& viewport, const Hosting* hosting) {
    const Document& document = ui.document;
    std::string figures =
        viewport.cursor() ? fmt::format("{:.0f}, {:.0f}     ", viewport.cursor()->x, viewport.cursor()->y) : "";
    if (hosting != nullptr)
        figures =
            fmt::format("{} UDP port {}, {} playing{}     {}", icon::globe, hosting->server()->port(),
                        hosting->match_status().players, hosting->is_held_back() ? ", edits held back" : "", figures);
    if (!document.selection().empty()) figures += fmt::format("{} of ", document.selection().size());
    figures +=
        fmt::format("{} objects     {:.0f}%     ", count_objects(document.level()), viewport.camera().scale * 100);

    const std::vector<Problem>& problems = document.problems();
    const bool unplayable = has_error(problems);
    std::string verdict = fmt::format("{} {}", unplayable ? icon::error : icon::warning, problems.size());
    Color color = unplayable ? palette::danger : palette::accent;
    if (problems.empty()) {
        verdict = icon::check;
        color = palette::health;
    }

    const float right = ImGui::GetContentRegionMax().x - ImGui::CalcTextSize((figures + verdict).c_str()).x;
    const Vec2 corner = vec(ImGui::GetWindowPos());
    ImGui::PushClipRect(im(corner), im(corner + Vec2{right - ui.px(16), ImGui::GetWindowHeight()}), true);
    if (ui.status.text.empty())
        text(viewport.tools().current().info.help, palette::faint);
    else
        text(ui.status.text.substr(0, ui.status.text.find('\n')), ui.status.is_error ? palette::danger : palette::text);
    ImGui::PopClipRect();
    tooltip(ui.status.text);
    ImGui::SameLine(right);
    text(figures, palette::faint);
    ImGui::SameLine(0, 0);
    text(verdict, color);
    tooltip(problems.empty() ? "The level has no problems." : describe(problems.front()));
}

} // namespace wd
