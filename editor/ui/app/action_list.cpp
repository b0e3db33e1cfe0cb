#include "common/replay/recorder.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/symmetry.hpp"
#include "editor/ui/app/clipboard.hpp"
#include "editor/ui/app/editor.hpp"
#include "editor/ui/app/files.hpp"
#include "editor/ui/app/new_level_dialogs.hpp"
#include "editor/ui/app/toolbar.hpp"
#include "editor/ui/lab/lab_widgets.hpp"
#include "editor/ui/panels/table_exchange.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/file_browser.hpp"
#include "editor/ui/shell/icons.hpp"

#include <fmt/core.h>

#include <cstdio>
#include <utility>

// One entry here gives a command its menu item, its shortcut and its place in the palette.
namespace wd {
namespace {

constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int shift = GLFW_MOD_SHIFT;
constexpr int alt = GLFW_MOD_ALT;

/// Collects the actions, menu by menu.
class MenuBuilder {
public:
    explicit MenuBuilder(Editor& editor) : editor_(editor) {}

    void start_menu(const char* name) { menu_ = name; }
    void separator() { new_group_ = true; }

    Action& add(std::string name, Shortcut shortcut, std::function<void()> run, const char* picture = nullptr) {
        actions.push_back({.menu = menu_,
                           .name = std::move(name),
                           .shortcut = shortcut,
                           .run = std::move(run),
                           .icon = picture,
                           .starts_group = std::exchange(new_group_, false)});
        return actions.back();
    }

    /// It is enabled while something is selected and not being dragged.
    Action& add_for_selection(std::string name, Shortcut shortcut, std::function<void()> run) {
        Action& action = add(std::move(name), shortcut, std::move(run));
        action.enabled = [&editor = editor_] {
            return !editor.document.selection().empty() && !editor.viewport.tools().is_dragging();
        };
        return action;
    }

    void add_edit(std::string name, Shortcut shortcut, const Edit& edit) {
        add_for_selection(std::move(name), shortcut, [&ui = editor_.ui, edit] { ui.edit(edit); });
    }

    void add_switch(std::string name, Shortcut shortcut, bool& flag, const char* picture = nullptr) {
        add(std::move(name), shortcut, [&flag] { flag = !flag; }, picture).checked = [&flag] { return flag; };
    }

