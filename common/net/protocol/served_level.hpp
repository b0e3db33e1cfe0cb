#pragma once

#include "common/content/pack.hpp"
#include "common/sim/content.hpp"

namespace wd {

/// A level that is ready to be played and to be sent.
struct ServedLevel {
    SharedContent content;
    std::shared_ptr<const std::string> pack;
    std::string hash;
};

// An uploaded level is a stranger's, and shares the server's one thread.
inline constexpr std::size_t max_uploaded_objects = 10'000;
inline constexpr std::size_t max_uploaded_unpacked = std::size_t{1} << 20U;

/// Throws an Error after `source_name` if the level cannot be played.
ServedLevel serve(const Pack& pack, const std::string& source_name);
/// The same from a pack's bytes, within the limits for uploads.
ServedLevel serve_upload(std::string_view bytes);

/// The levels that servers have sent, by the hash of their packs.
class LevelCache {
public:
    /// With no folder it remembers only the last few, in memory.
    explicit LevelCache(Path folder = {}) : folder_(std::move(folder)) {}

    /// A damaged file counts as none.
    std::optional<ServedLevel> find(const std::string& hash);
    /// Throws an Error if the pack is not the one with that hash, or cannot be played.
    ServedLevel add(const std::string& hash, std::string pack);
    /// So that later runs have it. A full disk costs only the next download.
    void store(const ServedLevel& level) const;

private:
    Path file_for(const std::string& hash) const;

    Path folder_;
    std::vector<ServedLevel> recent_;
};

} // namespace wd
