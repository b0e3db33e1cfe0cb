#pragma once

#include "common/content/pack.hpp"
#include "common/content/scenario.hpp"
#include "common/core/platform.hpp"

// Finding, opening and saving levels, rule sets and scenarios. Every failure is an Error that names the file.
namespace wd {

inline constexpr std::string_view level_ending = ".level.json";
inline constexpr std::string_view rules_ending = ".rules.json";
inline constexpr std::string_view scenario_ending = ".scenario.json";
inline constexpr std::string_view pack_ending = ".wdpack";
inline constexpr std::string_view default_level = "crossing";

/// A level's `rules` while its rule set has no file yet. Saving the level writes one beside it.
inline constexpr std::string_view unsaved_rules = "(own copy)";

bool has_ending(const Path& file, std::string_view ending);

/// The file's name without its folder and ending.
std::string short_name(const Path& file);

Path shipped_levels_folder();
inline bool is_shipped(const Path& level) { return level.parent_path() == shipped_levels_folder(); }
Names shipped_levels();
Names shipped_rule_sets();

/// The files in a folder that have the ending, in order. A folder that cannot be read has none.
std::vector<Path> files_in(const Path& folder, std::string_view ending);

/// Takes a path, relative to `folder`, or else the name of a shipped level.
Path find_level(const std::string& name, const Path& folder = {});

/// Takes a level's `rules`: a path relative to `folder` if it ends in `.json`, and otherwise a shipped name.
Path find_rules(const std::string& name, const Path& folder);

Rules load_rules(const Path& file);
Scenario load_scenario(const Path& file);

/// Tells one version of a file from another.
inline std::size_t fingerprint_of(std::string_view bytes) { return std::hash<std::string_view>{}(bytes); }

/// A level as it came from a file. A missing or broken rule set does not stop it opening, since no work may be lost.
struct LevelFile {
    Pack pack;
    Path file;
    std::string rules_error; ///< Why `pack.rules` is not the rule set that the level names; empty if it is.
    std::optional<std::size_t> fingerprint; ///< Of the bytes that were read or written, if any were.
};

/// Just what the file itself holds: for a level that is no pack, the rules stay empty.
Pack parse_level(std::string_view bytes, const Path& file);

/// Opens a level or a pack, by the file's ending.
LevelFile open_level(const Path& file);

/// Like `open_level`, but the rule set must load too.
Pack load_pack(const Path& file);

/// Reads the rule set that the level names, after that name has changed.
void reload_rules(LevelFile& source);

/// Throws an Error unless a level or a pack can be saved under that name.
void require_level_name(const Path& target);

/// Saves as a level or a pack, by the ending of `target`, and returns what is now there. A path to rules is adjusted
/// for the new place. A pack's rules land beside the level, unless they are a shipped set, and never over another file.
LevelFile save_level(LevelFile source, const Path& target);

} // namespace wd
