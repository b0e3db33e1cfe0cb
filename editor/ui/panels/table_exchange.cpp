#include "common/core/error.hpp"
#include "editor/exchange/table.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/fields.hpp"

namespace wd {
namespace {

void draw_changes(const Editor& editor, const TableImport& result) {
    if (!result.added.empty()) wrapped_text("New rows: " + printable(joined(result.added, ", "), 400), palette::health);
    const float height =
        std::min(editor.px(30 + 21 * static_cast<float>(result.changes.size())), editor.window.size().y * 0.5F);
    if (result.changes.empty() ||
        !ImGui::BeginTable("changes", 4, ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg, {0, height}))
        return;
    for (const char* const heading : {"Row", "Column", "Now", "After"}) ImGui::TableSetupColumn(heading);
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableHeadersRow();
    for (const CellChange& change : result.changes) {
        for (const std::string* const part : {&change.id, &change.key, &change.before, &change.after}) {
            ImGui::TableNextColumn();
            text(printable(*part), part == &change.after ? palette::accent : palette::text);
        }
    }
    ImGui::EndTable();
}

void apply_import(Editor& editor, const std::string& table, const TableImport& result) {
    const Edit change = [=, &editor](Draft& draft) {
        for (const std::string& id : result.added)
            with_table(draft.rules, table, [&](auto& rows) { rows.emplace_back().id = id; });
        for (const CellChange& cell : result.changes)
            set_rule(draft, fmt::format("{}.{}.{}", table, cell.id, cell.key), cell.after,
                     std::ranges::find(result.added, cell.id) != result.added.end() ? Scope::shared : editor.scope);
    };
    if (result.added.empty())
        editor.edit("Import " + table, change);
    else
        edit_rows(editor, "Import " + table, change);
}

} // namespace

void offer_table(Editor& editor, std::string_view csv, const std::string& source_name) {
    editor.let_go();
    editor.document.commit();
    const std::string table = editor.table.name;
    TableImport result = import_table(editor.document.setup().shared(), table, csv, source_name);
    if (result.added.empty() && result.changes.empty()) {
        editor.tell(fmt::format("{} changes nothing in the {}", source_name, table));
        return;
    }
    editor.dialog = {"Changes to the " + table, 560, [table, result = std::move(result)](Editor& live) {
                         draw_changes(live, result);
                         wrapped_text(live.scope == Scope::level ? "Changed values go to this level alone."
                                                                 : "They go to the rule set.",
                                      palette::faint);
                         const bool agreed = default_button(live, "Apply");
                         ImGui::SameLine();
                         if (agreed) apply_import(live, table, result);
                         return ImGui::Button("Cancel") || agreed;
                     }};
}

void browse_for_table(Editor& editor) {
    browse(editor, {"Import the " + editor.table.name, folder_to_browse(editor), {".csv", ".tsv", ".txt"}},
           [](Editor& live, const Path& file) {
               insist(live, "The table is not imported", [&] { offer_table(live, read_file(file), file.string()); });
           });
}

bool paste_cells(Editor& editor, const std::string& block) {
    if (trimmed(block).starts_with('{') || trimmed(block).find_first_of("\t\n") == std::string_view::npos) return false;
    editor.let_go();
    insist(editor, "The cells are not pasted", [&] {
        offer_table(editor, sheet_for_block(editor.table.name, block, editor.table.ids, editor.table.key),
                    "The clipboard");
    });
    return true;
}

void export_table(Editor& editor) {
    browse(editor, {"Export the " + editor.table.name, folder_to_browse(editor), {".csv"}, editor.table.name},
           [](Editor& live, const Path& file) {
               if (insist(live, "The table is not saved",
                          [&] { write_file(file, table_to_csv(live.document.setup().shared(), live.table.name)); }))
                   live.tell("Exported " + file.string());
           });
}

} // namespace wd
