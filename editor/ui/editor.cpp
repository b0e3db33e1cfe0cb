#include "editor/ui/editor.hpp"

#include "common/core/error.hpp"

#include <imgui_internal.h>

namespace wd {

bool Editor::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        notice = error.what();
        notice_is_error = true;
        return false;
    }
}

void Editor::let_go() {
    drag = nullptr;
    field = {};
    options.lane.clear();
    ImGui::ClearActiveID();
}

void Editor::use_tool(Tool chosen) {
    let_go();
    document.commit();
    // Or the inspector would show the last object as if it were the next one.
    if (chosen != tool && chosen != Tool::select && chosen != Tool::ruler && chosen != Tool::sight) document.select({});
    tool = chosen;
}

void Editor::open(Document opened, bool as_template) {
    let_go();
    autosave.discard();
    document = std::move(opened);
    is_template = as_template;
    if (!as_template && !document.file().empty()) settings.remember(document.file());
    to_frame = document.level().bounds();
    scope = Scope::level;
    preview.stop();
    tell("");
}

} // namespace wd
