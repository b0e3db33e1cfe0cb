#pragma once

#include "common/content/pack.hpp"
#include "common/sim/content.hpp"

namespace wd {

/// A level as the simulation takes it, and as the pack that clients are sent.
struct ServedLevel {
    SharedContent content;
    std::shared_ptr<const std::string> pack;
    std::string hash;
};

// An uploaded level is untrusted, and its room shares one thread with all the others.
inline constexpr std::size_t max_uploaded_objects = 10'000;
inline constexpr std::size_t max_uploaded_unpacked = std::size_t{1} << 20U;

/// Throws an Error that starts with `source_name` if the level cannot be played.
ServedLevel serve(const Pack& pack, const std::string& source_name);
/// The same from a pack's bytes, within the limits for uploads.
ServedLevel serve_upload(std::string_view bytes);

} // namespace wd
