#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// Every call that is particular to an operating system is behind this header.
namespace wd {

using Path = std::filesystem::path;

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;

/// Throws an Error that names the file if it cannot be read or is larger than `max_file_bytes`.
std::string read_file(const Path& file);

/// Where a symbolic link leads, whether or not anything is there. Any other path stays as it is.
Path link_target(Path file);

/// The folder that the paths inside a file start from, which for a link is that of the real file.
inline Path folder_of(const Path& file) { return link_target(file).parent_path(); }

/// Leaves the file wholly old or wholly new, whatever happens. It keeps its owner, group and permissions where the
/// system allows, and links to it stay links.
void write_file(const Path& file, std::string_view bytes);

/// The same, for a file that only its owner may read.
void write_secret_file(const Path& file, std::string_view bytes);

/// Adds to the end of a file, and creates it if need be.
void append_to_file(const Path& file, std::string_view bytes);

/// Where the shipped levels and art are: `share/wizard-duel`, beside the running program's folder.
Path data_folder();

// The user's own folders, which may not exist yet.
Path user_data_folder();
Path user_config_folder();
inline Path user_levels_folder() { return user_data_folder() / "levels"; }

/// Creates a folder and those above it, or throws an Error.
void make_folder(const Path& folder);

/// A claim on a file that ends when the process does, however it ends.
class FileLock {
public:
    /// Creates the file if need be, and does not wait.
    explicit FileLock(const Path& file);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    bool is_held() const { return held_; }

private:
    int handle_;
    bool held_;
};

bool messages_go_to_terminal();

/// Raises this process's limit of open files as far as it may.
void allow_many_sockets();

/// As in `2027-01-31-184500`, by the local clock.
std::string time_stamp();

/// Those that this process may run on.
int usable_cores();

/// Processor time that this thread has used.
double thread_seconds();

/// The broadcast address of each IPv4 network that this computer is on, in network byte order.
std::vector<std::uint32_t> broadcast_addresses();

/// This thread, and those that it starts, then give way to the others.
void lower_thread_priority();

/// From now on an interrupt or a request to terminate only makes `stop_requested` true.
void catch_stop_signals();
bool stop_requested();

} // namespace wd
