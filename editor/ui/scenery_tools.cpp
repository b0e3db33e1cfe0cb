#include "editor/ui/tools.hpp"

namespace wd {
namespace {

/// A drag that adds to a list, whenever the pointer has gone `step` on. `make` gets each place.
template <class T, class Make> Drag strew(const char* label, std::vector<T> Level::* list, float step, Make make) {
    return [=, last = std::optional<Vec2>(), added = std::vector<T>()](Editor& live, const Pointer& pointer) mutable {
        const std::size_t before = added.size();
        while (!last || distance(*last, pointer.at) >= step) {
            last = last ? *last + unit(pointer.at - *last) * step : pointer.at;
            if (live.document.level().bounds().contains(*last)) added.push_back(make(*last, added.empty()));
        }
        if (added.size() == before) return;
        show_edit(live, label, [&](Draft& draft) {
            (draft.level.*list).insert((draft.level.*list).end(), added.begin(), added.end());
        });
    };
}

} // namespace

Drag press_paint(const Editor& editor) {
    const float radius = editor.options.paint_radius;
    return strew("Paint the ground", &Level::patches, radius * 0.7F,
                 [radius, soil = editor.options.soil](Vec2 at, bool /*first*/) {
                     return Patch{soil, std::round(at.x), std::round(at.y), radius};
                 });
}

Drag press_decorate(const Editor& editor) {
    const Ornament ornament = editor.options.ornament;
    return strew("Decorate", &Level::decorations, ornament >= Ornament::log ? 180 : 45,
                 [ornament, random = Random(editor.document.revision()),
                  arena = editor.document.level().bounds()](Vec2 at, bool first) mutable {
                     if (!first && ornament < Ornament::lantern)
                         at = arena.nearest(random.point_in(Rect::around(at, 30)));
                     return Decoration{ornament, std::round(at.x), std::round(at.y)};
                 });
}

} // namespace wd
