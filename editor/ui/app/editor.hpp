#pragma once

#include "editor/document/autosave.hpp"
#include "editor/ui/app/hosting.hpp"
#include "editor/ui/app/playtest.hpp"
#include "editor/ui/lab/lab.hpp"
#include "editor/ui/panels/inspector.hpp"
#include "editor/ui/panels/outliner.hpp"
#include "editor/ui/panels/rule_tables.hpp"
#include "editor/ui/viewport/viewport.hpp"

namespace wd {

/// Owns the editor's parts, and hands each the others that it needs. Only this folder sees the whole.
struct Editor {
    Editor(Window& window, EditorSettings& remembered, Document opened);
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    /// Puts another document in place, and forgets all that was about the last.
    void open(Document opened, bool as_template);

    EditorSettings& settings;
    Document document;
    Autosave autosave{user_data_folder() / "recovery"};
    UiContext ui;

    Preview preview;
    Viewport viewport{ui, settings, preview};
    Lab lab{ui, preview};
    Outliner outliner{ui, viewport};
    Inspector inspector;
    RuleTables tables;

    std::optional<PlaytestRequest> playtest; ///< It starts at the end of the frame.
    std::unique_ptr<Hosting> hosting;
    std::string host_password;
    bool quitting = false;
};

/// Everything in the menus. It is in action_list.cpp.
std::vector<Action> make_actions(Editor& editor);

} // namespace wd
