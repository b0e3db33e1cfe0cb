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

/// Where a session keeps the ticket for its seat, and looks for one that a killed game has left.
struct TicketOptions {
    Address server;
    Path folder = usual_ticket_folder();
    Path chosen; ///< For `Intent::rejoin`. Another intent takes a ticket that has its name, and suits the request.
};

/// A client's tie to a server: it shakes hands, asks for a place, and dials again when the link is cut.
class Session {
public:
    /// With no `known`, any key is trusted at first. Throws an Error if the pack is too large to send.
    Session(Dial dial, JoinRequest request, std::optional<KnownServer> known, std::optional<TicketOptions> tickets);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// What has come from the room. An `Admission` starts each connection. Throws an Error when it is over.
    std::vector<Packet> poll(float seconds);
    /// It is dropped unless the client is in its room.
    void send(Channel channel, std::string_view bytes);

    bool is_rejoining() const { return !token_.empty() && !admitted_; }
    /// Since the server was last heard.
    float silence() const { return silence_; }
    LinkReport report() const { return link_ ? link_->connection().report() : LinkReport{}; }

    /// The fingerprint of a key that is not the one remembered. Nothing goes on until it is trusted.
    std::optional<std::string> doubtful_key() const;
    void trust_key();

private:
    void dial();
    void hear_challenge();
    void answer(const Challenge& challenge);
    Hello hello() const;
    void hear_verdict(const Message& message);
    bool suits(const SeatTicket& ticket) const;
    void claim_ticket();
    void discard_ticket();
    std::string upload_hash() const;
    void watch_the_clock();

    Dial dial_;
    JoinRequest request_;
    std::optional<KnownServer> known_;
    std::optional<TicketOptions> tickets_;
    std::optional<HeldTicket> ticket_;
    float since_renewal_ = 0;
    std::string server_key_;
    std::string doubtful_key_;
    bool must_remember_ = false;
    std::string token_;                      ///< Empty until this session is first admitted.
    std::unique_ptr<Connection> connection_; ///< Until it becomes the link.
    std::optional<SecureLink> link_;
    bool admitted_ = false;
    float silence_ = 0;
    float waited_ = 0; ///< For this connection's next word.
};

} // namespace wd
