#include "common/net/client.hpp"

#include "common/core/error.hpp"

#include <utility>

namespace wd {
namespace {

constexpr float seconds_to_answer = 4.5F;
constexpr std::size_t most_unacknowledged = 2 * static_cast<std::size_t>(ticks_per_second);

} // namespace

Client::Client(std::unique_ptr<Connection> connection, Credentials credentials)
    : connection_(std::move(connection)), credentials_(std::move(credentials)) {}

std::vector<Client::Arrival> Client::poll(float seconds) {
    if (!failure_.empty()) return {};
    try {
        while (const std::optional<std::string> packet = connection_->receive()) {
            std::visit(
                [&](const auto& message) {
                    if constexpr (requires { handle(message); })
                        handle(message);
                    else
                        fail("the server sent a message that is out of place");
                },
                decode_message(*packet));
        }
        silence_ += seconds;
        if (!greeted_ && (silence_ > seconds_to_answer || !connection_->is_open()))
            fail("no answer; check the address and the port, and that the host's firewall lets UDP through");
        if (!connection_->is_open()) fail("the connection to the server is lost");
    } catch (const Error& error) {
        failure_ = error.what();
    }
    if (!arrivals_.empty()) {
        predicted_ = world_from(latest_.view, recall_, *content_);
        for (const Input& input : unacknowledged_) predict(input);
    }
    return std::exchange(arrivals_, {});
}

void Client::handle(const Challenge& challenge) {
    if (challenge.protocol != protocol_version)
        fail("the server runs another version of the game (protocol {}; this is {})", challenge.protocol,
             protocol_version);
    greeted_ = true;
    const Hello hello{printable(credentials_.name, max_name_bytes),
                      prove_password(credentials_.password, challenge.nonce)};
    connection_->send(Channel::reliable, encode(hello));
}

void Client::handle(const Refusal& refusal) { fail("the server refused: {}", printable(refusal.reason)); }

void Client::handle(const Welcome& welcome) {
    if (content_) fail("the server sent a second level");
    const std::string source = "the server's level";
    content_ = playable_content(decode_pack(welcome.pack, source), source);
    seat_ = welcome.seat;
}

void Client::handle(const Roster& roster) {
    roster_ = roster;
    roster_.names.resize(max_wizards);
    for (std::string& name : roster_.names) name = printable(name, max_name_bytes + 3);
}

void Client::handle(const SnapshotPart& part) {
    // The channels are independent, so a snapshot may overtake the level.
    if (!content_ || roster_.names.empty()) return;
    if (part.index == 0) {
        assembly_ = part;
    } else if (part.frame == assembly_.frame && part.index == assembly_.index + 1 &&
               part.bytes.size() <= max_datagram) {
        assembly_.index = part.index;
        assembly_.bytes += part.bytes;
    } else {
        return;
    }
    if (part.index + 1 == part.count) accept(part.frame, decode_snapshot(assembly_.bytes, *content_));
}

void Client::accept(std::uint32_t frame, Snapshot snapshot) {
    if (snapshot.view.ally(seat_) == nullptr) fail("the server's view lacks this player");
    if (snapshot.match != latest_.match) recall_ = {};
    latest_ = std::move(snapshot);
    recall_.update(latest_.view);
    while (unacknowledged_.size() > last_sent_ - std::min(last_sent_, latest_.last_input)) unacknowledged_.pop_front();
    arrivals_.push_back({frame, latest_.view});
    playing_ = true;
}

void Client::send(const Input& input) {
    ++last_sent_;
    unacknowledged_.push_back(input);
    if (unacknowledged_.size() > most_unacknowledged) unacknowledged_.pop_front();
    const std::size_t count = std::min(unacknowledged_.size(), max_inputs_per_packet);
    const Inputs packet{last_sent_ + 1 - static_cast<std::uint32_t>(count),
                        {unacknowledged_.end() - static_cast<std::ptrdiff_t>(count), unacknowledged_.end()}};
    connection_->send(Channel::latest, encode(packet));
    predict(input);
}

void Client::predict(const Input& input) {
    if (roster_.waiting) return;
    std::array<Input, max_wizards> inputs;
    inputs[seat_] = input;
    step(predicted_, *content_, inputs);
}

} // namespace wd