    std::vector<Action> actions;

private:
    Editor& editor_;
    const char* menu_ = "";
    bool new_group_ = false;
};

void add_file_menu(MenuBuilder& menu, Editor& editor) {
    menu.start_menu("File");
    menu.add("New level", {GLFW_KEY_N, ctrl}, [&] { new_level(editor, blank_level()); }, icon::new_file);
    menu.add("Start screen...", {GLFW_KEY_N, ctrl | shift}, [&] { show_start_screen(editor); });
    menu.add("Open...", {GLFW_KEY_O, ctrl}, [&] { browse_to_open(editor); }, icon::open);
    menu.add("Generate an arena...", {GLFW_KEY_G, ctrl}, [&] { show_generator(editor.ui, editor.viewport); });
    menu.separator();
    menu.add("Save", {GLFW_KEY_S, ctrl}, [&] { save(editor); }, icon::save);
    menu.add("Save as...", {GLFW_KEY_S, ctrl | shift}, [&] { save_as(editor); });
    Action& scenario = menu.add("Save the scenario...", {GLFW_KEY_S, ctrl | alt}, [&] { save_scenario(editor); });
    scenario.enabled = [&] { return has_actors(editor.document.scenario()); };
    menu.add("Export a pack...", {GLFW_KEY_E, ctrl}, [&] { export_pack(editor); });
    menu.separator();
    menu.add("Import a Tiled map...", {GLFW_KEY_I, ctrl}, [&] { browse_for_map(editor); });
    menu.add("Import a table...", {GLFW_KEY_T, ctrl}, [&] { browse_for_table(editor.ui, editor.tables.focus); });
    menu.add("Export the table...", {GLFW_KEY_T, ctrl | shift}, [&] { export_table(editor.ui, editor.tables.focus); });
    menu.separator();
    menu.add("Quit", {GLFW_KEY_Q, ctrl}, [&] { guard_unsaved(editor, [&] { editor.quitting = true; }); });
    for (Action& action : menu.actions) action.while_typing = true;
}

void add_undo_and_redo(MenuBuilder& menu, UiContext& ui, const Toolbox& tools) {
    const auto add = [&](const char* name, int key, const char* picture, std::function<void()> run) -> Action& {
        Action& action = menu.add(name, {key, ctrl}, std::move(run), picture);
        action.repeats = action.while_typing = true;
        return action;
    };
    const auto undo = [&] {
        if (Tool& tool = tools.current(); tool.pending_clicks() > 0) return tool.drop_last_click();
        ui.release_input();
        ui.document.undo();
    };
    const auto redo = [&] {
        ui.release_input();
        ui.document.redo();
    };
    add("Undo", GLFW_KEY_Z, icon::undo, undo).enabled = [&] {
        return ui.document.can_undo() || tools.current().pending_clicks() > 0;
    };
    add("Redo", GLFW_KEY_Y, icon::redo, redo).enabled = [&] { return ui.document.can_redo(); };
}

/// Escape cancels a gesture, or else leaves the tool, or else clears the selection.
void back_out(UiContext& ui, Toolbox& tools) {
    if (tools.is_dragging() || ui.field.dragging || tools.current().pending_clicks() > 0) {
        ui.release_input();
        ui.document.cancel();
    } else if (!tools.is_selecting()) {
        tools.use_select();
    } else {
        ui.document.select({});
    }
}

void add_edit_menu(MenuBuilder& menu, Editor& editor) {
    UiContext& ui = editor.ui;
    Toolbox& tools = editor.viewport.tools();
    menu.start_menu("Edit");
    add_undo_and_redo(menu, ui, editor.viewport.tools());
    menu.separator();
    menu.add_for_selection("Cut", {GLFW_KEY_X, ctrl}, [&] {
        copy_selection(ui);
        ui.edit(erase_selection);
    });
    menu.add_for_selection("Copy", {GLFW_KEY_C, ctrl}, [&] { copy_selection(ui); });
    menu.add("Paste", {GLFW_KEY_V, ctrl}, [&] { paste(editor); });
    menu.add_edit("Duplicate", {GLFW_KEY_D, ctrl},
                  [](Draft& draft) { add_objects(draft, extract(draft.level, draft.selection), {40, 40}); });
    menu.add_edit("Delete", {GLFW_KEY_DELETE}, erase_selection);
    menu.add_for_selection("Save as a stamp...", {GLFW_KEY_K, ctrl}, [&] { save_stamp(ui, tools); });
    menu.separator();
    menu.add("Select all", {GLFW_KEY_A, ctrl}, [&] {
        tools.use_select();
        ui.document.select(all_objects(ui.document.level()));
    });
    menu.add("Cancel, or select nothing", {GLFW_KEY_ESCAPE}, [&] { back_out(ui, tools); });
    menu.separator();
    const auto set_flag = [](const char* key) {
        return [key](Draft& draft) {
            set_field(draft, key, "true");
            draft.selection.clear();
        };
    };
    menu.add_edit("Lock", {GLFW_KEY_L, ctrl}, set_flag("locked"));
    menu.add_edit("Hide", {GLFW_KEY_H, ctrl}, set_flag("hidden"));
    menu.add("Unlock and show everything", {GLFW_KEY_H, ctrl | shift}, [&] {
        ui.release_input();
        ui.edit([](Draft& draft) {
            each_object(draft.level, [](ObjectRef, auto& object) { object.locked = object.hidden = false; });
            draft.verbatim = true;
        });
    });
    menu.separator();
    menu.add("Command palette...", {GLFW_KEY_P, ctrl}, [&] { show_command_palette(ui); }).while_typing = true;
}

void add_nudges(MenuBuilder& menu, UiContext& ui, const EditorSettings& settings) {
    // Held keys are one gesture, which ends when they are let go. This is how far it has moved the selection.
    const auto offset = std::make_shared<Vec2>();
    const auto add = [&](const std::string& name, Shortcut shortcut, Vec2 step) {
        const auto run = [&ui, &settings, offset, step] {
            if (!ui.document.in_gesture()) *offset = {};
            *offset += step * (settings.snap_to_grid ? settings.grid : 1);
            ui.preview([&](Draft& draft) { move_selection(draft, *offset); });
        };
        menu.add_for_selection(name, shortcut, run).repeats = true;
    };
    const std::array ways{std::tuple{"left", GLFW_KEY_LEFT, Vec2{-1, 0}},
                          std::tuple{"right", GLFW_KEY_RIGHT, Vec2{1, 0}}, std::tuple{"up", GLFW_KEY_UP, Vec2{0, -1}},
                          std::tuple{"down", GLFW_KEY_DOWN, Vec2{0, 1}}};
    for (const auto& [way, key, direction] : ways) add(fmt::format("Nudge {}", way), {key}, direction);
    for (const auto& [way, key, direction] : ways) add(fmt::format("Shift {}", way), {key, shift}, direction * 10.F);
}

void add_arrange_menu(MenuBuilder& menu, Editor& editor) {
    menu.start_menu("Arrange");
    menu.add_edit("Flip left-right", {GLFW_KEY_H, shift}, [](Draft& draft) { flip_selection(draft, Axis::x); });
    menu.add_edit("Flip top-bottom", {GLFW_KEY_V, shift}, [](Draft& draft) { flip_selection(draft, Axis::y); });
    menu.add_edit("Quarter turn", {GLFW_KEY_R, shift}, turn_selection);
    menu.separator();
    const auto align = [&](const char* name, int key, Axis axis, Alignment alignment) {
        menu.add_edit(name, {key, alt}, [=](Draft& draft) { align_selection(draft, axis, alignment); });
    };
    align("Align left edges", GLFW_KEY_LEFT, Axis::x, Alignment::low);
    align("Align in a column", GLFW_KEY_C, Axis::x, Alignment::centre);
    align("Align right edges", GLFW_KEY_RIGHT, Axis::x, Alignment::high);
    align("Align top edges", GLFW_KEY_UP, Axis::y, Alignment::low);
    align("Align in a row", GLFW_KEY_R, Axis::y, Alignment::centre);
    align("Align bottom edges", GLFW_KEY_DOWN, Axis::y, Alignment::high);
    menu.add_edit("Distribute across", {GLFW_KEY_H, alt}, [](Draft& draft) { distribute_selection(draft, Axis::x); });
    menu.add_edit("Distribute down", {GLFW_KEY_V, alt}, [](Draft& draft) { distribute_selection(draft, Axis::y); });
    menu.separator();
    add_nudges(menu, editor.ui, editor.settings);
}

void add_tools_menu(MenuBuilder& menu, UiContext& ui, Toolbox& tools) {
    menu.start_menu("Tools");
    for (const Toolbox::Group& group : tools.groups()) {
        for (const auto& tool : group) {
            const ToolInfo& info = tool->info;
            Action& action = menu.add(std::string(info.name), {info.key}, [&] { tools.use(info.name); }, info.icon);
            action.checked = [&] { return &tools.current().info == &info; };
        }
    }
    Action& finish = menu.add("Finish the lane", {GLFW_KEY_ENTER}, [&] { tools.current().finish(); });
    finish.enabled = [&] { return tools.current().pending_clicks() >= 2; };
    menu.separator();
    for (std::size_t index = 0; index < symmetry_actions.size(); ++index) {
        const auto symmetry = static_cast<Symmetry>(index);
        const auto run = [&ui, symmetry] {
            ui.release_input();
            ui.edit([&](Draft& draft) { draft.level.symmetry = symmetry; });
        };
        Action& action =
            menu.add(std::string(symmetry_actions[index]), {GLFW_KEY_0 + static_cast<int>(index), alt}, run);
        action.checked = [&ui, symmetry] { return ui.document.level().symmetry == symmetry; };
    }
    Action& twins = menu.add("Add the missing twins", {GLFW_KEY_M, alt}, [&] {
        ui.edit([](Draft& draft) {
            complete_symmetry(draft.level);
            draft.verbatim = true;
        });
    });
    twins.enabled = [&] { return ui.document.level().symmetry != Symmetry::none && !tools.is_dragging(); };
}

void add_view_menu(MenuBuilder& menu, Editor& editor) {
    Viewport& viewport = editor.viewport;
    EditorSettings& settings = editor.settings;
    Window& window = editor.ui.window;
    menu.start_menu("View");
    menu.add("Whole arena", {GLFW_KEY_HOME}, [&] { viewport.frame_arena(); });
    menu.add_for_selection("Frame the selection", {GLFW_KEY_F}, [&] {
        const Document& document = editor.document;
        viewport.frame(bounds_of(document.level(), document.selection(), document.setup()).value_or(Rect{}).grown(150));
    });
    menu.add("Zoom in", {GLFW_KEY_EQUAL}, [&] { viewport.zoom(1, viewport.camera().viewport.centre()); }).repeats =
        true;
    menu.add("Zoom out", {GLFW_KEY_MINUS}, [&] { viewport.zoom(-1, viewport.camera().viewport.centre()); }).repeats =
        true;
    menu.separator();
    menu.add_switch("Snap to the grid", {GLFW_KEY_G}, settings.snap_to_grid, icon::grid);
    menu.add_switch("Snap to objects", {GLFW_KEY_G, shift}, settings.snap_to_objects, icon::magnet);
    menu.separator();
    menu.add_switch("Turret ranges", {GLFW_KEY_F1}, settings.show_ranges);
    menu.add_switch("Where a wizard can walk", {GLFW_KEY_F2}, settings.show_walkable);
    menu.add_switch("Paths between spawns", {GLFW_KEY_F3}, settings.show_paths);
    menu.separator();
    Action& full = menu.add("Full screen", {GLFW_KEY_F11}, [&] { window.set_full_screen(!window.is_full_screen()); });
    full.checked = [&] { return window.is_full_screen(); };
    full.while_typing = true;
    menu.add("Larger interface", {GLFW_KEY_EQUAL, ctrl},
             [&] { settings.scale = std::min(window.scale() + 0.25F, 4.F); });
    menu.add("Smaller interface", {GLFW_KEY_MINUS, ctrl},
             [&] { settings.scale = std::max(window.scale() - 0.25F, 0.75F); });
}

void toggle_hosting(Editor& editor) {
    editor.ui.tell("");
    if (std::exchange(editor.hosting, nullptr)) return;
    attempt_or_alert(editor.ui, "The level is not hosted", [&] {
        const Address address{editor.settings.host_address, static_cast<std::uint16_t>(editor.settings.host_port)};
        editor.hosting =
            std::make_unique<Hosting>(editor.document, address, editor.host_password, editor.lab.batch.team_two);
        fmt::print("Hosting on UDP port {}\n", editor.hosting->server()->port());
        std::fflush(stdout);
        editor.ui.tell(
            "Friends join this computer's address with the game, and your edits reach their match. F5 joins them.");
    });
}

void show_hosting_options(UiContext& ui, EditorSettings& settings, std::string& password) {
    const auto body = [&] {
        static constexpr FieldInfo password_info{"password", range::name, Presence::always,
                                                 "Friends must give it. It is not saved."};
        for (const FieldRef& field : plain_fields(settings))
            if (field.info->key.starts_with("host_")) option_row(ui, field);
        option_row(ui, refer_to(password_info, password));
        wrapped_text("They hold from the next time that you host.", palette::faint);
        return default_button(ui, "Done");
    };
    ui.dialog = {"Hosting options", 420, body};
}

void add_preview_actions(MenuBuilder& menu, Preview& preview, Lab& lab) {
    const auto is_on = [&] { return preview.is_on(); };
    const auto toggle = [&] { preview.is_on() ? preview.stop() : lab.start_preview(preview.fight()); };
    menu.add("Preview a fight", {GLFW_KEY_P}, toggle, icon::play).checked = is_on;

    const std::size_t first = menu.actions.size();
    Action& pause =
        menu.add("Pause or resume", {GLFW_KEY_SPACE}, [&] { preview.playing = !preview.playing; }, icon::pause);
    pause.checked = [&] { return !preview.playing; };
    const auto step = [&](Tick by) {
        return [&preview, by] {
            preview.playing = false;
            preview.seek(preview.timeline().tick() + by);
        };
    };
    menu.add("Step back", {GLFW_KEY_COMMA}, step(-1), icon::step_back).repeats = true;
    menu.add("Step forward", {GLFW_KEY_PERIOD}, step(1), icon::step).repeats = true;
    menu.add("Start the fight over", {GLFW_KEY_P, shift}, [&] { lab.start_preview(preview.fight()); }, icon::rewind);
    menu.add("Another fight", {GLFW_KEY_N}, [&] { lab.start_preview(preview.fight() + 1); }, icon::dice);
    for (Action& action : std::span(menu.actions).subspan(first)) action.enabled = is_on;
}

void add_play_menu(MenuBuilder& menu, Editor& editor) {
    menu.start_menu("Play");
    menu.add("Playtest", {GLFW_KEY_F5}, [&] { editor.playtest.emplace(); }, icon::gamepad).while_typing = true;
    menu.add("Playtest from the cursor", {GLFW_KEY_F5, shift},
             [&] { editor.playtest = {editor.viewport.cursor_or_centre()}; });
    Action& host = menu.add("Host online", {GLFW_KEY_F5, ctrl}, [&] { toggle_hosting(editor); }, icon::globe);
    host.checked = [&] { return editor.hosting != nullptr; };
    menu.add("Hosting options...", {GLFW_KEY_F5, ctrl | shift},
             [&] { show_hosting_options(editor.ui, editor.settings, editor.host_password); });
    menu.add("Watch a replay...", {GLFW_KEY_R, ctrl}, [&] {
        browse(editor.ui, {"Watch a replay", ReplayFolder{}.path, {replay_ending}},
               [&](const Path& file) { open_file(editor, file); });
    });
    menu.separator();
    add_preview_actions(menu, editor.preview, editor.lab);
}

void add_lab_menu(MenuBuilder& menu, Editor& editor) {
    Lab& lab = editor.lab;
    menu.start_menu("Lab");
    menu.add_switch("Live win rate", {GLFW_KEY_F6}, editor.settings.live_win_rate, icon::scales);

    const auto toggle_pin = [&] { lab.baseline = lab.baseline ? std::nullopt : std::optional(lab.live.results()); };
    Action& pin = menu.add("Pin a baseline", {GLFW_KEY_F7}, toggle_pin, icon::pin);
    pin.checked = [&] { return lab.baseline.has_value(); };
    pin.enabled = [&] { return lab.baseline || (lab.live.is_current() && !lab.live.results().fights.empty()); };

    const auto next_heat_map = [&] {
        const std::size_t next = lab.heat ? static_cast<std::size_t>(*lab.heat) + 1 : 0;
        lab.heat = next < all_heat_layers.size() ? std::optional(all_heat_layers[next]) : std::nullopt;
    };
    menu.add("Next heat map", {GLFW_KEY_F4}, next_heat_map, icon::flame).checked = [&] { return lab.heat.has_value(); };
    menu.add("Export the win rate...", {GLFW_KEY_E, ctrl | shift}, [&] { export_win_rate(editor.ui, lab); });
    menu.separator();
    menu.add("Fights", {GLFW_KEY_F8}, [&] { lab.tab_to_show = LabTab::fights; });
    menu.add("Sweep", {GLFW_KEY_F9}, [&] { lab.tab_to_show = LabTab::sweep; });
    menu.add("Tuner", {GLFW_KEY_F10}, [&] { lab.tab_to_show = LabTab::tuner; });
}

} // namespace

std::vector<Action> make_actions(Editor& editor) {
    MenuBuilder menu(editor);
    add_file_menu(menu, editor);
    add_edit_menu(menu, editor);
    add_arrange_menu(menu, editor);
    add_tools_menu(menu, editor.ui, editor.viewport.tools());
    add_view_menu(menu, editor);
    add_play_menu(menu, editor);
    add_lab_menu(menu, editor);
    return std::move(menu.actions);
}

} // namespace wd
