#include "common/replay/recorder.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/shell/actions.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/icons.hpp"
#include "editor/ui/lab/lab_widgets.hpp"
#include "editor/ui/viewport/tools.hpp"
#include "editor/ui/viewport/viewport.hpp"

#include <utility>

namespace wd {
namespace {

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int shift = GLFW_MOD_SHIFT;
constexpr int alt = GLFW_MOD_ALT;

using Run = std::function<void(Editor&)>;

bool has_selection(const Editor& editor) { return !editor.document.selection().empty() && !editor.drag; }
bool is_previewing(const Editor& editor) { return editor.preview.is_on(); }

class ActionList {
public:
    ActionList() {
        add_file();
        add_edit();
        add_arrange();
        add_tools();
        add_view();
        add_play();
        add_lab();
    }

    std::vector<Action> actions;

private:
    Action& add(std::string name, Shortcut shortcut, Run run, const char* picture = nullptr) {
        actions.push_back({.menu = menu_,
                           .name = std::move(name),
                           .shortcut = shortcut,
                           .run = std::move(run),
                           .icon = picture,
                           .starts_group = std::exchange(new_group_, false)});
        return actions.back();
    }

    Action& add_edit(const std::string& name, Shortcut shortcut, const Edit& edit) {
        Action& action = add(name, shortcut, [=](Editor& editor) { editor.edit(name, edit); });
        action.enabled = has_selection;
        return action;
    }

    void add_switch(std::string name, Shortcut shortcut, bool Settings::* flag, const char* picture = nullptr) {
        add(
            std::move(name), shortcut, [=](Editor& editor) { editor.settings.*flag = !(editor.settings.*flag); },
            picture)
            .checked = [=](const Editor& editor) { return editor.settings.*flag; };
    }

    void add_file() {
        menu_ = "File";
        add("New level", {GLFW_KEY_N, ctrl}, [](Editor& editor) { new_level(editor, blank_level()); }, icon::new_file);
        add("Start screen...", {GLFW_KEY_N, ctrl | shift}, show_start_screen);
        add("Open...", {GLFW_KEY_O, ctrl}, browse_to_open, icon::open);
        add("Generate an arena...", {GLFW_KEY_G, ctrl}, show_generator);
        new_group_ = true;
        add("Save", {GLFW_KEY_S, ctrl}, [](Editor& editor) { save(editor); }, icon::save);
        add("Save as...", {GLFW_KEY_S, ctrl | shift}, [](Editor& editor) { save_as(editor); });
        add("Save the scenario...", {GLFW_KEY_S, ctrl | alt}, [](Editor& editor) { save_scenario(editor); }).enabled =
            [](const Editor& editor) { return !editor.cast.empty(); };
        add("Export a pack...", {GLFW_KEY_E, ctrl}, export_pack);
        new_group_ = true;
        add("Import a Tiled map...", {GLFW_KEY_I, ctrl}, browse_for_map);
        add("Import a table...", {GLFW_KEY_T, ctrl}, browse_for_table);
        add("Export the table...", {GLFW_KEY_T, ctrl | shift}, export_table);
        new_group_ = true;
        add("Quit", {GLFW_KEY_Q, ctrl},
            [](Editor& editor) { guard_unsaved(editor, [](Editor& live) { live.quitting = true; }); });
        for (Action& action : actions) action.while_typing = true;
    }

    void add_history() {
        const auto travel = [&](const char* name, int key, const char* picture, void (Editor::*move)()) -> Action& {
            Action& action = add(name, {key, ctrl}, move, picture);
            action.repeats = action.while_typing = true;
            return action;
        };
        travel("Undo", GLFW_KEY_Z, icon::undo, &Editor::undo).enabled = &Editor::can_undo;
        travel("Redo", GLFW_KEY_Y, icon::redo, &Editor::redo).enabled = &Editor::can_redo;
    }

    static void back_out(Editor& editor) {
        if (editor.drag || editor.field.dragging || !editor.options.lane.empty()) {
            editor.let_go();
            editor.document.cancel();
        } else if (editor.tool != Tool::select) {
            editor.use_tool(Tool::select);
        } else {
            editor.document.select({});
        }
    }

