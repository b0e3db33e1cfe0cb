#include "common/net/session.hpp"

namespace wd {
namespace {

constexpr float seconds_to_answer = 4.5F;
constexpr float seconds_to_take_a_level = 30;
/// A link that is silent for this long is given up for a new one.
constexpr float seconds_to_redial = 4;
/// The server notices a cut some seconds after the client, and then keeps the seat for a minute.
constexpr float seconds_to_rejoin = 68;

} // namespace

Session::Session(Dial dial, JoinRequest request, std::optional<KnownServer> known)
    : dial_(std::move(dial)), request_(std::move(request)), known_(std::move(known)) {
    if (request_.pack.size() > max_upload_bytes)
        fail("the level is larger than a server's limit of {} KiB, packed", max_upload_bytes >> 10U);
    this->dial();
}

Session::~Session() { send(Channel::reliable, encode(Goodbye{})); }

void Session::dial() {
    link_.reset();
    connection_.reset();
    admitted_ = false;
    waited_ = 0;
    connection_ = dial_();
}

void Session::send(Channel channel, std::string_view bytes) {
    if (admitted_) link_->send(channel, bytes);
}

std::optional<std::string> Session::doubtful_key() const {
    return doubtful_key_.empty() ? std::nullopt : std::optional(fingerprint(doubtful_key_));
}

void Session::trust_key() {
    server_key_ = std::exchange(doubtful_key_, {});
    must_remember_ = true;
    dial();
}

void Session::answer(const Challenge& challenge) {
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
            doubtful_key_ = key;
            return;
        }
    }
    server_key_ = key;

    const KeyPair own = KeyPair::fresh();
    SessionKeys keys = agree_as_client(own, key, challenge.keys.substr(key_size));
    connection_->send({Channel::reliable, encode(KeyShare{own.public_key})});
    link_.emplace(std::move(connection_), std::move(keys));
    const std::string_view pack = token_.empty() ? std::string_view(request_.pack) : "";
    link_->send(Channel::reliable, encode(Hello{request_.name, prove_password(request_.password, link_->keys()),
                                                token_.empty() ? request_.intent : Intent::rejoin, request_.readiness,
                                                request_.code, token_, static_cast<std::uint32_t>(pack.size())}));
    for (std::size_t start = 0; start < pack.size(); start += upload_part_bytes)
        link_->send(Channel::reliable, encode(UploadPart{std::string(pack.substr(start, upload_part_bytes))}));
    waited_ = 0;
}

void Session::hear_challenge() {
    const std::optional<Packet> packet = connection_->receive();
    if (packet) dispatch(decode_message(packet->bytes), [&](const Challenge& challenge) { answer(challenge); });
}

std::vector<Packet> Session::poll(float seconds) {
    if (!doubtful_key_.empty()) return {};
    silence_ += seconds;
    waited_ += seconds;
    if (!link_) hear_challenge();
    std::vector<Packet> packets;
    while (std::optional<Packet> packet = link_ ? link_->receive() : std::nullopt) {
        silence_ = waited_ = 0;
        // Only the holder of the key can seal a packet.
        if (std::exchange(must_remember_, false)) known_->remember(server_key_);
        if (packet->channel == Channel::reliable && !admitted_) {
            if (const Message message = decode_message(packet->bytes);
                const auto* const admission = std::get_if<Admission>(&message)) {
                token_ = admission->token;
                admitted_ = true;
            }
        }
        if (admitted_ || packet->channel == Channel::reliable) packets.push_back(std::move(*packet));
    }
    // What came before the link closed may say why.
    if (packets.empty() && doubtful_key_.empty()) watch_the_clock();
    return packets;
}

void Session::watch_the_clock() {
    const bool closed = !(link_ ? link_->connection() : *connection_).is_open();
    if (token_.empty()) {
        if (link_ && closed) fail("the server closed the connection");
        if (closed || waited_ > (link_ && !request_.pack.empty() ? seconds_to_take_a_level : seconds_to_answer))
            fail("no answer; check the address and the port, and that the host's firewall lets UDP through");
    } else if (silence_ > seconds_to_rejoin) {
        fail("the connection to the server is lost");
    } else if (admitted_ ? closed || waited_ > seconds_to_redial : waited_ > seconds_to_answer) {
        dial();
    }
}

} // namespace wd
