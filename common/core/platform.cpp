#include "common/core/platform.hpp"

#include "common/core/error.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <ifaddrs.h>
#include <linux/limits.h>
#include <net/if.h>
#include <netinet/in.h>
#include <sched.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <random>
#include <system_error>
#include <tuple>

namespace wd {
namespace {

std::atomic<bool> stop_flag{false};

class Descriptor {
public:
    explicit Descriptor(int handle) : handle_(handle) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (handle_ >= 0) ::close(handle_);
    }
    int get() const { return handle_; }

private:
    int handle_;
};

[[noreturn]] void fail_with_errno(const Path& file, std::string_view action) {
    const std::string reason = std::generic_category().message(errno);
    fail("{}: cannot {}: {}", file.string(), action, reason);
}

bool write_all(int handle, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(handle, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

Path user_folder(const char* variable, const Path& under_home) {
    const auto read = [](const char* name) {
        const char* const value = std::getenv(name);
        return Path(value != nullptr ? value : "");
    };
    const Path chosen = read(variable);
    // The XDG specification says to ignore a relative path.
    return (chosen.is_absolute() ? chosen : read("HOME") / under_home) / "wizard-duel";
}

/// Gives a new file the owner, group and permissions of the one that it replaces, as far as the system allows.
void inherit_access(int handle, const Path& old_file, const struct stat& old, bool secret) {
    // Only root may give a file away, but any member may keep its group.
    if (::fchown(handle, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(handle, static_cast<uid_t>(-1), old.st_gid);
    if (secret) return;
    ::fchmod(handle, old.st_mode);
    constexpr const char* acl_key = "system.posix_acl_access";
    std::string acl(XATTR_SIZE_MAX, '\0');
    if (const ssize_t size = ::getxattr(old_file.c_str(), acl_key, acl.data(), acl.size()); size > 0)
        ::fsetxattr(handle, acl_key, acl.data(), static_cast<std::size_t>(size), 0);
}

void replace_file(const Path& file, std::string_view bytes, bool secret) {
    std::error_code error;
    const Path target = std::filesystem::weakly_canonical(std::filesystem::absolute(link_target(file)), error);
    if (error) fail("{}: cannot save: {}", file.string(), error.message());

    struct stat old{};
    const bool replacing = ::stat(target.c_str(), &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) fail("{}: cannot save: it is not a regular file", file.string());
    if (replacing && ::access(target.c_str(), W_OK) != 0) fail_with_errno(file, "save");

    const Path draft = target.parent_path() / fmt::format(".wizard-duel-{:08x}.tmp", std::random_device{}());
    const Descriptor output(::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, secret ? 0600 : 0666));
    if (output.get() < 0) fail_with_errno(file, "save");
    if (replacing) inherit_access(output.get(), target, old, secret);
    if (!write_all(output.get(), bytes) || ::fsync(output.get()) != 0 || ::rename(draft.c_str(), target.c_str()) != 0) {
        const int cause = errno;
        ::unlink(draft.c_str());
        errno = cause;
        fail_with_errno(file, "save");
    }
    // The new name survives a power cut only once its folder is on disk.
    ::fsync(Descriptor(::open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).get());
}

} // namespace

std::string read_file(const Path& file) {
    const Descriptor input(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (input.get() < 0 || ::fstat(input.get(), &status) != 0) fail_with_errno(file, "read");
    const auto refuse_if_too_large = [&](std::size_t size) {
        if (size > max_file_bytes) fail("{}: larger than the limit of {} MiB", file.string(), max_file_bytes >> 20U);
    };
    refuse_if_too_large(static_cast<std::size_t>(status.st_size));

    std::string bytes;
    bytes.reserve(static_cast<std::size_t>(status.st_size));
    std::array<char, 65536> chunk{};
    while (const ssize_t count = ::read(input.get(), chunk.data(), chunk.size())) {
        if (count < 0 && errno != EINTR) fail_with_errno(file, "read");
        if (count > 0) bytes.append(chunk.data(), static_cast<std::size_t>(count));
        refuse_if_too_large(bytes.size());
    }
    return bytes;
}

Path link_target(Path file) {
    constexpr int most_links = 40; // As many as Linux follows.
    std::error_code no_link;
    for (int followed = 0; followed < most_links; ++followed) {
        const Path next = std::filesystem::read_symlink(file, no_link);
        if (no_link) break;
        file = file.parent_path() / next;
    }
    return file;
}

void write_file(const Path& file, std::string_view bytes) { replace_file(file, bytes, false); }

void write_secret_file(const Path& file, std::string_view bytes) { replace_file(file, bytes, true); }

void append_to_file(const Path& file, std::string_view bytes) {
    const Descriptor output(::open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
    if (output.get() < 0 || !write_all(output.get(), bytes)) fail_with_errno(file, "write");
}

Path data_folder() {
    return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share" / "wizard-duel";
}

Path user_data_folder() { return user_folder("XDG_DATA_HOME", ".local/share"); }
Path user_config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

void make_folder(const Path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) fail("{}: cannot create the folder: {}", folder.string(), error.message());
}

FileLock::FileLock(const Path& file)
    : handle_(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)),
      held_(handle_ >= 0 && ::flock(handle_, LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() {
    if (handle_ >= 0) ::close(handle_);
}

bool messages_go_to_terminal() { return ::isatty(STDERR_FILENO) == 1; }

void allow_many_sockets() {
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
}

std::string time_stamp() { return fmt::format("{:%Y-%m-%d-%H%M%S}", fmt::localtime(std::time(nullptr))); }

int usable_cores() {
    cpu_set_t cores{};
    ::sched_getaffinity(0, sizeof cores, &cores);
    return std::max(1, CPU_COUNT(&cores));
}

double thread_seconds() {
    timespec used{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

std::vector<std::uint32_t> broadcast_addresses() {
    std::vector<std::uint32_t> found;
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) return found;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const sockaddr* const address = entry->ifa_broadaddr;
        if ((entry->ifa_flags & IFF_BROADCAST) != 0 && address != nullptr && address->sa_family == AF_INET)
            found.push_back(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
    }
    ::freeifaddrs(first);
    return found;
}

void lower_thread_priority() { ::setpriority(PRIO_PROCESS, ::gettid(), 10); }

void catch_stop_signals() {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { stop_flag = true; });
}

bool stop_requested() { return stop_flag; }

} // namespace wd