    void add_edit() {
        menu_ = "Edit";
        add_history();
        new_group_ = true;
        add("Cut", {GLFW_KEY_X, ctrl}, [](Editor& editor) {
            copy_selection(editor);
            editor.edit("Cut", erase_selection);
        }).enabled = has_selection;
        add("Copy", {GLFW_KEY_C, ctrl}, copy_selection).enabled = has_selection;
        add("Paste", {GLFW_KEY_V, ctrl}, paste);
        add_edit("Duplicate", {GLFW_KEY_D, ctrl},
                 [](Draft& draft) { add_objects(draft, extract(draft.level, draft.selection), {40, 40}); });
        add_edit("Delete", {GLFW_KEY_DELETE}, erase_selection);
        add("Save as a stamp...", {GLFW_KEY_K, ctrl}, name_stamp).enabled = has_selection;
        new_group_ = true;
        add("Select all", {GLFW_KEY_A, ctrl}, [](Editor& editor) {
            editor.use_tool(Tool::select);
            editor.document.select(all_objects(editor.document.level()));
        });
        add("Cancel, or select nothing", {GLFW_KEY_ESCAPE}, back_out);
        new_group_ = true;
        for (const auto& [name, key, field] :
             {std::tuple{"Lock", GLFW_KEY_L, "locked"}, std::tuple{"Hide", GLFW_KEY_H, "hidden"}}) {
            add_edit(name, {key, ctrl}, [field](Draft& draft) {
                set_field(draft, field, "true");
                draft.selection.clear();
            });
        }
        add("Unlock and show everything", {GLFW_KEY_H, ctrl | shift}, [](Editor& editor) {
            editor.let_go();
            editor.edit("Unlock and show everything", [](Draft& draft) {
                each_object(draft.level, [](ObjectRef, auto& object) { object.locked = object.hidden = false; });
                draft.mirrored = false;
            });
        });
        new_group_ = true;
        add("Command palette...", {GLFW_KEY_P, ctrl}, show_command_palette).while_typing = true;
    }

    void add_nudges() {
        const std::array ways{
            std::tuple{"left", GLFW_KEY_LEFT, Vec2{-1, 0}}, std::tuple{"right", GLFW_KEY_RIGHT, Vec2{1, 0}},
            std::tuple{"up", GLFW_KEY_UP, Vec2{0, -1}}, std::tuple{"down", GLFW_KEY_DOWN, Vec2{0, 1}}};
        for (const bool far : {false, true}) {
            for (const auto& [way, key, direction] : ways) {
                // A held key is one gesture, which ends when the key is let go.
                Action& action =
                    add(std::string(far ? "Shift " : "Nudge ") + way, {key, far ? shift : 0},
                        [far, direction](Editor& editor) {
                            if (!editor.document.in_gesture()) editor.nudge = {};
                            editor.nudge += direction * (editor.settings.snap_to_grid ? editor.settings.grid : 1) *
                                            (far ? 10.F : 1);
                            show_edit(editor, "Nudge", [&](Draft& draft) { move_selection(draft, editor.nudge); });
                        });
                action.enabled = has_selection;
                action.repeats = true;
            }
        }
    }

    void add_arrange() {
        menu_ = "Arrange";
        add_edit("Flip left-right", {GLFW_KEY_H, shift}, [](Draft& draft) { flip_selection(draft, Axis::x); });
        add_edit("Flip top-bottom", {GLFW_KEY_V, shift}, [](Draft& draft) { flip_selection(draft, Axis::y); });
        add_edit("Quarter turn", {GLFW_KEY_R, shift}, turn_selection);
        new_group_ = true;
        const auto align = [&](const char* name, int key, Axis axis, Alignment alignment) {
            add_edit(name, {key, alt}, [=](Draft& draft) { align_selection(draft, axis, alignment); });
        };
        align("Align left edges", GLFW_KEY_LEFT, Axis::x, Alignment::low);
        align("Align in a column", GLFW_KEY_C, Axis::x, Alignment::centre);
        align("Align right edges", GLFW_KEY_RIGHT, Axis::x, Alignment::high);
        align("Align top edges", GLFW_KEY_UP, Axis::y, Alignment::low);
        align("Align in a row", GLFW_KEY_R, Axis::y, Alignment::centre);
        align("Align bottom edges", GLFW_KEY_DOWN, Axis::y, Alignment::high);
        add_edit("Distribute across", {GLFW_KEY_H, alt}, [](Draft& draft) { distribute_selection(draft, Axis::x); });
        add_edit("Distribute down", {GLFW_KEY_V, alt}, [](Draft& draft) { distribute_selection(draft, Axis::y); });
        new_group_ = true;
        add_nudges();
    }

