#include "common/net/transport/secrets.hpp"

#include "common/core/bytes.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"

namespace wd {
namespace {

std::string text_if_any(const Path& file) { return std::filesystem::exists(file) ? read_file(file) : ""; }

std::string start_of_line(const KnownServer& server) { return lower_case(printable(server.address, 300)) + ' '; }

} // namespace

KeyPair load_server_key(const Path& file) {
    if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) {
        make_folder(std::filesystem::absolute(file).parent_path());
        write_secret_file(file, to_hex(random_bytes(key_size)) + '\n');
    }
    const std::string seed(trimmed(read_file(file)));
    if (seed.size() != 2 * key_size || seed.find_first_not_of("0123456789abcdef") != std::string::npos)
        fail("{}: not a server's key; move it away, and a new one is made", file.string());
    return KeyPair::from_seed(seed);
}

std::string read_password(const std::string& file) {
    std::string password = read_file(file);
    password.erase(password.find_last_not_of("\r\n") + 1);
    if (password.empty()) fail("{}: the password is empty", file);
    return password;
}

std::optional<bool> KnownServer::matches(std::string_view key) const {
    const std::string text = text_if_any(file);
    const std::string start = start_of_line(*this);
    for (const std::string_view line : split(text, '\n'))
        if (line.starts_with(start)) return trimmed(line.substr(start.size())) == to_hex(key);
    return std::nullopt;
}

void KnownServer::remember(std::string_view key) const {
    const std::string text = text_if_any(file);
    const std::string start = start_of_line(*this);
    std::string kept;
    for (const std::string_view line : split(text, '\n'))
        if (!line.empty() && !line.starts_with(start)) kept.append(line) += '\n';
    make_folder(file.parent_path());
    write_file(file, kept + start + to_hex(key) + '\n');
}

std::string fingerprint(std::string_view key) {
    const std::string hex = to_hex(hash_bytes(key));
    return fmt::format("{}-{}-{}-{}", hex.substr(0, 5), hex.substr(5, 5), hex.substr(10, 5), hex.substr(15, 5));
}

} // namespace wd
