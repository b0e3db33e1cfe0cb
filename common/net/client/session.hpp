#pragma once

#include "common/net/client/seat_ticket.hpp"
#include "common/net/protocol/messages.hpp"
#include "common/net/transport/secrets.hpp"

namespace wd {

struct JoinRequest {
    std::string name = "Wizard";
    std::string password;
    Intent intent = Intent::play;
    Readiness readiness = Readiness::always;
    std::string code;
    std::string pack; ///< The level for a new room; with none it has one of the server's.
};

/// Where a session keeps the ticket for its seat, and looks for one that a crashed game has left.
struct TicketOptions {
    Address server;
    Path folder = usual_ticket_folder();
    Path chosen; ///< For `Intent::rejoin`. Other intents take any ticket that matches the request.
};

/// A client's session with a server: the handshake, the request for a seat, and reconnecting when the link is cut.
class Session {
public:
    /// With no `known`, any server key is trusted. Throws an Error if the pack is too large to send.
    Session(Dial dial, JoinRequest request, std::optional<KnownServer> known, std::optional<TicketOptions> tickets);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// The room's packets. Each connection starts with an `Admission`. Throws an Error when the session has failed.
    std::vector<Packet> poll(float seconds);
    /// The packet is dropped unless the client is in its room.
    void send(Channel channel, std::string_view bytes);

    bool is_rejoining() const { return !token_.empty() && !admitted_; }
    /// Seconds since the server was last heard.
    float silence() const { return silence_; }
    ConnectionStats stats() const { return link_ ? link_->connection().stats() : ConnectionStats{}; }

    /// The server key's fingerprint, if it is not the remembered key. The session then waits for `trust_key`.
    std::optional<std::string> untrusted_key() const;
    void trust_key();

private:
    void dial();
    void receive_challenge();
    void answer_challenge(const Challenge& challenge);
    Hello hello() const;
    void handle_join_reply(const Message& message);
    bool matches_request(const SeatTicket& ticket) const;
    void claim_ticket();
    void discard_ticket();
    std::string upload_hash() const;
    void check_timeouts();

    Dial dial_;
    JoinRequest request_;
    std::optional<KnownServer> known_;
    std::optional<TicketOptions> tickets_;
    std::optional<HeldTicket> ticket_;
    float since_renewal_ = 0;
    std::string server_key_;
    std::string untrusted_key_;
    bool must_remember_ = false;
    std::string token_;                      ///< Empty until this session is first admitted.
    std::unique_ptr<Connection> connection_; ///< Moves into `link_` after the key exchange.
    std::optional<SecureLink> link_;
    bool admitted_ = false;
    float silence_ = 0;
    float waited_ = 0; ///< Seconds since this connection was opened or last got a packet.
};

} // namespace wd
