#include "common/net/client/level_cache.hpp"

#include "common/content/storage.hpp"
#include "common/core/bytes.hpp"
#include "common/core/error.hpp"
#include "common/replay/disk_budget.hpp"

#include <algorithm>

namespace wd {
namespace {

constexpr std::size_t max_levels_in_memory = 8;
constexpr std::uintmax_t cache_budget = std::uintmax_t{64} << 20U;

} // namespace

Path LevelCache::file_for(const std::string& hash) const { return folder_ / to_hex(hash).append(pack_ending); }

std::optional<ServedLevel> LevelCache::find(const std::string& hash) {
    if (const auto found = std::ranges::find(recent_, hash, &ServedLevel::hash); found != recent_.end()) return *found;
    if (folder_.empty()) return std::nullopt;
    try {
        return add(hash, read_file(file_for(hash)));
    } catch (const Error&) {
        return std::nullopt;
    }
}

ServedLevel LevelCache::add(const std::string& hash, std::string pack) {
    const std::string source = "the server's level";
    if (hash_bytes(pack) != hash) fail("{} is not the one that it announced", source);
    if (const auto found = std::ranges::find(recent_, hash, &ServedLevel::hash); found != recent_.end()) return *found;
    SharedContent content = playable_content(decode_pack(pack, source), source);
    if (recent_.size() == max_levels_in_memory) recent_.erase(recent_.begin());
    return recent_.emplace_back(
        ServedLevel{std::move(content), std::make_shared<const std::string>(std::move(pack)), hash});
}

void LevelCache::store(const ServedLevel& level) const {
    if (folder_.empty()) return;
    try {
        make_folder(folder_);
        write_file(file_for(level.hash), *level.pack);
        trim_to_budget(files_in(folder_, pack_ending), cache_budget);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): see the declaration.
    }
}

} // namespace wd
