#pragma once

#include "common/core/platform.hpp"
#include "common/net/protocol/served_level.hpp"

#include <optional>
#include <vector>

namespace wd {

/// The levels that servers have sent, by the hash of their packs.
class LevelCache {
public:
    /// With no folder it remembers only the last few, in memory.
    explicit LevelCache(Path folder = {}) : folder_(std::move(folder)) {}

    /// A damaged file counts as none.
    std::optional<ServedLevel> find(const std::string& hash);
    /// Throws an Error if the pack is not the one with that hash, or cannot be played.
    ServedLevel add(const std::string& hash, std::string pack);
    /// Writes it to disk for later runs. A failure is ignored, since it costs only another download.
    void store(const ServedLevel& level) const;

private:
    Path file_for(const std::string& hash) const;

    Path folder_;
    std::vector<ServedLevel> recent_;
};

} // namespace wd
