#include "editor/ui/settings.hpp"

#include "common/content/json_document.hpp"

namespace wd {

constexpr Format format_of(const Settings& /*unused*/) { return {"wizard-duel-editor-settings", 1}; }

namespace {

Path settings_file() { return user_config_folder() / "editor.json"; }

} // namespace

void Settings::remember(const Path& file) {
    if (find_invalid_utf8(file.native())) return;
    std::erase(recent, RecentFile{file.string()});
    recent.insert(recent.begin(), {file.string()});
    recent.resize(std::min<std::size_t>(recent.size(), most_recent_files));
}

Settings load_settings() {
    const Path file = settings_file();
    std::error_code unreadable;
    if (!std::filesystem::exists(file, unreadable)) return {};
    try {
        return from_json<Settings>(read_file(file), file.string());
    } catch (const Error& error) {
        Path aside = file.string() + ".damaged";
        for (int number = 2; std::filesystem::exists(aside, unreadable); ++number)
            aside = fmt::format("{}.damaged-{}", file.string(), number);
        std::filesystem::rename(file, aside, unreadable);
        fmt::print(stderr, "{}\nThese settings are set aside as {}\n", error.what(), aside.string());
        return {};
    }
}

void save_settings(const Settings& settings) {
    make_folder(user_config_folder());
    write_file(settings_file(), to_json(settings));
}

} // namespace wd
