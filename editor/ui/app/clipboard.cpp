#include "editor/ui/app/clipboard.hpp"

#include "common/content/json.hpp"
#include "editor/document/edits.hpp"
#include "editor/ui/panels/table_exchange.hpp"
#include "editor/ui/shell/file_browser.hpp"

#include <fmt/core.h>

namespace wd {

void copy_selection(UiContext& ui) {
    ImGui::SetClipboardText(to_json(extract(ui.document.level(), ui.document.selection())).c_str());
    const std::size_t count = ui.document.selection().size();
    ui.tell(fmt::format("Copied {} object{}", count, count == 1 ? "" : "s"));
}

std::string clipboard_text() {
    const char* const text = ImGui::GetClipboardText();
    return text != nullptr ? text : "";
}

void paste(Editor& editor) {
    const std::string pasted = clipboard_text();
    if (paste_cells(editor.ui, editor.tables.focus, pasted)) return;
    editor.viewport.tools().use_select();
    editor.ui.edit([&](Draft& draft) {
        const auto group = from_json<Level>(pasted, "The clipboard holds no objects");
        const Vec2 offset = editor.viewport.cursor_or_centre() - centre_of(group, draft.setup);
        add_objects(draft, group, {std::round(offset.x), std::round(offset.y)});
    });
}

void save_stamp(UiContext& ui, Toolbox& tools) {
    if (!ui.attempt([] { make_folder(stamps_folder()); })) return;
    browse(ui, {"Save as a stamp", stamps_folder(), {level_ending}, "stamp"}, [&ui, &tools](const Path& file) {
        ui.attempt([&] {
            const Level group = extract(ui.document.level(), ui.document.selection());
            save_level({{group, {}}}, file);
            tools.context.options.stamp = group;
            tools.context.options.stamp_name = short_name(file);
            tools.use("Stamp");
        });
    });
}

} // namespace wd
