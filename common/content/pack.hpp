#pragma once

#include "common/content/level.hpp"
#include "common/content/rules.hpp"
#include "common/core/platform.hpp"

namespace wd {

/// A level with its rule set: all that a fight needs.
struct Pack {
    Level level;
    Rules rules;
    bool operator==(const Pack&) const = default;
};

/// The bytes of a `.wdpack`, which are also what a server sends.
std::string encode_pack(const Pack& pack);

/// Throws an Error that starts with `source_name`.
Pack decode_pack(std::string_view bytes, const std::string& source_name, std::size_t most_unpacked = max_file_bytes);

} // namespace wd
