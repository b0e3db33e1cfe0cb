#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace wd {

inline constexpr std::uint16_t default_port = 7777;

struct Address {
    std::string host;
    std::uint16_t port = default_port;

    bool operator==(const Address&) const = default;
};

/// Reads `HOST` or `HOST:PORT`.
Address parse_address(std::string_view text, std::uint16_t port_if_none = default_port);
std::string to_string(const Address& address);

} // namespace wd
