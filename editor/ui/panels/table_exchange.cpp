#include "editor/ui/panels/table_exchange.hpp"

#include "common/core/error.hpp"
#include "editor/exchange/table.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/file_browser.hpp"

namespace wd {
namespace {

void draw_changes(const UiContext& ui, const TableImport& result) {
    if (!result.added.empty()) wrapped_text("New rows: " + printable(joined(result.added, ", "), 400), palette::health);
    const float height =
        std::min(ui.px(30 + 21 * static_cast<float>(result.changes.size())), ui.window.size().y * 0.5F);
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

void apply_import(UiContext& ui, TableFocus& focus, const std::string& table, const TableImport& result) {
    const Edit change = [=, &focus](Draft& draft) {
        for (const std::string& id : result.added)
            with_table(draft.rules, table, [&](auto& rows) { rows.emplace_back().id = id; });
        for (const CellChange& cell : result.changes)
            set_rule(draft, fmt::format("{}.{}.{}", table, cell.id, cell.key), cell.after,
                     std::ranges::find(result.added, cell.id) != result.added.end() ? RuleScope::shared : focus.scope);
    };
    if (result.added.empty())
        ui.edit(change, "Import");
    else
        edit_rows(ui, focus, change, "Import");
}

} // namespace

void offer_table(UiContext& ui, TableFocus& focus, std::string_view csv, const std::string& source_name) {
    ui.release_input();
    ui.document.commit();
    const std::string table = focus.name;
    TableImport result = import_table(ui.document.setup().shared(), table, csv, source_name);
    if (result.added.empty() && result.changes.empty()) {
        ui.tell(fmt::format("{} changes nothing in the {}", source_name, table));
        return;
    }
    ui.dialog = {"Changes to the " + table, 560, [table, result = std::move(result), &ui, &focus] {
                     draw_changes(ui, result);
                     wrapped_text(focus.scope == RuleScope::level ? "Changed values go to this level alone."
                                                                  : "They go to the rule set.",
                                  palette::faint);
                     const bool agreed = default_button(ui, "Apply");
                     ImGui::SameLine();
                     if (agreed) apply_import(ui, focus, table, result);
                     return ImGui::Button("Cancel") || agreed;
                 }};
}

void browse_for_table(UiContext& ui, TableFocus& focus) {
    browse(ui, {"Import the " + focus.name, ui.folder_to_browse(), {".csv", ".tsv", ".txt"}},
           [&ui, &focus](const Path& file) {
               attempt_or_alert(ui, "The table is not imported",
                                [&] { offer_table(ui, focus, read_file(file), file.string()); });
           });
}

bool paste_cells(UiContext& ui, TableFocus& focus, const std::string& block) {
    if (trimmed(block).starts_with('{') || trimmed(block).find_first_of("\t\n") == std::string_view::npos) return false;
    ui.release_input();
    attempt_or_alert(ui, "The cells are not pasted", [&] {
        offer_table(ui, focus, sheet_for_block(focus.name, block, focus.ids, focus.key), "The clipboard");
    });
    return true;
}

void export_table(UiContext& ui, const TableFocus& focus) {
    browse(ui, {"Export the " + focus.name, ui.folder_to_browse(), {".csv"}, focus.name},
           [&ui, &focus](const Path& file) {
               if (attempt_or_alert(ui, "The table is not saved",
                                    [&] { write_file(file, table_to_csv(ui.document.setup().shared(), focus.name)); }))
                   ui.tell("Exported " + file.string());
           });
}

} // namespace wd
