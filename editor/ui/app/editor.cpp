#include "editor/ui/app/editor.hpp"

#include "common/core/assert.hpp"
#include "editor/ui/lab/parameter_picker.hpp"

namespace wd {

Editor::Editor(Window& window, EditorSettings& remembered, Document opened)
    : settings(remembered), document(std::move(opened)), ui{window, document, is_shipped(document.file())},
      inspector(ui, viewport, [this](const std::string& path) { draw_lab_items(ui, lab, path); }),
      tables(ui, [this](const std::string& path) { draw_lab_items(ui, lab, path); }) {
    ui.on_release_input = [this] { viewport.tools().release_input(); };
    ui.actions = make_actions(*this);
    WD_ASSERT(are_distinct(ui.actions));
    if (!ui.is_template) settings.remember(document.file());
    viewport.frame_arena();
}

void Editor::open(Document opened, bool as_template) {
    ui.release_input();
    autosave.discard();
    document = std::move(opened);
    ui.is_template = as_template;
    if (!as_template && !document.file().empty()) settings.remember(document.file());
    viewport.frame_arena();
    tables.focus.scope = RuleScope::level;
    preview.stop();
    hosting.reset(); // Friends were asked to that level, not to this one.
    lab.forget();
    ui.tell("");
}

} // namespace wd
