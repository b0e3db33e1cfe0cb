#include "common/net/protocol/served_level.hpp"

#include "common/content/storage.hpp"
#include "common/core/bytes.hpp"
#include "common/core/error.hpp"

namespace wd {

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

} // namespace wd
