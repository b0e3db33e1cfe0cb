#pragma once

#include "editor/ui/app/editor.hpp"

// Opening and saving, with the questions that they may need to ask.
namespace wd {

/// What to do next. A dialog may come first, so it may run in a later frame or never.
using Continuation = std::function<void()>;

/// Runs `then` once unsaved work is saved or knowingly dropped.
void guard_unsaved(Editor& editor, const Continuation& then);

void new_level(Editor& editor, LevelFile blank);
LevelFile blank_level();

/// Takes any kind of file that the editor knows. A failure leaves the open level as it was.
void open_file(Editor& editor, const Path& file, bool as_template = false);
void browse_to_open(Editor& editor);

void save(Editor& editor, const Continuation& then = {});
void save_as(Editor& editor, const Continuation& then = {});
void save_scenario(Editor& editor, const Continuation& then = {});
void export_pack(Editor& editor);

} // namespace wd
