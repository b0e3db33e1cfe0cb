#include "common/net/protocol/served_level.hpp"

#include "common/content/storage.hpp"
#include "common/core/bytes.hpp"
#include "common/core/error.hpp"
#include "common/replay/disk_budget.hpp"

namespace wd {
namespace {

constexpr std::size_t most_in_memory = 8;
constexpr std::uintmax_t cache_budget = std::uintmax_t{64} << 20U;

} // namespace

ServedLevel serve(const Pack& pack, const std::string& source_name) {
    SharedContent content = playable_content(pack, source_name);
    // A designer's notes and folders are not for the players.
    Pack shared = pack;
    shared.level.notes.clear();
    shared.rules.notes.clear();
    shared.level.rules = Level{}.rules;
    const auto bytes = std::make_shared<const std::string>(encode_pack(shared));
    return {std::move(content), bytes, hash_bytes(*bytes)};
}

ServedLevel serve_upload(std::string_view bytes) {
    const std::string source = "your level";
    const Pack pack = decode_pack(bytes, source, max_uploaded_unpacked);
    if (count_objects(pack.level) > max_uploaded_objects)
        fail("{}: more than a server's limit of {} objects", source, max_uploaded_objects);
    return serve(pack, source);
}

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
    if (recent_.size() == most_in_memory) recent_.erase(recent_.begin());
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
