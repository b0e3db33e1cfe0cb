#include "common/content/storage.hpp"

#include "common/content/json.hpp"
#include "common/core/error.hpp"

namespace wd {
namespace {

namespace fs = std::filesystem;

Path shipped_rules_folder() { return shipped_levels_folder() / "rules"; }

Names names_in(const Path& folder, std::string_view ending) {
    Names names;
    for (const Path& file : files_in(folder, ending)) names.push_back(short_name(file));
    return names;
}

bool is_taken(const Path& file) {
    std::error_code unreadable;
    return fs::exists(fs::symlink_status(file, unreadable));
}

Path real_folder_of(const Path& file) { return fs::weakly_canonical(folder_of(fs::absolute(file))); }

bool holds(const std::string& name, const Path& folder, const Rules& rules) {
    try {
        return load_rules(find_rules(name, folder)) == rules;
    } catch (const Error&) {
        return false;
    }
}

/// Returns the name by which a level at `target` finds the pack's rules.
std::string unpack_rules(const Pack& pack, const Path& target) {
    const Path folder = folder_of(target);
    if (!has_ending(pack.level.rules, ".json") && holds(pack.level.rules, folder, pack.rules)) return pack.level.rules;
    for (int attempt = 1;; ++attempt) {
        std::string name =
            fmt::format("{}{}{}", short_name(target), attempt == 1 ? "" : fmt::format("-{}", attempt), rules_ending);
        if (!is_taken(folder / name)) write_file(folder / name, to_json(pack.rules));
        if (holds(name, folder, pack.rules)) return name;
    }
}

std::string rules_name_at(const LevelFile& source, const Path& target) {
    const std::string& name = source.pack.level.rules;
    if (name == unsaved_rules || has_ending(source.file, pack_ending)) return unpack_rules(source.pack, target);
    if (!has_ending(name, ".json") || Path(name).is_absolute()) return name;
    const Path from = source.file.empty() ? fs::current_path() : real_folder_of(source.file);
    const Path to = real_folder_of(target);
    return from == to ? name : fs::weakly_canonical(from / name).lexically_proximate(to).generic_string();
}

} // namespace

bool has_ending(const Path& file, std::string_view ending) { return lower_case(file.native()).ends_with(ending); }

std::string short_name(const Path& file) {
    const std::string name = file.filename().string();
    for (const std::string_view ending : {level_ending, rules_ending, scenario_ending})
        if (has_ending(name, ending)) return name.substr(0, name.size() - ending.size());
    return file.stem().string();
}

Path shipped_levels_folder() { return data_folder() / "levels"; }
Names shipped_levels() { return names_in(shipped_levels_folder(), level_ending); }
Names shipped_rule_sets() { return names_in(shipped_rules_folder(), rules_ending); }

std::vector<Path> files_in(const Path& folder, std::string_view ending) {
    std::vector<Path> files;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, unreadable))
        if (has_ending(entry.path(), ending)) files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
}

Path find_level(const std::string& name, const Path& folder) {
    Path file = folder / name;
    std::error_code unreadable;
    if (Path(name).has_parent_path() || Path(name).has_extension() || fs::is_regular_file(file, unreadable))
        return file;
    Path shipped = shipped_levels_folder() / lower_case(name).append(level_ending);
    if (is_taken(shipped)) return shipped;
    fail("{} is neither a file nor a shipped level; {}", quote(name), suggestion(name, shipped_levels()));
}

Path find_rules(const std::string& name, const Path& folder) {
    if (has_ending(name, ".json")) return folder / name;
    Path shipped = shipped_rules_folder() / lower_case(name).append(rules_ending);
    if (!Path(name).has_parent_path() && is_taken(shipped)) return shipped;
    fail("unknown rule set {}; {}", quote(name), suggestion(name, shipped_rule_sets()));
}

Rules load_rules(const Path& file) { return from_json<Rules>(read_file(file), file.string()); }
Scenario load_scenario(const Path& file) { return from_json<Scenario>(read_file(file), file.string()); }

Pack parse_level(std::string_view bytes, const Path& file) {
    if (has_ending(file, pack_ending)) return decode_pack(bytes, file.string());
    return {from_json<Level>(bytes, file.string()), {}};
}

LevelFile open_level(const Path& file) {
    const std::string bytes = read_file(file);
    LevelFile opened{parse_level(bytes, file), file, "", fingerprint_of(bytes)};
    if (!has_ending(file, pack_ending)) reload_rules(opened);
    return opened;
}

Pack load_pack(const Path& file) {
    LevelFile opened = open_level(file);
    if (!opened.rules_error.empty()) fail("{}: rules: {}", file.string(), opened.rules_error);
    return std::move(opened.pack);
}

void reload_rules(LevelFile& source) {
    try {
        source.pack.rules = load_rules(find_rules(source.pack.level.rules, folder_of(source.file)));
        source.rules_error.clear();
    } catch (const Error& error) {
        source.pack.rules = {};
        source.rules_error = error.what();
    }
}

void require_level_name(const Path& target) {
    const bool is_level =
        has_ending(target, ".json") && !has_ending(target, rules_ending) && !has_ending(target, scenario_ending);
    if (!is_level && !has_ending(target, pack_ending))
        fail("{}: the name must end in {} or {}", target.string(), level_ending, pack_ending);
}

LevelFile save_level(LevelFile source, const Path& target) {
    require_level_name(target);
    if (count_objects(source.pack.level) > max_objects)
        fail("{}: cannot save more than the limit of {} objects", target.string(), max_objects);
    std::string bytes;
    if (has_ending(target, pack_ending)) {
        if (!source.rules_error.empty())
            fail("{}: a pack needs the level's rules: {}", target.string(), source.rules_error);
        bytes = encode_pack(source.pack);
    } else {
        source.pack.level.rules = rules_name_at(source, target);
        bytes = to_json(source.pack.level);
    }
    if (bytes.size() > max_file_bytes)
        fail("{}: cannot save more than the limit of {} MiB", target.string(), max_file_bytes >> 20U);
    write_file(target, bytes);
    source.file = target;
    source.fingerprint = fingerprint_of(bytes);
    return source;
}

} // namespace wd