    void add_tools() {
        menu_ = "Tools";
        for (int index = 0; index <= static_cast<int>(Tool::cast); ++index) {
            const auto tool = static_cast<Tool>(index);
            add(
                info_of(tool).name, {info_of(tool).key}, [=](Editor& editor) { editor.use_tool(tool); },
                info_of(tool).icon)
                .checked = [=](const Editor& editor) { return editor.tool == tool; };
        }
        add("Finish the lane", {GLFW_KEY_ENTER}, finish_lane).enabled = [](const Editor& editor) {
            return editor.options.lane.size() >= 2;
        };
        new_group_ = true;
        for (std::size_t index = 0; index < symmetry_actions.size(); ++index) {
            const std::string name(symmetry_actions[index]);
            const auto symmetry = static_cast<Symmetry>(index);
            add(name, {GLFW_KEY_0 + static_cast<int>(index), alt}, [=](Editor& editor) {
                editor.let_go();
                editor.edit(name, [=](Draft& draft) { draft.level.symmetry = symmetry; });
            }).checked = [=](const Editor& editor) { return editor.document.level().symmetry == symmetry; };
        }
        add("Add the missing twins", {GLFW_KEY_M, alt}, [](Editor& editor) {
            editor.edit("Add the missing twins", [](Draft& draft) {
                complete_symmetry(draft.level);
                draft.mirrored = false;
            });
        }).enabled = [](const Editor& editor) {
            return editor.document.level().symmetry != Symmetry::none && !editor.drag;
        };
    }

    void add_view() {
        menu_ = "View";
        add("Whole arena", {GLFW_KEY_HOME}, [](Editor& editor) { editor.to_frame = editor.document.level().bounds(); });
        add("Frame the selection", {GLFW_KEY_F}, [](Editor& editor) {
            const Document& document = editor.document;
            editor.to_frame =
                bounds_of(document.level(), document.selection(), document.setup()).value_or(Rect{}).grown(150);
        }).enabled = has_selection;
        add("Zoom in", {GLFW_KEY_EQUAL}, [](Editor& editor) {
            zoom_viewport(editor, 1, editor.camera.viewport.centre());
        }).repeats = true;
        add("Zoom out", {GLFW_KEY_MINUS}, [](Editor& editor) {
            zoom_viewport(editor, -1, editor.camera.viewport.centre());
        }).repeats = true;
        new_group_ = true;
        add_switch("Snap to the grid", {GLFW_KEY_G}, &Settings::snap_to_grid, icon::grid);
        add_switch("Snap to objects", {GLFW_KEY_G, shift}, &Settings::snap_to_objects, icon::magnet);
        new_group_ = true;
        add_switch("Turret ranges", {GLFW_KEY_F1}, &Settings::show_ranges);
        add_switch("Where a wizard can walk", {GLFW_KEY_F2}, &Settings::show_walkable);
        add_switch("Paths between spawns", {GLFW_KEY_F3}, &Settings::show_paths);
        new_group_ = true;
        Action& full_screen = add("Full screen", {GLFW_KEY_F11}, toggle_full_screen);
        full_screen.checked = [](const Editor& editor) { return editor.window.is_full_screen(); };
        full_screen.while_typing = true;
        add("Larger interface", {GLFW_KEY_EQUAL, ctrl},
            [](Editor& editor) { editor.settings.scale = std::min(editor.window.scale() + 0.25F, 4.F); });
        add("Smaller interface", {GLFW_KEY_MINUS, ctrl},
            [](Editor& editor) { editor.settings.scale = std::max(editor.window.scale() - 0.25F, 0.75F); });
    }

