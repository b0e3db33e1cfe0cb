#pragma once

#include "editor/document/picking.hpp"
#include "editor/document/planting.hpp"
#include "editor/ui/shell/editor_settings.hpp"
#include "editor/ui/shell/ui_context.hpp"
#include "editor/ui/viewport/overlay_painter.hpp"

// The viewport's tools. Each draws what it would do under the cursor, and answers a press with a drag.
namespace wd {

/// The mouse during a drag in the viewport.
struct Pointer {
    Vec2 at;
    bool moved; ///< Since the frame before, or this is the first.
    bool released;
};

/// What a drag does in each of its frames.
using Drag = std::function<void(const Pointer&)>;

/// Which team a new object joins.
enum class TeamChoice : std::uint8_t { by_place, one, two, neutral };

constexpr std::array<std::string_view, 4> words_of(TeamChoice /*unused*/) {
    return {"by its place", "team 1", "team 2", "neutral"};
}

/// The options that several tools share. Any other is a member of its tool.
struct SharedToolOptions {
    TeamChoice team = TeamChoice::by_place;
    Brush brush;
    Level stamp;
    std::string stamp_name;

    /// What new objects are copies of.
    OneOfEachKind prototypes =
        std::apply([]<class... T>(const T&...) { return std::tuple{Kind<T>::prototype()...}; }, OneOfEachKind{});

    /// The brush with the tree tool's variety.
    Brush tree_brush() const {
        Brush result = brush;
        result.variety = std::get<Tree>(prototypes).variety;
        return result;
    }
};

inline Path stamps_folder() { return user_data_folder() / "stamps"; }

/// What the tools work with.
struct ToolContext {
    UiContext& ui;
    const EditorSettings& settings;
    const Camera& camera;
    SharedToolOptions options;
    std::optional<Vec2> cursor; ///< In the arena, while the mouse is over the viewport.
    Drag drag;                  ///< Empty unless one is under way.
    bool shows_fight = false;   ///< The preview is on.

    OverlayPainter painter() const { return {*ImGui::GetWindowDrawList(), camera}; }

    /// A few pixels, in the arena's units.
    float pick_radius() const { return ui.px(5) / camera.scale; }

    /// The team that something new joins there.
    Team team_at(Vec2 at) const;

    /// By the settings, unless Ctrl is held. It draws the guides that it snapped to.
    Vec2 snap_offset(const Rect& box, const Selection& ignored) const;
    Vec2 snapped(Vec2 point, const Selection& ignored = {}) const {
        return point + snap_offset({point, point}, ignored);
    }
};

/// Gives a tool its button, its menu item, its shortcut and its place in the command palette.
struct ToolInfo {
    std::string_view name;
    const char* icon;
    char key = 0; ///< Its shortcut, as a capital letter.
    std::string_view help;
    bool keeps_selection = false; ///< Otherwise the inspector would show the last object as if it were the next one.
    bool edits_scenario = false;  ///< The inspector then shows its options alone, and the preview plays the scenario.
};

class Tool {
public:
    Tool(ToolContext& shared, const ToolInfo& own)
        : info(own), context(shared), ui(shared.ui), document(shared.ui.document) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// Returns the drag that follows, if any.
    virtual Drag press(Vec2 at) = 0;

    /// While it is the tool in use.
    virtual void draw(const OverlayPainter& /*painter*/) const {}
    /// Whichever tool is in use.
    virtual void draw_always(const OverlayPainter& /*painter*/, bool /*is_in_use*/) const {}
    /// In the inspector.
    virtual void draw_options() {}
    /// Shades all of the arena but this.
    virtual std::optional<Rect> sight(const Content& /*content*/) const { return std::nullopt; }

    // For a tool that takes several clicks to make one thing.
    virtual std::size_t pending_clicks() const { return 0; }
    /// Makes it, if there are clicks enough.
    virtual void finish() {}
    virtual void drop_last_click() {}

    const ToolInfo info;

protected:
    ToolContext& context;
    UiContext& ui;
    Document& document;
};

/// Every tool, in the order of the toolbar, and the one in use.
class Toolbox {
public:
    Toolbox(UiContext& ui, const EditorSettings& settings, const Camera& camera);
    Toolbox(const Toolbox&) = delete;
    Toolbox& operator=(const Toolbox&) = delete;

    template <class T> void add() { groups_.back().push_back(std::make_unique<T>(context)); }

    using Group = std::vector<std::unique_ptr<Tool>>;
    const std::vector<Group>& groups() const { return groups_; }

    Tool& current() const { return *current_; }
    bool is_selecting() const { return current_ == groups_.front().front().get(); }
    void use(std::string_view name);
    void use_select() { use(groups_.front().front()->info.name); }

    /// Call it each frame. `at` is the mouse in the arena.
    void update(Vec2 at, bool hovered);
    void draw(const OverlayPainter& painter) const;
    bool is_dragging() const { return context.drag != nullptr; }

    /// Ends the drag, and drops any pending clicks.
    void release_input();

    ToolContext context;

private:
    std::vector<Group> groups_;
    Tool* current_ = nullptr;
    std::optional<Vec2> last_pointer_;
};

/// The objects that a drag from one point to another places. A click is a drag that goes nowhere.
using Placement = std::function<Level(Vec2 from, Vec2 to)>;

// `press` and `draw` for a tool that places objects.
Drag drag_to_place(ToolContext& context, Vec2 at, const Placement& placement);
void draw_placement(const ToolContext& context, const OverlayPainter& painter, const Placement& placement);

// Each file of tools adds its own.
void add_select_tool(Toolbox& tools);
void add_placing_tools(Toolbox& tools);
void add_brush_tools(Toolbox& tools);
void add_scattering_tools(Toolbox& tools);
void add_measuring_tools(Toolbox& tools);
void add_scenario_tool(Toolbox& tools);

} // namespace wd
