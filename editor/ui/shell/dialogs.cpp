#include "editor/ui/shell/dialogs.hpp"

#include "common/gfx/widgets.hpp"

#include <imgui_internal.h>

#include <utility>

namespace wd {

void draw_dialog(Editor& editor) {
    if (!editor.dialog) return;
    // It is taken out while it runs, since it may open the next.
    Dialog dialog = std::move(*std::exchange(editor.dialog, {}));
    if (!ImGui::IsPopupOpen(dialog.title.c_str())) ImGui::OpenPopup(dialog.title.c_str());
    ImGui::SetNextWindowPos(im(editor.window.size() * Vec2{0.5F, 0.45F}), ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(editor.px(dialog.width), editor.window.size().x - 20), 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {editor.px(18), editor.px(14)});
    const bool open =
        ImGui::BeginPopupModal(dialog.title.c_str(), nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    // An idle editor draws no frames for the shade to fade in over.
    ImGui::GetCurrentContext()->DimBgRatio = 1;
    bool done = false;
    if (open) {
        text_in(editor.window.fonts().heading, dialog.title);
        done = dialog.body(editor) || editor.dialog ||
               (dialog.dismissible && editor.window.input().pressed(GLFW_KEY_ESCAPE));
        if (done) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    if (!done) editor.dialog = std::move(dialog);
}

bool default_button(const Editor& editor, const char* label) {
    // The Enter that opened the dialog is not its answer.
    return accent_button(label) || (editor.window.input().pressed(GLFW_KEY_ENTER) && !ImGui::IsWindowAppearing());
}

void ask(Editor& editor, std::string title, std::string question, std::vector<Answer> answers) {
    editor.let_go();
    editor.dialog = {
        std::move(title), 520, [question = std::move(question), answers = std::move(answers)](Editor& live) {
            wrapped_text(question);
            ImGui::Spacing();
            const Answer* given = nullptr;
            for (const Answer& answer : answers) {
                const bool first = &answer == answers.data();
                if (!first) ImGui::SameLine();
                if (first ? default_button(live, answer.label.c_str()) : ImGui::Button(answer.label.c_str()))
                    given = &answer;
            }
            if (given != nullptr && given->action) given->action(live);
            return given != nullptr;
        }};
}

} // namespace wd
