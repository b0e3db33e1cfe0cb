#include "common/gfx/widgets.hpp"
#include "editor/ui/shell/actions.hpp"
#include "editor/ui/shell/dialogs.hpp"

#include <imgui_stdlib.h>

namespace wd {
namespace {

std::vector<const Action*> matching(const Editor& editor, const std::string& typed) {
    std::vector<const Action*> found;
    for (const Action& action : all_actions()) {
        if (action.is_enabled(editor) && matches_search(action.menu + (" " + action.name), typed))
            found.push_back(&action);
    }
    std::ranges::stable_partition(
        found, [&](const Action* action) { return lower_case(action->name).starts_with(lower_case(typed)); });
    return found;
}

} // namespace

void show_command_palette(Editor& editor) {
    editor.dialog = {
        "Commands", 520, [typed = std::string(), current = 0](Editor& live) mutable {
            if (!ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left)) ImGui::SetKeyboardFocusHere();
            ImGui::SetNextItemWidth(-1);
            if (ImGui::InputTextWithHint("##typed", "Type a command's name", &typed)) current = 0;
            const std::vector<const Action*> found = matching(live, typed);
            const int before = current;
            for (const KeyPress& press : live.window.input().presses)
                current += static_cast<int>(press.key == GLFW_KEY_DOWN) - static_cast<int>(press.key == GLFW_KEY_UP);
            current = bounded(current, 0, static_cast<int>(found.size()) - 1);

            const Action* chosen =
                live.window.input().pressed(GLFW_KEY_ENTER) && !found.empty() ? found[current] : nullptr;
            ImGui::BeginChild("found", {0, std::min(live.px(300), live.window.size().y * 0.5F)});
            for (int index = 0; index < std::ssize(found); ++index) {
                const Action& action = *found[index];
                const ScopedId id(index);
                if (plain_selectable(action.menu + (":  " + action.name), index == current)) chosen = &action;
                if (index == current && current != before) ImGui::SetScrollHereY();
                const std::string keys = describe(action.shortcut);
                ImGui::SameLine(ImGui::GetContentRegionMax().x - ImGui::CalcTextSize(keys.c_str()).x - live.px(6));
                text(keys, palette::faint);
            }
            ImGui::EndChild();
            if (chosen != nullptr) chosen->run(live);
            return chosen != nullptr;
        }};
}

} // namespace wd
