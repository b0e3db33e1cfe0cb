#include "common/net/transport/address.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <cmath>

namespace wd {

Address parse_address(std::string_view text, std::uint16_t port_if_none) {
    const std::vector<std::string_view> parts = split(trimmed(text), ':');
    if (parts.size() > 2 || parts[0].empty()) fail("expected HOST or HOST:PORT, over IPv4, not {}", quote(text));
    if (parts.size() == 1) return {std::string(parts[0]), port_if_none};
    const double port = parse_number<double>(parts[1]).value_or(0);
    if (port < 1 || port > 65535 || port != std::floor(port))
        fail("expected a port from 1 to 65535, not {}", quote(parts[1]));
    return {std::string(parts[0]), static_cast<std::uint16_t>(port)};
}

std::string to_string(const Address& address) { return fmt::format("{}:{}", address.host, address.port); }

} // namespace wd
