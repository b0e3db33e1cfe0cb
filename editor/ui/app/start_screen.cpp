#include "common/gfx/widgets.hpp"
#include "editor/document/generator.hpp"
#include "editor/ui/shell/dialogs.hpp"

namespace wd {
namespace {

/// Zones, and for a siege cores, lanes and turrets, with the symmetry on and the ground left bare.
LevelFile bare_level(Mode mode) {
    LevelFile bare = blank_level();
    const bool siege = mode == Mode::siege;
    const Recipe recipe{.mode = mode,
                        .symmetry = Symmetry::left_right,
                        .team_size = siege ? 4 : 1,
                        .width = siege ? 4000.F : 2400,
                        .height = siege ? 2400.F : 1600,
                        .forest = 0,
                        .rocks = 0,
                        .turrets = siege ? 3 : 0};
    bare.pack.level = generate_level(recipe, bare.pack.rules);
    bare.pack.level.name.clear();
    return bare;
}

bool draw_start_screen(Editor& editor) {
    Then chosen;
    const auto offer = [&](const std::string& label, const std::string& help, const Then& action) {
        const ScopedId id(help);
        if (plain_selectable(printable(label, 26), false, palette::text, ImGuiSelectableFlags_DontClosePopups))
            chosen = action;
        tooltip(help);
    };
    const auto column = [&](const char* heading) {
        ImGui::TableNextColumn();
        text_in(editor.window.fonts().strong, heading, palette::accent);
    };
    if (ImGui::BeginTable("choices", 3, ImGuiTableFlags_SizingStretchSame)) {
        column("New");
        offer("Empty arena", "Nothing but ground.", [](Editor& live) { new_level(live, blank_level()); });
        offer("Mirrored duel", "Two spawn zones, with symmetry on.",
              [](Editor& live) { new_level(live, bare_level(Mode::duel)); });
        offer("Mirrored siege", "Cores, lanes and turrets, with symmetry on.",
              [](Editor& live) { new_level(live, bare_level(Mode::siege)); });
        offer("Generated arena...", "A fair arena from a seed.", [](Editor& live) {
            guard_unsaved(live, [](Editor& fresh) {
                fresh.open(Document(blank_level()), false);
                show_generator(fresh);
            });
        });
        column("Shipped");
        for (const Path& file : files_in(shipped_levels_folder(), level_ending))
            offer(short_name(file), "Start from " + short_name(file) + ". Saving makes a level of your own.",
                  [file](Editor& live) { open_file(live, file, true); });
        column("Recent");
        for (const RecentFile& recent : editor.settings.recent)
            offer(short_name(recent.path), recent.path, [recent](Editor& live) { open_file(live, recent.path); });
        offer("Open a file...", "You can also drop a file on the window.", browse_to_open);
        ImGui::EndTable();
    }
    ImGui::Spacing();
    const bool closed = default_button(editor, "Go on with this level") ||
                        (ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                         !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem));
    ImGui::SameLine();
    text("P previews a fight, F5 plays it, and Ctrl+P finds any command.", palette::faint);
    if (chosen) editor.attempt([&] { chosen(editor); });
    return closed || chosen;
}

} // namespace

void show_start_screen(Editor& editor) { editor.dialog = {"Wizard Duel editor", 660, draw_start_screen}; }

} // namespace wd
