#include "editor/ui/panels/history_panel.hpp"

#include "common/gfx/widgets.hpp"

namespace wd {

void draw_history(Document& document) {
    std::optional<std::size_t> chosen;
    // The newest is on top, where it needs no scrolling.
    long_list(document.history().size() + 1, [&](std::size_t line) {
        const std::size_t position = document.history().size() - line;
        const std::string label = position == 0 ? "As it was opened" : document.history()[position - 1].label;
        if (plain_selectable(label, position == document.position(),
                             position <= document.position() ? palette::text : palette::faint))
            chosen = position;
    });
    if (chosen) document.go_to(*chosen);
}

} // namespace wd
