#pragma once

#include "common/gfx/window.hpp"
#include "editor/document/document.hpp"
#include "editor/ui/shell/actions.hpp"

namespace wd {

struct Dialog {
    std::string title;
    float width = 460;
    std::function<bool()> body; ///< Draws it, and returns true when it is done.
    bool dismissible = true;    ///< Escape closes it.
};

/// The field that is being typed in or dragged.
struct ActiveField {
    ImGuiID id = 0;
    std::string typed;
    bool has_typed = false;
    std::string error;
    std::function<void()> on_done; ///< For a text that has changed, and counts only once the typing ends.
    std::optional<float> drag_from;
    bool dragging = false;
};

/// The message in the status bar.
struct StatusMessage {
    std::string text;
    bool is_error = false;
};

/// What any panel, tool or dialog needs in order to edit the document and to speak to the user.
struct UiContext {
    Window& window;
    Document& document;
    bool is_template = false; ///< Saving asks for a new name, so that a shipped level stays as it is.

    std::vector<Action> actions;
    std::optional<Dialog> dialog;
    ActiveField field;
    StatusMessage status;
    float units_per_pixel = 1;              ///< In the viewport. Dragging a coordinate's field goes at this rate.
    std::function<void()> on_release_input; ///< For input that is held elsewhere, such as a drag in the viewport.

    void tell(std::string message) { status = {std::move(message)}; }

    /// If the action throws an Error, it shows that in the status bar. Returns whether it worked.
    bool attempt(const std::function<void()>& action);

    /// One step of the history.
    bool edit(const Edit& change, std::string_view cause = {}) {
        return attempt([&] { document.apply(change, cause); });
    }

    /// One frame of a drag, which ends if the edit is refused.
    void preview(const Edit& change);

    /// Ends whatever is being dragged or typed in. What it has done so far stays.
    void release_input();

    /// Where a file dialog starts.
    Path folder_to_browse();

    /// Pixels at the interface's scale.
    float px(float pixels) const { return pixels * window.scale(); }
};

} // namespace wd
