#pragma once

#include "editor/ui/app/editor.hpp"

// Opening, saving and the clipboard, with the questions that they may need to ask.
namespace wd {

using Then = std::function<void(Editor&)>;

/// Like `attempt`, for a failure to open or save, which is too grave for the status bar.
bool insist(Editor& editor, const std::string& title, const std::function<void()>& action);

Path folder_to_browse(Editor& editor);

/// Runs `then` once unsaved work is saved or knowingly dropped.
void guard_unsaved(Editor& editor, const Then& then);

void new_level(Editor& editor, LevelFile blank);
LevelFile blank_level();

/// A failure leaves the open level as it was.
void open_file(Editor& editor, const Path& file, bool as_template = false);

void save(Editor& editor, const Then& then = {});
void save_as(Editor& editor, const Then& then = {});
void export_pack(Editor& editor);
void browse_to_open(Editor& editor);

// disk_changes.cpp

/// Reloads what somebody else has written, or asks where that clashes with an edit. Returns whether there was anything.
bool check_disk(Editor& editor);

/// Runs `then` if the user lets it be settled.
void ask_about(Editor& editor, const Conflict& conflict, const Then& then);
void offer_recovery(Editor& editor, const Autosave::Orphan& orphan);

// clipboard.cpp
std::string clipboard_text();
void copy_selection(Editor& editor);
void paste(Editor& editor);
/// Keeps the selection in a file, for the stamp tool.
void name_stamp(Editor& editor);

// scenario_files.cpp
void save_scenario(Editor& editor, const Then& then = {});
void guard_cast(Editor& editor, const Then& then);
/// With its level. Throws an Error, and changes nothing, if either does not open.
void open_scenario_file(Editor& editor, const Path& file);

inline Path stamps_folder() { return user_data_folder() / "stamps"; }

} // namespace wd
