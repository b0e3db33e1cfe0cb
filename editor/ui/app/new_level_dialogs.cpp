#include "editor/ui/app/new_level_dialogs.hpp"

#include "editor/document/generator.hpp"
#include "editor/exchange/tiled.hpp"
#include "editor/ui/app/files.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/shell/file_browser.hpp"

#include <fmt/core.h>

#include <set>

namespace wd {
namespace {

/// Zones, and for a siege cores, lanes and turrets, with the symmetry on and the ground left bare.
LevelFile bare_level(Mode mode) {
    LevelFile bare = blank_level();
    const bool siege = mode == Mode::siege;
    const GeneratorOptions options{.mode = mode,
                                   .symmetry = Symmetry::left_right,
                                   .team_size = siege ? 4 : 1,
                                   .width = siege ? 4000.F : 2400,
                                   .height = siege ? 2400.F : 1600,
                                   .forest = 0,
                                   .rocks = 0,
                                   .turrets = siege ? 3 : 0};
    bare.pack.level = generate_level(options, bare.pack.rules);
    bare.pack.level.name.clear();
    return bare;
}

bool draw_start_screen(Editor& editor) {
    Continuation chosen;
    const auto offer = [&](const std::string& label, const std::string& help, const Continuation& action) {
        const ScopedId id(help);
        if (plain_selectable(printable(label, 26), false, palette::text, ImGuiSelectableFlags_DontClosePopups))
            chosen = action;
        tooltip(help);
    };
    const auto column = [&](const char* heading) {
        ImGui::TableNextColumn();
        text_in(editor.ui.window.fonts().strong, heading, palette::accent);
    };
    if (ImGui::BeginTable("choices", 3, ImGuiTableFlags_SizingStretchSame)) {
        column("New");
        offer("Empty arena", "Nothing but ground.", [&editor] { new_level(editor, blank_level()); });
        offer("Mirrored duel", "Two spawn zones, with symmetry on.",
              [&editor] { new_level(editor, bare_level(Mode::duel)); });
        offer("Mirrored siege", "Cores, lanes and turrets, with symmetry on.",
              [&editor] { new_level(editor, bare_level(Mode::siege)); });
        offer("Generated arena...", "A fair arena from a seed.", [&editor] {
            guard_unsaved(editor, [&editor] {
                editor.open(Document(blank_level()), false);
                show_generator(editor.ui, editor.viewport);
            });
        });
        column("Shipped");
        for (const Path& file : files_in(shipped_levels_folder(), level_ending))
            offer(short_name(file), "Start from " + short_name(file) + ". Saving makes a level of your own.",
                  [file, &editor] { open_file(editor, file, true); });
        column("Recent");
        for (const RecentFile& recent : editor.settings.recent)
            offer(short_name(recent.path), recent.path, [recent, &editor] { open_file(editor, recent.path); });
        offer("Open a file...", "You can also drop a file on the window.", [&editor] { browse_to_open(editor); });
        ImGui::EndTable();
    }
    ImGui::Spacing();
    const bool closed = default_button(editor.ui, "Go on with this level") ||
                        (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                         !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem));
    ImGui::SameLine();
    text("P previews a fight, F5 plays it, and Ctrl+P finds any command.", palette::faint);
    if (chosen) editor.ui.attempt([&] { chosen(); });
    return closed || chosen;
}

struct GeneratorDialog {
    UiContext& ui;
    Viewport& viewport;
    GeneratorOptions options;
    std::string error;

    void generate(Draft& draft) const {
        Level level = generate_level(options, draft.setup.shared());
        level.rules = draft.level.rules;
        level.set = draft.level.set;
        level.notes = draft.level.notes;
        draft.level = std::move(level);
        draft.verbatim = true;
    }

    bool operator()() {
        for (const FieldRef& field : plain_fields(options)) option_row(ui, field);
        wrapped_text(error.empty() ? "It replaces the level's objects, as one step that can be undone." : error,
                     error.empty() ? palette::faint : palette::danger);
        const bool agreed = default_button(ui, "Generate");
        ImGui::SameLine();
        if (ImGui::Button("Another seed")) options.seed = Random(options.seed).below(100'000);
        ImGui::SameLine();
        if (ImGui::Button("Cancel")) return true;
        if (!agreed) return false;
        const bool worked = ui.edit([&](Draft& draft) { generate(draft); }, "Generate");
        error = ui.status.text;
        viewport.frame_arena();
        return worked;
    }
};

/// Shows what an import finds, and lets the designer give a kind to each class and layer that has none.
struct MapDialog {
    Editor& editor;
    Path file;
    TiledImport result;
    std::set<std::string> names = result.unmapped;
    TiledKinds kinds;

    bool choose_kind(const std::string& name) {
        constexpr std::array<std::string_view, 5> choices{"skip", "tree", "rock", "spawn", "turret"};
        const auto known = kinds.find(lower_case(trimmed(name)));
        auto choice = static_cast<std::uint8_t>(known != kinds.end() ? static_cast<int>(known->second) + 1 : 0);
        const ScopedId id(name);
        form_label(printable(name, 18));
        if (!word_combo("##kind", choice, choices)) return false;
        kinds.erase(lower_case(trimmed(name)));
        if (choice > 0) kinds[lower_case(trimmed(name))] = static_cast<TiledKind>(choice - 1);
        return true;
    }

    bool operator()() {
        text(fmt::format("It gives {}.", describe_objects(result.level)));
        bool changed = false;
        ImGui::BeginChild("notes", {0, std::min(editor.ui.px(240), editor.ui.window.size().y * 0.5F)}, true);
        for (const std::string& name : names) changed |= choose_kind(name);
        for (const std::string& note : result.notes) wrapped_text(note, palette::faint);
        ImGui::EndChild();
        if (changed)
            attempt_or_alert(editor.ui, "The map is not imported", [&] { result = import_tiled(file, kinds); });

        const bool agreed = default_button(editor.ui, "Open as a new level");
        ImGui::SameLine();
        if (agreed)
            guard_unsaved(editor, [&target = editor, level = result.level] {
                target.open(Document(blank_level()), false);
                target.ui.edit([&](Draft& draft) { draft.level = level; }, "Import");
                target.viewport.frame_arena();
            });
        return ImGui::Button("Cancel") || agreed;
    }
};

} // namespace

void show_start_screen(Editor& editor) {
    editor.ui.dialog = {"Wizard Duel editor", 660, [&editor] { return draw_start_screen(editor); }};
}

void show_generator(UiContext& ui, Viewport& viewport) {
    ui.dialog = {"Generate an arena", 420, GeneratorDialog{ui, viewport}};
}

void offer_map(Editor& editor, const Path& file) {
    attempt_or_alert(editor.ui, "The map is not imported", [&] {
        editor.ui.dialog = {"Import a Tiled map", 600, MapDialog{editor, file, import_tiled(file, {})}};
    });
}

void browse_for_map(Editor& editor) {
    browse(editor.ui, {"Choose a Tiled map", editor.ui.folder_to_browse(), {".tmx"}},
           [&editor](const Path& file) { offer_map(editor, file); });
}

} // namespace wd
