#include "editor/ui/editor.hpp"

#include "common/bots/scenario_fight.hpp"
#include "common/core/error.hpp"
#include "common/sim/script.hpp"

#include <imgui_internal.h>

namespace wd {

bool Editor::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        notice = error.what();
        notice_is_error = true;
        return false;
    }
}

void Editor::let_go() {
    drag = nullptr;
    field = {};
    options.lane.clear();
    ImGui::ClearActiveID();
}

void Editor::undo() {
    let_go();
    if (cast.is_next_to_undo(document))
        cast.undo();
    else
        document.undo();
}

void Editor::redo() {
    let_go();
    if (cast.is_next_to_redo(document))
        cast.redo();
    else
        document.redo();
}

void Editor::use_tool(Tool chosen) {
    let_go();
    document.commit();
    // Or the inspector would show the last object as if it were the next one.
    if (chosen != tool && chosen != Tool::select && chosen != Tool::ruler && chosen != Tool::sight) document.select({});
    tool = chosen;
}

void Editor::open(Document opened, bool as_template) {
    let_go();
    autosave.discard();
    document = std::move(opened);
    is_template = as_template;
    if (!as_template && !document.file().empty()) settings.remember(document.file());
    to_frame = document.level().bounds();
    scope = Scope::level;
    resizer = {};
    preview.stop();
    hosting.reset(); // Friends were asked to that level, not to this one.
    lab.forget();
    cast = {};
    tell("");
}

void Editor::start_preview(int fight) {
    const std::string refusal = "The preview cannot start";
    attempt([&] {
        if (cast.empty())
            require_playable(document.problems(), refusal);
        else if (!cast.content(document))
            scenario_content(document.pack(), cast.scenario, refusal);
        preview.start(cast.empty() ? fight_of(lab.batch, lab.content(document), fight)
                                   : start_scenario(cast.scenario, cast.content(document), refusal),
                      fight);
    });
}

void Editor::update_preview() {
    const Scenario* const shown = preview.timeline().now().scenario();
    // The setup of a scenario is its tick 0, so a change to it cannot fork the fight.
    if (shown != nullptr ? *shown != cast.scenario : tool == Tool::cast && !cast.empty()) {
        const bool was_playing = preview.playing;
        preview.stop();
        start_preview(preview.fight());
        preview.playing = was_playing;
        return;
    }
    preview.update(shown != nullptr ? cast.content(document) : lab.content(document), document.in_gesture(),
                   window.seconds_passed());
}

} // namespace wd
