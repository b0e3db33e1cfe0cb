#pragma once

#include "editor/ui/app/editor.hpp"

// Each fills the ImGui window that is open, and has a file of its own.
namespace wd {

/// Every object by kind, with a search.
class Outliner {
public:
    void draw(Editor& editor);

private:
    /// A heading if it has a count.
    struct Line {
        ObjectRef object;
        std::optional<std::size_t> count;
    };

    void refresh(const Level& level);
    void draw_heading(Editor& editor, ObjectKind kind, std::size_t count);
    void draw_object(Editor& editor, ObjectRef object);
    void choose(Editor& editor, ObjectRef object);

    std::string search_;
    std::array<bool, object_kinds> folded_{false, true, false, false, false, false, false, true, true};
    std::vector<Line> lines_;
    std::uint64_t revision_ = 0;
    std::optional<ObjectRef> anchor_;
};

/// The rule set's tables and values, and a line that says where an edit goes.
class RuleTables {
public:
    void draw_tabs(Editor& editor);

private:
    void draw_scope(Editor& editor);

    std::string shared_for_;
    std::vector<Path> shared_with_;
};

void draw_inspector(Editor& editor);
void draw_tool_options(Editor& editor);
void draw_problems(Editor& editor);
void draw_history(Editor& editor);
void draw_timeline(Editor& editor);
void draw_win_rate(Editor& editor);
void draw_fights(Editor& editor);
void draw_sweeps(Editor& editor);
void draw_tuner(Editor& editor);
void draw_status_bar(Editor& editor);

/// Selects it and brings it into view.
void go_to_object(Editor& editor, ObjectRef object);

} // namespace wd
