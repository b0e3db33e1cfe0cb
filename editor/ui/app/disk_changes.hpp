#pragma once

#include "editor/ui/app/editor.hpp"

// What the editor says and asks when its files change behind its back, or it finds work from a crash.
namespace wd {

/// Reloads what somebody else has written, or asks where that clashes with an edit. Returns whether there was anything.
bool check_disk(UiContext& ui);

/// Runs `then` if the user lets it be resolved.
void ask_about(UiContext& ui, const Conflict& conflict, const std::function<void()>& then);

void offer_recovery(Editor& editor, const Autosave::Orphan& orphan);

} // namespace wd
