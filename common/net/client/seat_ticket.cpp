#include "common/net/client/seat_ticket.hpp"

#include "common/content/storage.hpp"
#include "common/core/bytes.hpp"
#include "common/net/protocol/messages.hpp"
#include "common/wire/bit_archive.hpp"

#include <algorithm>

namespace wd {
namespace {

constexpr std::string_view ticket_ending = ".seat";
/// With a margin, since a ticket is renewed only now and then.
constexpr std::chrono::seconds ticket_lifetime{client_timeout_seconds + seat_hold_seconds + 3};

} // namespace

template <class Archive> void serialize(Archive& archive, SeatTicket& ticket) {
    archive(ticket.server.host, ticket.server.port, ticket.server_key, ticket.name, ticket.room_code,
            ticket.upload_hash, ticket.token);
}

std::vector<SeatTicket> find_abandoned_tickets(const Path& folder) {
    // Another game may be deleting them too.
    std::error_code gone;
    std::vector<std::pair<std::filesystem::file_time_type, Path>> dated;
    for (const Path& file : files_in(folder, ticket_ending))
        if (const auto renewed = std::filesystem::last_write_time(file, gone); !gone) dated.emplace_back(renewed, file);
    std::ranges::sort(dated, std::greater{});

    std::vector<SeatTicket> tickets;
    for (const auto& [renewed, file] : dated) {
        if (std::filesystem::file_time_type::clock::now() - renewed > ticket_lifetime) {
            if (FileLock(file).is_held()) std::filesystem::remove(file, gone);
            continue;
        }
        try {
            // Read before locking: locking a file that is still empty could take it from the game that is writing it.
            auto ticket = from_wire<SeatTicket>(read_file(file));
            ticket.file = file;
            if (ticket.token.size() == token_size && FileLock(file).is_held()) tickets.push_back(std::move(ticket));
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): a damaged one is no use, and soon expires.
        }
    }
    return tickets;
}

std::optional<HeldTicket> HeldTicket::write(SeatTicket ticket, const Path& folder) {
    try {
        make_folder(folder);
        ticket.file = folder / to_hex(random_bytes(8)).append(ticket_ending);
        // The lock creates the file, for its owner alone. Writing in place keeps both.
        std::optional<HeldTicket> held = claim(ticket);
        if (held) append_to_file(ticket.file, to_wire(ticket));
        return held;
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<HeldTicket> HeldTicket::claim(SeatTicket ticket) {
    HeldTicket held(std::move(ticket));
    if (!held.lock_->is_held()) return std::nullopt;
    return held;
}

void HeldTicket::renew() const {
    std::error_code gone;
    std::filesystem::last_write_time(ticket_.file, std::filesystem::file_time_type::clock::now(), gone);
}

void HeldTicket::discard() const {
    std::error_code gone;
    std::filesystem::remove(ticket_.file, gone);
}

} // namespace wd
