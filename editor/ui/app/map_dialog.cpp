#include "editor/exchange/tiled.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/fields.hpp"

namespace wd {
namespace {

/// Shows what an import finds, and lets the designer give a kind to each class and layer that has none.
struct MapDialog {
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

    bool operator()(Editor& editor) {
        text(fmt::format("It gives {}.", describe_objects(result.level)));
        bool changed = false;
        ImGui::BeginChild("notes", {0, std::min(editor.px(240), editor.window.size().y * 0.5F)}, true);
        for (const std::string& name : names) changed |= choose_kind(name);
        for (const std::string& note : result.notes) wrapped_text(note, palette::faint);
        ImGui::EndChild();
        if (changed) insist(editor, "The map is not imported", [&] { result = import_tiled(file, kinds); });

        const bool agreed = default_button(editor, "Open as a new level");
        ImGui::SameLine();
        if (agreed)
            guard_unsaved(editor, [level = result.level](Editor& live) {
                live.open(Document(blank_level()), false);
                live.edit("Import a Tiled map", [&](Draft& draft) { draft.level = level; });
                live.to_frame = level.bounds();
            });
        return ImGui::Button("Cancel") || agreed;
    }
};

} // namespace

void offer_map(Editor& editor, const Path& file) {
    insist(editor, "The map is not imported",
           [&] { editor.dialog = {"Import a Tiled map", 600, MapDialog{file, import_tiled(file, {})}}; });
}

void browse_for_map(Editor& editor) {
    browse(editor, {"Choose a Tiled map", folder_to_browse(editor), {".tmx"}}, offer_map);
}

} // namespace wd
