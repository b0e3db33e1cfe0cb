#include "editor/ui/shell/dialogs.hpp"

#include "common/gfx/widgets.hpp"

#include <imgui_internal.h>

#include <utility>

namespace wd {

void draw_dialog(UiContext& ui) {
    if (!ui.dialog) return;
    // It is taken out while it runs, since it may open the next.
    Dialog dialog = std::move(*std::exchange(ui.dialog, {}));
    if (!ImGui::IsPopupOpen(dialog.title.c_str())) ImGui::OpenPopup(dialog.title.c_str());
    ImGui::SetNextWindowPos(im(ui.window.size() * Vec2{0.5F, 0.45F}), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(ui.px(dialog.width), ui.window.size().x - 20), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(18), ui.px(14)});
    const bool open =
        ImGui::BeginPopupModal(dialog.title.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    // An idle editor draws no frames for the shade to fade in over.
    ImGui::GetCurrentContext()->DimBgRatio = 1;
    bool done = false;
    if (open) {
        text_in(ui.window.fonts().heading, dialog.title);
        done = dialog.body() || ui.dialog || (dialog.dismissible && ui.window.input().pressed(GLFW_KEY_ESCAPE));
        if (done) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    if (!done) ui.dialog = std::move(dialog);
}

bool default_button(const UiContext& ui, const char* label) {
    // The Enter that opened the dialog is not its answer.
    return accent_button(label) || (ui.window.input().pressed(GLFW_KEY_ENTER) && !ImGui::IsWindowAppearing());
}

void ask(UiContext& ui, std::string title, std::string question, std::vector<Answer> answers) {
    ui.release_input();
    ui.dialog = {std::move(title), 520, [question = std::move(question), answers = std::move(answers), &ui]() {
                     wrapped_text(question);
                     ImGui::Spacing();
                     const Answer* given = nullptr;
                     for (const Answer& answer : answers) {
                         const bool first = &answer == answers.data();
                         if (!first) ImGui::SameLine();
                         if (first ? default_button(ui, answer.label.c_str()) : ImGui::Button(answer.label.c_str()))
                             given = &answer;
                     }
                     if (given != nullptr && given->action) given->action();
                     return given != nullptr;
                 }};
}

bool attempt_or_alert(UiContext& ui, const std::string& title, const std::function<void()>& action) {
    if (ui.attempt(action)) return true;
    ask(ui, title, ui.status.text, {{"OK", {}}});
    return false;
}

} // namespace wd
