#include "editor/ui/shell/ui_context.hpp"

#include "common/core/error.hpp"

#include <imgui_internal.h>

namespace wd {

bool UiContext::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        status = {error.what(), true};
        return false;
    }
}

void UiContext::preview(const Edit& change) {
    if (!attempt([&] { document.preview(change); })) release_input();
}

void UiContext::release_input() {
    field = {};
    ImGui::ClearActiveID();
    if (on_release_input) on_release_input();
}

Path UiContext::folder_to_browse() {
    if (!is_template && !document.file().empty()) return document.file().parent_path();
    attempt([] { make_folder(user_levels_folder()); });
    return user_levels_folder();
}

} // namespace wd