    void add_play() {
        menu_ = "Play";
        add(
            "Playtest", {GLFW_KEY_F5}, [](Editor& editor) { editor.playtest.emplace(); }, icon::gamepad)
            .while_typing = true;
        add("Playtest from the cursor", {GLFW_KEY_F5, shift},
            [](Editor& editor) { editor.playtest = {editor.cursor.value_or(editor.camera.centre)}; });
        add("Host online", {GLFW_KEY_F5, ctrl}, toggle_hosting, icon::globe).checked = [](const Editor& editor) {
            return editor.hosting != nullptr;
        };
        add("Hosting options...", {GLFW_KEY_F5, ctrl | shift}, show_hosting_options);
        add("Watch a replay...", {GLFW_KEY_R, ctrl}, [](Editor& editor) {
            browse(editor, {"Watch a replay", ReplayFolder{}.path, {replay_ending}},
                   [](Editor& live, const Path& file) { open_file(live, file); });
        });
        new_group_ = true;

        add(
            "Preview a fight", {GLFW_KEY_P},
            [=](Editor& editor) {
                if (editor.preview.is_on())
                    editor.preview.stop();
                else
                    editor.start_preview(editor.preview.fight());
            },
            icon::play)
            .checked = is_previewing;
        const std::size_t first = actions.size();
        add(
            "Pause or resume", {GLFW_KEY_SPACE},
            [](Editor& editor) { editor.preview.playing = !editor.preview.playing; }, icon::pause)
            .checked = [](const Editor& editor) { return !editor.preview.playing; };
        const auto step = [](Editor& editor, Tick by) {
            editor.preview.playing = false;
            editor.preview.seek(editor.preview.timeline().tick() + by);
        };
        add("Step back", {GLFW_KEY_COMMA}, [=](Editor& editor) { step(editor, -1); }, icon::step_back).repeats = true;
        add("Step forward", {GLFW_KEY_PERIOD}, [=](Editor& editor) { step(editor, 1); }, icon::step).repeats = true;
        add(
            "Start the fight over", {GLFW_KEY_P, shift},
            [=](Editor& editor) { editor.start_preview(editor.preview.fight()); }, icon::rewind);
        add(
            "Another fight", {GLFW_KEY_N}, [=](Editor& editor) { editor.start_preview(editor.preview.fight() + 1); },
            icon::dice);
        for (Action& action : std::span(actions).subspan(first)) action.enabled = is_previewing;
    }

    void add_lab() {
        menu_ = "Lab";
        add_switch("Live win rate", {GLFW_KEY_F6}, &Settings::live_win_rate, icon::scales);
        Action& pin = add(
            "Pin a baseline", {GLFW_KEY_F7},
            [](Editor& editor) {
                Lab& lab = editor.lab;
                lab.baseline = lab.baseline ? std::nullopt : std::optional(lab.live.readings());
            },
            icon::pin);
        pin.checked = [](const Editor& editor) { return editor.lab.baseline.has_value(); };
        pin.enabled = [](const Editor& editor) {
            return editor.lab.baseline || (editor.lab.live.is_current() && !editor.lab.live.readings().fights.empty());
        };
        add(
            "Next heat map", {GLFW_KEY_F4},
            [](Editor& editor) {
                std::optional<Trace>& heat = editor.lab.heat;
                const std::size_t next = heat ? static_cast<std::size_t>(*heat) + 1 : 0;
                heat = next < all_traces.size() ? std::optional(all_traces[next]) : std::nullopt;
            },
            icon::flame)
            .checked = [](const Editor& editor) { return editor.lab.heat.has_value(); };
        add("Export the win rate...", {GLFW_KEY_E, ctrl | shift}, export_win_rate);
        new_group_ = true;
        for (const auto& [name, key, tab] : {std::tuple{"Fights", GLFW_KEY_F8, LabTab::fights},
                                             {"Sweep", GLFW_KEY_F9, LabTab::sweep},
                                             {"Tuner", GLFW_KEY_F10, LabTab::tuner}})
            add(name, {key}, [shown = tab](Editor& editor) { editor.lab.tab_to_show = shown; });
    }

    const char* menu_ = "";
    bool new_group_ = false;
};

} // namespace

const std::vector<Action>& all_actions() {
    static const ActionList list;
    return list.actions;
}

} // namespace wd
