#pragma once

#include "common/gfx/camera.hpp"
#include "common/gfx/window.hpp"
#include "editor/document/autosave.hpp"
#include "editor/document/cast.hpp"
#include "editor/document/planting.hpp"
#include "editor/document/rule_edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/lab.hpp"
#include "editor/ui/preview.hpp"
#include "editor/ui/settings.hpp"

namespace wd {

struct Editor;
class Hosting;

enum class Tool : std::uint8_t {
    select,
    tree,
    rock,
    spawn_zone,
    turret,
    lane,
    core,
    camp,
    brush,
    eraser,
    line,
    stamp,
    paint,
    decorate,
    ruler,
    sight,
    cast
};

/// Which team a new object joins.
enum class Side : std::uint8_t { by_place, one, two, neutral };

constexpr std::array<std::string_view, 4> words_of(Side /*unused*/) {
    return {"by its place", "team 1", "team 2", "neutral"};
}

struct ToolOptions {
    Side side = Side::by_place;
    std::string turret_type;
    std::string camp_type;
    Brush brush;
    Soil soil = Soil::dirt;
    float paint_radius = 50;
    Ornament ornament = Ornament::flowers;
    Level stamp;
    std::string stamp_name;
    float sight_zoom = 5;
    std::optional<Vec2> sight_spot;
    std::optional<Rect> ruler; ///< From `low` to `high`, in any direction.
    std::vector<Vec2> lane;    ///< The one being laid.
};

/// The mouse during a drag in the viewport.
struct Pointer {
    Vec2 at;
    bool moved; ///< Since the frame before, or this is the first.
    bool released;
};

/// What a drag does in each of its frames.
using Drag = std::function<void(Editor&, const Pointer&)>;

struct Dialog {
    std::string title;
    float width = 460;
    std::function<bool(Editor&)> body; ///< Draws it, and returns true when it is done.
    bool dismissible = true;           ///< Escape closes it.
};

/// The field that is being typed in or dragged.
struct FieldInUse {
    ImGuiID id = 0;
    std::string typed;
    bool has_typed = false;
    std::string error;
    std::function<void()> on_done; ///< For a text that has changed, and counts only once the typing ends.
    std::optional<float> drag_from;
    bool dragging = false;
};

/// The table of the rules that was on show last, and its cell that was used last.
struct TableInUse {
    std::string name = "spells";
    Names ids; ///< Of that cell's row, and those below it.
    std::string key;
    bool is_typing = false;
};

/// What the editor's panels and actions share.
struct Editor {
    Window& window;
    Settings& settings;
    Document document;
    Autosave autosave{user_data_folder() / "recovery"};
    bool is_template = false; ///< Saving asks for a new name, so that a shipped level stays as it is.

    Camera camera;
    std::optional<Rect> to_frame; ///< It stays in view as the viewport changes size, until the user pans or zooms.
    std::optional<Vec2> cursor;   ///< In the arena, while the mouse is over the viewport.
    Tool tool = Tool::select;
    ToolOptions options;
    Drag drag;
    Vec2 nudge{}; ///< How far the arrow keys that are held have moved the selection.
    FieldInUse field;
    TableInUse table;
    Scope scope = Scope::level;
    ResizeAnchor resize_anchor = ResizeAnchor::edges;
    ArenaResizer resizer;
    Preview preview;
    Lab lab;
    Cast cast;
    std::string knob_search;
    std::optional<Dialog> dialog;

    /// A request to start a playtest, and where, or else to play a replay.
    struct Playtest {
        std::optional<Vec2> at;
        Path replay;
    };
    std::optional<Playtest> playtest;
    std::shared_ptr<Hosting> hosting;
    std::string host_password;
    bool quitting = false;

    std::string notice;
    bool notice_is_error = false;

    void tell(std::string message) {
        notice = std::move(message);
        notice_is_error = false;
    }

    /// Shows the reason in the status bar if it fails, and returns whether it worked.
    bool attempt(const std::function<void()>& action);

    /// One step of the history.
    void edit(std::string label, const Edit& change) {
        attempt([&] { document.apply(std::move(label), change); });
    }

    /// Lets go of whatever is being dragged or typed in. What it has done so far stays.
    void let_go();

    // These cover the document and the cast.
    bool can_undo() const { return document.position() > 0 || document.in_gesture() || cast.is_next_to_undo(document); }
    bool can_redo() const { return document.position() < document.history().size() || cast.is_next_to_redo(document); }
    void undo();
    void redo();

    void use_tool(Tool chosen);
    void open(Document opened, bool as_template);

    /// The scenario if one is set up, and otherwise that fight of the lab's batch.
    void start_preview(int fight);
    void update_preview();

    /// Pixels at the interface's scale.
    float px(float pixels) const { return pixels * window.scale(); }
};

} // namespace wd
