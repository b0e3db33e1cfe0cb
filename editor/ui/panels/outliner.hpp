#pragma once

#include "editor/ui/viewport/viewport.hpp"

namespace wd {

/// Every object by kind, with a search.
class Outliner {
public:
    Outliner(UiContext& ui, Viewport& viewport);

    /// Fills the ImGui window that is open.
    void draw();

private:
    /// A heading if it has a count.
    struct Line {
        ObjectRef object;
        std::optional<std::size_t> count;
    };

    void refresh(const Level& level);
    void draw_heading(ObjectKind kind, std::size_t count);
    void draw_object(ObjectRef object);
    void choose(ObjectRef object);

    UiContext& ui_;
    Viewport& viewport_;
    std::string search_;
    std::array<bool, object_kinds> folded_{};
    std::vector<Line> lines_;
    std::uint64_t revision_ = 0;
    std::vector<ObjectId> anchor_; ///< The object, if any, that a click with Shift selects from.
};

} // namespace wd
