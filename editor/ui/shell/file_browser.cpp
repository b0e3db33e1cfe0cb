#include "editor/ui/shell/file_browser.hpp"

#include "common/gfx/widgets.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/icons.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

namespace wd {
namespace {

namespace fs = std::filesystem;

class FileBrowser {
public:
    FileBrowser(BrowseOptions options, std::function<void(const Path&)> on_chosen)
        : options_(std::move(options)), on_chosen_(std::move(on_chosen)), name_(options_.name_to_save.value_or("")) {
        enter(options_.folder);
    }

    bool draw(UiContext& ui) {
        draw_places();
        bool chosen = draw_entries(ui);
        if (ImGui::IsWindowAppearing() || refocus_) ImGui::SetKeyboardFocusHere();
        refocus_ = false;
        ImGui::SetNextItemWidth(-1);
        chosen |= ImGui::InputTextWithHint("##name", "A name or a path", &name_,
                                           ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
        chosen |= accent_button(options_.name_to_save ? "Save" : "Open");
        ImGui::SameLine();
        return ImGui::Button("Cancel") || (chosen && !name_.empty() && choose(ui));
    }

private:
    struct Entry {
        bool is_file;
        std::string name;
        auto operator<=>(const Entry&) const = default;
    };

    bool has_known_ending(const Path& file) const {
        return std::ranges::any_of(options_.endings, [&](std::string_view ending) { return has_ending(file, ending); });
    }

    void enter(const Path& folder) {
        std::error_code unreadable;
        options_.folder = fs::weakly_canonical(folder, unreadable);
        entries_.clear();
        for (const fs::directory_entry& entry : fs::directory_iterator(options_.folder, unreadable)) {
            const bool is_folder = entry.is_directory(unreadable);
            const std::string name = entry.path().filename().string();
            if (!name.starts_with('.') && (is_folder || has_known_ending(name))) entries_.push_back({!is_folder, name});
        }
        std::ranges::sort(entries_);
    }

    void draw_places() {
        if (ImGui::Button(icon::up)) enter(options_.folder.parent_path());
        tooltip("The folder above");
        const std::array places{std::pair{"Your levels", user_levels_folder()},
                                std::pair{"Shipped levels", shipped_levels_folder()},
                                std::pair{"Working folder", Path(".")}};
        for (const auto& [label, folder] : places) {
            ImGui::SameLine();
            if (ImGui::Button(label)) enter(folder);
        }
        wrapped_text(printable(options_.folder.string(), 400), palette::faint);
    }

    /// Returns whether a file was double-clicked.
    bool draw_entries(const UiContext& ui) {
        std::optional<Entry> clicked;
        ImGui::BeginChild("entries", {0, std::min(ui.px(260), ui.window.size().y * 0.4F)}, true);
        for (const Entry& entry : entries_) {
            const ScopedId id(entry.name);
            const std::string line =
                fmt::format("{}  {}", entry.is_file ? icon::new_file : icon::folder, printable(entry.name, 255));
            if (plain_selectable(line, entry.name == name_, palette::text,
                                 ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups))
                clicked = entry;
        }
        ImGui::EndChild();
        if (!clicked) return false;
        if (clicked->is_file)
            name_ = clicked->name;
        else
            enter(options_.folder / clicked->name);
        return clicked->is_file && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    }

    bool choose(UiContext& ui) {
        Path file = options_.folder / name_;
        std::error_code unreadable;
        if (fs::is_directory(file, unreadable)) {
            enter(file);
            name_ = options_.name_to_save.value_or("");
            refocus_ = true;
            return false;
        }
        if (!has_known_ending(file) && (options_.name_to_save || !fs::exists(file, unreadable)))
            file += options_.endings.front();
        if (options_.name_to_save && fs::exists(file, unreadable))
            ask(ui, "Replace the file?", fmt::format("{} exists already.", printable(file.string(), 400)),
                {{"Cancel", {}}, {"Replace it", [file, on_chosen = on_chosen_] { on_chosen(file); }}});
        else
            on_chosen_(file);
        return true;
    }

    BrowseOptions options_;
    std::function<void(const Path&)> on_chosen_;
    std::string name_;
    std::vector<Entry> entries_;
    bool refocus_ = false;
};

} // namespace

void browse(UiContext& ui, const BrowseOptions& options, std::function<void(const Path&)> on_chosen) {
    ui.dialog = {options.title, 600,
                 [&ui, browser = FileBrowser(options, std::move(on_chosen))]() mutable { return browser.draw(ui); }};
}

} // namespace wd
