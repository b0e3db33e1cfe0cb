#include "editor/ui/lab/lab_widgets.hpp"

#include "common/gfx/widgets.hpp"
#include "editor/document/edits.hpp"

#include <fmt/core.h>

namespace wd {

bool link(std::string_view words, Color color, std::string_view help) {
    text(words, color);
    if (!ImGui::IsItemHovered()) return false;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    ImGui::GetWindowDrawList()->AddLine({ImGui::GetItemRectMin().x, ImGui::GetItemRectMax().y}, ImGui::GetItemRectMax(),
                                        rgba(color));
    tooltip(help);
    return ImGui::IsMouseClicked(ImGuiMouseButton_Left);
}

bool start_button(const char* label, Worker& worker, bool is_main) {
    if (!worker.is_busy()) return is_main ? accent_button(label) : ImGui::Button(label);
    const ScopedId id(label);
    if (ImGui::Button(fmt::format("Stop at {:.0f}%###stop", 100 * worker.share_done()).c_str())) worker.stop();
    const Rect box{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    ImGui::GetWindowDrawList()->AddRectFilled({box.low.x, box.high.y - 3},
                                              {box.low.x + box.size().x * worker.share_done(), box.high.y},
                                              rgba(palette::accent));
    return false;
}

void apply_measured(Editor& editor, std::string label, const std::function<Level()>& measured) {
    if (editor.attempt([&] { editor.document.apply(std::move(label), replace_level(measured())); }))
        editor.lab.matchup = {};
}

void draw_remarks(const Experiment& experiment, const Names& remarks) {
    for (const std::string& remark : remarks) wrapped_text(remark, palette::accent);
    for (const Override& change : experiment.changes)
        wrapped_text(fmt::format("Applying also sets {} to {}, as the Fights tab had it.", printable(change.path),
                                 printable(change.value)),
                     palette::accent);
}

void column(const char* id, float width, const std::function<void()>& fill) {
    if (ImGui::BeginChild(id, {width, 0})) fill();
    ImGui::EndChild();
    if (width > 0) ImGui::SameLine(0, ImGui::GetFontSize());
}

} // namespace wd
