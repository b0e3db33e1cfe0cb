#pragma once

#include "editor/ui/shell/ui_context.hpp"

// Modal dialogs. There is one at a time, and its body runs in each frame until it is done.
namespace wd {

void draw_dialog(UiContext& ui);

/// The button that Enter presses too.
bool default_button(const UiContext& ui, const char* label);

struct Answer {
    std::string label;
    std::function<void()> action;
};

/// The first answer is the one that Enter gives.
void ask(UiContext& ui, std::string title, std::string question, std::vector<Answer> answers);

/// Like `UiContext::attempt`, for a failure to open or save, which is too grave for the status bar.
bool attempt_or_alert(UiContext& ui, const std::string& title, const std::function<void()>& action);

} // namespace wd
