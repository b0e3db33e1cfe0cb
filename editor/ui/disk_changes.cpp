#include "editor/ui/dialogs.hpp"

// What the editor says and asks when its files change behind its back.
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

void ask_about(Editor& editor, const Conflict& conflict, const Then& then) {
    const auto keep = [&](Keep side) {
        return [=](Editor& live) {
            if (live.attempt([&] { live.document.settle(conflict, side); }) && then) then(live);
        };
    };
    const std::string file = printable(conflict.file.string(), 400);
    const std::string details = bullet_list(conflict.details);
    switch (conflict.kind) {
    case Conflict::Kind::edited:
        ask(editor, "Changed on disk",
            conflict.of_rules
                ? fmt::format("{} has changed, in values that you have edited too. The other changes of both sides are "
                              "kept either way.{}",
                              file, details)
                : fmt::format(
                      "{} has changed, and you have unsaved edits. Loading it drops them, which you can undo. If "
                      "you keep them, saving overwrites what changed on disk:{}",
                      file, details),
            {{"Keep my edits", keep(Keep::mine)}, {"Load from disk", keep(Keep::theirs)}});
        editor.dialog->dismissible = false;
        return;
    case Conflict::Kind::undone:
        ask(editor, "Take back somebody else's change?",
            fmt::format("{} was changed outside the editor, and you have undone that here.{}", file, details),
            {{"Cancel", {}}, {"Save mine over it", keep(Keep::mine)}, {"Load from disk", keep(Keep::theirs)}});
        return;
    case Conflict::Kind::unreadable:
        ask(editor, "Replace a file that does not open?",
            fmt::format("{}\n\nIt may hold somebody's work, which saving would destroy.",
                        printable(conflict.details.front(), 600)),
            {{"Cancel", {}}, {"Replace it", keep(Keep::mine)}});
        return;
    case Conflict::Kind::deleted:
        ask(editor, "The rule set is gone", fmt::format("{} was deleted, and the editor may have the last copy.", file),
            {{"Write it back", keep(Keep::mine)}, {"Cancel", {}}});
    }
}

bool check_disk(Editor& editor) {
    // A question would cut the value short, and the Enter that ends it would answer what nobody has read.
    if (editor.field.has_typed && ImGui::GetIO().WantTextInput) return false;

    const bool was_troubled = !editor.document.disk_problems().empty();
    Document::News news;
    if (!editor.attempt([&] { news = editor.document.sync_with_disk(); })) return true;
    if (news.reloaded) {
        editor.let_go();
        editor.tell("Reloaded, because it changed on disk. Undo brings back what was here.");
    }
    if (const std::vector<Problem> problems = editor.document.disk_problems(); news.any && !problems.empty()) {
        editor.notice = describe(problems.front());
        editor.notice_is_error = true;
    } else if (was_troubled && problems.empty() && !news.reloaded) {
        editor.tell("The files on disk are whole again.");
    }
    for (const Conflict& conflict : editor.document.conflicts(editor.document.file()))
        if (conflict.kind == Conflict::Kind::edited && !editor.dialog) ask_about(editor, conflict, {});
    return news.any || editor.dialog;
}

void offer_recovery(Editor& editor, const Autosave::Orphan& orphan) {
    const auto recover = [orphan](Editor& live) {
        insist(live, "The work is not recovered", [&] {
            live.open(Autosave::recover(orphan), is_shipped(orphan.original));
            live.cast = Autosave::recover_cast(orphan);
            live.autosave.update(live.document, live.cast);
            Autosave::forget(orphan);
        });
    };
    const std::string name = orphan.original.empty() ? "a new level" : printable(orphan.original.string(), 400);
    ask(editor, "Recover unsaved work?", fmt::format("The editor stopped while {} had unsaved changes.", name),
        {{"Recover", recover}, {"Not now", {}}, {"Discard them", [orphan](Editor&) { Autosave::forget(orphan); }}});
}

} // namespace wd
