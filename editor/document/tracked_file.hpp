#pragma once

#include "common/content/storage.hpp"
#include "common/core/error.hpp"

#include <chrono>
#include <memory>
#include <tuple>
#include <utility>

namespace wd {

enum class DiskState : std::uint8_t {
    unchanged, ///< It holds the base, or has never existed.
    changed,
    unreadable,
    deleted,
};

/// A file that the editor has a copy of: the version that the copy descends from, and the one on disk at the last poll.
template <class T> class TrackedFile {
public:
    using Version = std::shared_ptr<const T>;
    using Parse = T (*)(std::string_view bytes, const Path& file);

    /// With `exists`, the disk is taken to hold `base` until a poll shows otherwise.
    TrackedFile(Path file, Parse parse, Version base, bool exists, std::optional<std::size_t> fingerprint = {})
        : file_(std::move(file)), parse_(parse), base_(std::move(base)), on_disk_(exists ? base_ : nullptr),
          fingerprint_(fingerprint), exists_(exists), has_existed_(exists) {}

    const Path& file() const { return file_; }

    /// Null if it is not known.
    const Version& base() const { return base_; }

    /// Null unless the file opens.
    const Version& on_disk() const { return on_disk_; }

    /// Why it does not open.
    const std::string& error() const { return error_; }

    DiskState state() const {
        if (!exists_) return has_existed_ ? DiskState::deleted : DiskState::unchanged;
        if (!on_disk_) return DiskState::unreadable;
        return on_disk_ == base_ ? DiskState::unchanged : DiskState::changed;
    }

    /// Returns whether the file differs from the poll before. Unless it is `thorough`, it trusts an old time stamp.
    bool poll(bool thorough) {
        namespace fs = std::filesystem;
        if (file_.empty()) return false;
        std::error_code gone;
        const Stamp stamp{fs::last_write_time(file_, gone), fs::file_size(file_, gone)};
        if (!thorough && stamp == stamp_) return false;
        // Another write within the file system's clock tick would leave the same stamp.
        const bool is_recent =
            !gone && std::chrono::abs(fs::file_time_type::clock::now() - stamp.first) < std::chrono::seconds(2);
        stamp_ = is_recent ? std::nullopt : std::optional(stamp);

        const auto before = std::tuple(state(), on_disk_, error_);
        read();
        if (before == std::tuple(state(), on_disk_, error_)) return false;
        is_undone = may_replace = false;
        return true;
    }

    /// Returns the base that it had.
    Version rebase(Version base) {
        std::swap(base_, base);
        share_base();
        return base;
    }

    void note_written(Path file, Version content, std::optional<std::size_t> fingerprint = {}) {
        *this = {std::move(file), parse_, std::move(content), true, fingerprint};
    }

    /// For another path to the same file.
    void move_to(Path file) { file_ = std::move(file); }

    // What the user has decided about the version on disk. A newer one clears both.
    bool is_undone = false;   ///< It was taken in and then undone, so it is not taken in again unasked.
    bool may_replace = false; ///< Although it is unreadable or deleted.

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    void read() {
        std::error_code gone;
        const std::filesystem::file_status status = std::filesystem::status(file_, gone);
        exists_ = status.type() != std::filesystem::file_type::not_found;
        has_existed_ |= exists_;
        std::optional<std::size_t> fingerprint;
        try {
            if (std::filesystem::is_other(status)) fail("{}: it is not a regular file", file_.string());
            const std::string bytes = read_file(file_);
            fingerprint = fingerprint_of(bytes);
            if (fingerprint == fingerprint_) return;
            may_replace = false;
            on_disk_ = std::make_shared<const T>(parse_(bytes, file_));
            error_.clear();
            share_base();
        } catch (const Error& refusal) {
            on_disk_.reset();
            error_ = refusal.what();
        }
        fingerprint_ = fingerprint;
    }

    /// A file that was only formatted anew has not changed.
    void share_base() {
        if (base_ && on_disk_ && on_disk_ != base_ && *on_disk_ == *base_) on_disk_ = base_;
    }

    Path file_;
    Parse parse_;
    Version base_;
    Version on_disk_;
    std::string error_;
    std::optional<Stamp> stamp_;
    std::optional<std::size_t> fingerprint_;
    bool exists_;
    bool has_existed_;
};

} // namespace wd
