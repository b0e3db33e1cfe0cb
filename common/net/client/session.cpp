#include "common/net/client/session.hpp"

#include "common/core/assert.hpp"
#include "common/core/bytes.hpp"
#include "common/core/text.hpp"

#include <utility>

namespace wd {
namespace {

// In seconds.
constexpr float connect_timeout = 4.5F;
constexpr float upload_timeout = 30;
/// A connection that is silent for this long is replaced by a new one.
constexpr float reconnect_after = 4;
constexpr float rejoin_timeout = client_timeout_seconds + seat_hold_seconds;
constexpr float ticket_renewal_interval = 2;

} // namespace

Session::Session(Dial dial, JoinRequest request, std::optional<KnownServer> known, std::optional<TicketOptions> tickets)
    : dial_(std::move(dial)), request_(std::move(request)), known_(std::move(known)), tickets_(std::move(tickets)) {
    if (request_.pack.size() > max_upload_bytes)
        fail("the level is larger than a server's limit of {} KiB, packed", max_upload_bytes >> 10U);
    this->dial();
}

Session::~Session() {
    send(Channel::reliable, encode(Goodbye{}));
    // If the link is cut the goodbye is lost, so the server holds the seat, and the ticket is still useful.
    if (admitted_ && silence_ < 1) discard_ticket();
}

void Session::dial() {
    link_.reset();
    connection_.reset();
    admitted_ = false;
    waited_ = 0;
    connection_ = dial_();
}

void Session::send(Channel channel, std::string_view bytes) {
    if (!admitted_) return;
    WD_ASSERT(link_);
    link_->send(channel, bytes);
}

std::optional<std::string> Session::untrusted_key() const {
    return untrusted_key_.empty() ? std::nullopt : std::optional(fingerprint(untrusted_key_));
}

void Session::trust_key() {
    WD_ASSERT(known_ && !untrusted_key_.empty());
    server_key_ = std::exchange(untrusted_key_, {});
    must_remember_ = true;
    dial();
}

void Session::answer_challenge(const Challenge& challenge) {
    if (challenge.protocol != protocol_version)
        fail("the server runs another version of the game (protocol {}; this is {})", challenge.protocol,
             protocol_version);
    if (challenge.keys.size() != 2 * key_size) fail("the server's challenge is damaged");
    const std::string key = challenge.keys.substr(0, key_size);
    if (!token_.empty() && key != server_key_) fail("another server answers at that address now");
    if (known_ && key != server_key_) {
        const std::optional<bool> matches = known_->matches(key);
        must_remember_ = !matches;
        if (!matches.value_or(true)) {
            untrusted_key_ = key;
            return;
        }
    }
    server_key_ = key;

    const KeyPair own = KeyPair::generate();
    SessionKeys keys = key_exchange_as_client(own, key, challenge.keys.substr(key_size));
    connection_->send({Channel::reliable, encode(KeyShare{own.public_key})});
    link_.emplace(std::move(connection_), std::move(keys));
    if (tickets_ && !ticket_ && token_.empty()) claim_ticket();
    const Hello greeting = hello();
    link_->send(Channel::reliable, encode(greeting));
    for (std::size_t start = 0; start < greeting.upload_size; start += upload_part_bytes)
        link_->send(Channel::reliable, encode(UploadPart{request_.pack.substr(start, upload_part_bytes)}));
    waited_ = 0;
}

Hello Session::hello() const {
    const bool is_first = token_.empty();
    // A server that has restarted has lost its rooms, and only a player who asked for no particular one can go on.
    const bool takes_any_room = request_.code.empty() && request_.intent != Intent::create;
    return {.name = request_.name,
            .proof = prove_password(derive_password_key(request_.password, server_key_), link_->keys()),
            .intent = is_first || takes_any_room ? request_.intent : Intent::rejoin,
            .readiness = request_.readiness,
            .code = request_.code,
            .token = ticket_ ? ticket_->ticket().token : token_,
            .upload_size = is_first ? static_cast<std::uint32_t>(request_.pack.size()) : 0};
}

void Session::handle_join_reply(const Message& message) {
    const auto* const admission = std::get_if<Admission>(&message);
    if (ticket_ && (admission == nullptr || admission->token != ticket_->ticket().token)) discard_ticket();
    if (admission == nullptr) return;
    token_ = admission->token;
    admitted_ = true;
    if (ticket_)
        ticket_->renew();
    else if (tickets_ && request_.intent != Intent::spectate)
        ticket_ = HeldTicket::write(
            {tickets_->server, server_key_, request_.name, admission->code, upload_hash(), token_}, tickets_->folder);
}

std::string Session::upload_hash() const { return request_.pack.empty() ? "" : hash_bytes(request_.pack); }

bool Session::matches_request(const SeatTicket& ticket) const {
    // The key identifies a server under any host name, but servers on one computer share a key.
    if (ticket.server_key != server_key_ || ticket.server.port != tickets_->server.port) return false;
    if (request_.intent == Intent::rejoin) return ticket.file == tickets_->chosen;
    if (ticket.name != request_.name) return false;
    if (request_.intent == Intent::create) return !ticket.upload_hash.empty() && ticket.upload_hash == upload_hash();
    return request_.intent == Intent::play &&
           (request_.code.empty() || same_word(trimmed(request_.code), ticket.room_code));
}

void Session::claim_ticket() {
    for (SeatTicket& ticket : find_abandoned_tickets(tickets_->folder))
        if (!ticket_ && matches_request(ticket)) ticket_ = HeldTicket::claim(std::move(ticket));
}

void Session::discard_ticket() {
    if (ticket_) ticket_->discard();
    ticket_.reset();
}

void Session::receive_challenge() {
    const std::optional<Packet> packet = connection_->receive();
    if (packet)
        dispatch(decode_message(packet->bytes), [&](const Challenge& challenge) { answer_challenge(challenge); });
}

std::vector<Packet> Session::poll(float seconds) {
    if (!untrusted_key_.empty()) return {};
    silence_ += seconds;
    waited_ += seconds;
    since_renewal_ += seconds;
    if (!link_) {
        // A slow DNS look-up does not count against the connect timeout.
        if (connection_->is_resolving()) waited_ = 0;
        receive_challenge();
    }
    std::vector<Packet> packets;
    while (std::optional<Packet> packet = link_ ? link_->receive() : std::nullopt) {
        silence_ = waited_ = 0;
        // A packet that decrypts proves that the server holds the key.
        if (std::exchange(must_remember_, false)) known_->remember(server_key_);
        if (packet->channel == Channel::reliable && !admitted_) handle_join_reply(decode_message(packet->bytes));
        if (admitted_ || packet->channel == Channel::reliable) packets.push_back(std::move(*packet));
    }
    if (ticket_ && admitted_ && !packets.empty() && since_renewal_ > ticket_renewal_interval) {
        ticket_->renew();
        since_renewal_ = 0;
    }
    // A packet that came before the link closed may be a refusal, which gives the better message.
    if (packets.empty() && untrusted_key_.empty()) check_timeouts();
    return packets;
}

void Session::check_timeouts() {
    const bool closed = !(link_ ? link_->connection() : *connection_).is_open();
    if (token_.empty()) {
        if (link_ && closed) fail("the server closed the connection");
        if (closed || waited_ > (link_ && !request_.pack.empty() ? upload_timeout : connect_timeout))
            fail("no answer; check the address and the port, and that the host's firewall lets UDP through");
    } else if (silence_ > rejoin_timeout) {
        fail("the connection to the server is lost");
    } else if (admitted_ ? closed || waited_ > reconnect_after : waited_ > connect_timeout) {
        dial();
    }
}

} // namespace wd
