#include "editor/ui/app/disk_changes.hpp"

#include "editor/ui/shell/dialogs.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

std::string bullet_list(const Names& lines) {
    constexpr std::size_t most_shown = 10;
    std::string list = "\n";
    for (const std::string& line : std::span(lines).first(std::min(lines.size(), most_shown)))
        list += "\n    " + printable(line, 400);
    return lines.size() > most_shown ? fmt::format("{}\n    and {} more", list, lines.size() - most_shown) : list;
}

} // namespace

void ask_about(UiContext& ui, const Conflict& conflict, const std::function<void()>& then) {
    const auto keep = [&](Keep side) {
        return [=, &ui] {
            if (ui.attempt([&] { ui.document.resolve_conflict(conflict, side); }) && then) then();
        };
    };
    const std::string file = printable(conflict.file.string(), 400);
    const std::string details = bullet_list(conflict.details);
    switch (conflict.kind) {
    case Conflict::Kind::edited:
        ask(ui, "Changed on disk",
            conflict.of_rules
                ? fmt::format("{} has changed, in values that you have edited too. The other changes of both sides are "
                              "kept either way.{}",
                              file, details)
                : fmt::format(
                      "{} has changed, and you have unsaved edits. Loading it drops them, which you can undo. If "
                      "you keep them, saving overwrites what changed on disk:{}",
                      file, details),
            {{"Keep my edits", keep(Keep::mine)}, {"Load from disk", keep(Keep::theirs)}});
        ui.dialog->dismissible = false;
        return;
    case Conflict::Kind::undone:
        ask(ui, "Take back somebody else's change?",
            fmt::format("{} was changed outside the editor, and you have undone that here.{}", file, details),
            {{"Cancel", {}}, {"Save mine over it", keep(Keep::mine)}, {"Load from disk", keep(Keep::theirs)}});
        return;
    case Conflict::Kind::unreadable:
        ask(ui, "Replace a file that does not open?",
            fmt::format("{}\n\nIt may hold somebody's work, which saving would destroy.",
                        printable(conflict.details.front(), 600)),
            {{"Cancel", {}}, {"Replace it", keep(Keep::mine)}});
        return;
    case Conflict::Kind::deleted:
        ask(ui, "The rule set is gone", fmt::format("{} was deleted, and the editor may have the last copy.", file),
            {{"Write it back", keep(Keep::mine)}, {"Cancel", {}}});
    }
}

bool check_disk(UiContext& ui) {
    // A question would cut the value short, and the Enter that ends it would answer what nobody has read.
    if (ui.field.has_typed && ImGui::GetIO().WantTextInput) return false;

    const bool was_troubled = !ui.document.disk_problems().empty();
    Document::SyncResult news;
    if (!ui.attempt([&] { news = ui.document.sync_with_disk(); })) return true;
    if (news.reloaded) {
        ui.release_input();
        ui.tell("Reloaded, because it changed on disk. Undo brings back what was here.");
    }
    if (const std::vector<Problem> problems = ui.document.disk_problems(); news.any && !problems.empty()) {
        ui.status = {describe(problems.front()), true};
    } else if (was_troubled && problems.empty() && !news.reloaded) {
        ui.tell("The files on disk are whole again.");
    }
    for (const Conflict& conflict : ui.document.conflicts(ui.document.file()))
        if (conflict.kind == Conflict::Kind::edited && !ui.dialog) ask_about(ui, conflict, {});
    return news.any || ui.dialog;
}

void offer_recovery(Editor& editor, const Autosave::Orphan& orphan) {
    const auto recover = [orphan, &editor] {
        attempt_or_alert(editor.ui, "The work is not recovered", [&] {
            editor.open(Autosave::recover(orphan), is_shipped(orphan.original));
            editor.autosave.update(editor.document);
            Autosave::forget(orphan);
        });
    };
    const std::string name = orphan.original.empty() ? "a new level" : printable(orphan.original.string(), 400);
    ask(editor.ui, "Recover unsaved work?", fmt::format("The editor stopped while {} had unsaved changes.", name),
        {{"Recover", recover}, {"Not now", {}}, {"Discard them", [orphan] { Autosave::forget(orphan); }}});
}

} // namespace wd
