#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

// Every call that is particular to an operating system is behind this header.
namespace wd {

using Path = std::filesystem::path;

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;

/// Throws an Error that names the file if it cannot be read or is larger than `max_file_bytes`.
std::string read_file(const Path& file);

/// Leaves the file wholly old or wholly new, whatever happens. It keeps its permissions, and links to it stay links.
void write_file(const Path& file, std::string_view bytes);

/// Where the shipped levels and art are: `share/wizard-duel`, beside the running program's folder.
Path data_folder();

/// Where the user's own levels go by default. It may not exist yet.
Path user_levels_folder();

bool messages_go_to_terminal();

/// From now on an interrupt or a request to terminate only makes `stop_requested` true.
void catch_stop_signals();
bool stop_requested();

} // namespace wd
