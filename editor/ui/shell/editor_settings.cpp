#include "editor/ui/shell/editor_settings.hpp"

#include "common/content/json_document.hpp"
#include "common/content/settings_file.hpp"

namespace wd {

constexpr Format format_of(const EditorSettings& /*unused*/) { return {"wizard-duel-editor-settings", 1}; }

namespace {

Path editor_settings_file() { return user_config_folder() / "editor.json"; }

} // namespace

void EditorSettings::remember(const Path& file) {
    if (find_invalid_utf8(file.native())) return;
    std::erase(recent, RecentFile{file.string()});
    recent.insert(recent.begin(), {file.string()});
    recent.resize(std::min<std::size_t>(recent.size(), most_recent_files));
}

EditorSettings load_editor_settings() { return load_settings_file<EditorSettings>(editor_settings_file()); }

void save_editor_settings(const EditorSettings& settings) { save_settings_file(editor_settings_file(), settings); }

} // namespace wd
