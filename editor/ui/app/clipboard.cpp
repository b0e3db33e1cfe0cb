#include "common/content/json.hpp"
#include "editor/document/edits.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/app/files.hpp"

#include <fmt/core.h>

namespace wd {

void copy_selection(Editor& editor) {
    ImGui::SetClipboardText(to_json(extract(editor.document.level(), editor.document.selection())).c_str());
    editor.tell(fmt::format("Copied {} objects", editor.document.selection().size()));
}

std::string clipboard_text() {
    const char* const text = ImGui::GetClipboardText();
    return text != nullptr ? text : "";
}

void paste(Editor& editor) {
    const std::string pasted = clipboard_text();
    if (paste_cells(editor, pasted)) return;
    editor.use_tool(Tool::select);
    editor.edit("Paste", [&](Draft& draft) {
        const auto group = from_json<Level>(pasted, "The clipboard holds no objects");
        const Vec2 offset = editor.cursor.value_or(editor.camera.centre) - centre_of(group, draft.setup);
        add_objects(draft, group, {std::round(offset.x), std::round(offset.y)});
    });
}

void name_stamp(Editor& editor) {
    if (!editor.attempt([] { make_folder(stamps_folder()); })) return;
    browse(editor, {"Save as a stamp", stamps_folder(), {level_ending}, "stamp"}, [](Editor& live, const Path& file) {
        live.attempt([&] {
            const Level group = extract(live.document.level(), live.document.selection());
            save_level({{group, {}}}, file);
            live.options.stamp = group;
            live.options.stamp_name = short_name(file);
            live.use_tool(Tool::stamp);
        });
    });
}

} // namespace wd
