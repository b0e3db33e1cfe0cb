#pragma once

#include "common/core/platform.hpp"
#include "common/net/transport/address.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace wd {

/// What a game keeps on disk while it has a seat, so that it can rejoin after a crash.
struct SeatTicket {
    Address server;
    std::string server_key;
    std::string name;
    std::string room_code;
    std::string upload_hash; ///< Of the level that the player opened the room with, or empty.
    std::string token;
    Path file;
};

inline Path usual_ticket_folder() { return user_data_folder() / "seats"; }

/// The tickets that no running game holds, the newest first. Expired ones are deleted.
std::vector<SeatTicket> find_abandoned_tickets(const Path& folder);

/// A ticket that this game holds. Its file is locked, so another game of the same user leaves the seat alone.
class HeldTicket {
public:
    /// In a new file that only its owner can read. Nothing if that cannot be written, which costs only the rejoin.
    static std::optional<HeldTicket> write(SeatTicket ticket, const Path& folder);
    /// Nothing if another game has locked it first.
    static std::optional<HeldTicket> claim(SeatTicket ticket);

    const SeatTicket& ticket() const { return ticket_; }
    /// Updates the file's time. Call it when the server is heard, since the seat expires counting from then.
    void renew() const;
    void discard() const;

private:
    explicit HeldTicket(SeatTicket ticket)
        : ticket_(std::move(ticket)), lock_(std::make_unique<FileLock>(ticket_.file)) {}

    SeatTicket ticket_;
    std::unique_ptr<FileLock> lock_;
};

} // namespace wd
