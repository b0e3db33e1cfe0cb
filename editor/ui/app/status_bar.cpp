#include "common/gfx/widgets.hpp"
#include "editor/ui/app/hosting.hpp"
#include "editor/ui/shell/icons.hpp"
#include "editor/ui/panels/panels.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <fmt/core.h>

namespace wd {

void draw_status_bar(Editor& editor) {
    const Document& document = editor.document;
    std::string figures = editor.cursor ? fmt::format("{:.0f}, {:.0f}     ", editor.cursor->x, editor.cursor->y) : "";
    if (const Hosting* const hosting = editor.hosting.get())
        figures = fmt::format("{} UDP port {}, {} playing{}     {}", icon::globe, hosting->server()->port(),
                              hosting->glimpse().players, hosting->is_held_back() ? ", edits held back" : "", figures);
    if (!document.selection().empty()) figures += fmt::format("{} of ", document.selection().size());
    figures += fmt::format("{} objects     {:.0f}%     ", count_objects(document.level()), editor.camera.scale * 100);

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
    ImGui::PushClipRect(im(corner), im(corner + Vec2{right - editor.px(16), ImGui::GetWindowHeight()}), true);
    if (editor.notice.empty())
        text(info_of(editor.tool).help, palette::faint);
    else
        text(editor.notice.substr(0, editor.notice.find('\n')),
             editor.notice_is_error ? palette::danger : palette::text);
    ImGui::PopClipRect();
    tooltip(editor.notice);
    ImGui::SameLine(right);
    text(figures, palette::faint);
    ImGui::SameLine(0, 0);
    text(verdict, color);
    tooltip(problems.empty() ? "The level has no problems." : describe(problems.front()));
}

} // namespace wd
