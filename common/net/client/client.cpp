#include "common/net/client/client.hpp"

namespace wd {
namespace {

constexpr std::size_t max_chat_lines = 100;
constexpr std::size_t max_notices = 16;
/// Prediction stops this far ahead of the newest snapshot.
constexpr Tick max_prediction_ticks = 3 * ticks_per_second;

} // namespace

Client::Client(ClientOptions options)
    : options_(std::move(options)), session_(options_.dial, options_.request, options_.known, options_.tickets) {}

std::vector<Client::Arrival> Client::poll(float seconds) {
    std::vector<Arrival> arrivals;
    if (!failure_.empty() || room_list_) return arrivals;
    try {
        for (const Packet& packet : session_.poll(seconds)) {
            if (packet.channel == Channel::reliable)
                dispatch(decode_message(packet.bytes),
                         [&](const auto& message) -> decltype(handle(message)) { handle(message); });
            else if (std::optional<Arrival> arrival = receive_snapshot(packet.bytes)) {
                // The caller can read views only against the newest level.
                if (arrival->is_new_level) arrivals.clear();
                arrivals.push_back(std::move(*arrival));
            }
        }
    } catch (const Error& error) {
        failure_ = error.what();
    }
    meter_.update(seconds, session_.stats());
    return arrivals;
}

void Client::handle(const Refusal& refusal) {
    if (is_playing()) throw Error(refusal.reason);
    fail("the server refused: {}", refusal.reason);
}

void Client::handle(const Admission& admission) {
    if (const std::string before = std::exchange(token_, admission.token); !before.empty() && before != token_) {
        // A new token may mean another room, with its own match and snapshot numbers.
        current_.match.reset();
        newest_ = 0;
        handle(Notice{NoticeKind::new_seat});
    }
    offered_ = {};
    history_.clear();
    has_snapshot_ = false;
    predictor_.reset_commands();
}

void Client::handle(const LevelOffer& offer) {
    const bool was_asked_for = !offered_.level.content;
    std::optional<ServedLevel> level =
        offer.pack.empty() ? options_.levels->find(offer.hash) : options_.levels->add(offer.hash, offer.pack);
    if (level && !offer.pack.empty() && was_asked_for) options_.levels->store(*level);
    offered_ = {level.value_or(ServedLevel{}), offer.epoch, offer.match, offer.seat};
    history_.clear();
    request(LevelAnswer{level.has_value()});
}

void Client::handle(const Chat& line) {
    if (chat_.size() == max_chat_lines) chat_.pop_front();
    chat_.push_back(line);
    ++chat_count_;
}

void Client::handle(const Notice& notice) {
    if (notices_.size() == max_notices) notices_.pop_front();
    notices_.push_back(notice);
}

void Client::start_epoch() {
    if (offered_.match != current_.match) ++matches_seen_;
    if (offered_.match != current_.match || offered_.seat != current_.seat) recorder_.reset();
    if (recorder_) recorder_->change({*offered_.level.pack, owners_in(roster_)});
    current_ = offered_;
    fog_memory_ = {};
}

std::optional<Client::Arrival> Client::receive_snapshot(std::string_view bytes) {
    if (bytes.empty() || !offered_.level.content) return std::nullopt;
    std::optional<Snapshot> decoded = decode_snapshot(bytes, history_, offered_.number, *offered_.level.content);
    if (!decoded || decoded->number <= newest_) return std::nullopt;
    if (offered_.seat != no_seat && decoded->view.ally(offered_.seat) == nullptr)
        fail("the server's view lacks this player");

    const bool continues =
        has_snapshot_ && offered_.match == current_.match && offered_.seat == current_.seat && !is_spectator();
    Arrival arrival{decoded->number, bytes.size(), {}, history_.empty()};
    if (arrival.is_new_level) start_epoch();
    std::erase_if(history_, [&](const Snapshot& old) {
        return old.number < decoded->base || decoded->number - old.number > snapshot_memory;
    });
    const Snapshot& snapshot = history_.emplace_back(std::move(*decoded));
    view_ = snapshot.view;
    view_.events.clear();
    for (std::size_t index = 0; index < snapshot.event_ages.size(); ++index)
        if (snapshot.event_ages[index] < snapshot.number - newest_) view_.events.push_back(snapshot.view.events[index]);
    meter_.note_snapshot(has_snapshot_ ? snapshot.number - newest_ : 1);
    newest_ = snapshot.number;
    has_snapshot_ = true;
    fog_memory_.update(view_);
    record(view_);

    if (!is_spectator()) {
        const Unit before = continues ? static_cast<const Unit&>(self()) : Unit{};
        predictor_.reconcile(snapshot, fog_memory_, content(), seat());
        if (before.id == self().id) arrival.correction = self().at - before.at;
    }
    arrival.view = view_;
    return arrival;
}

void Client::record(const View& view) {
    if (!options_.replays) return;
    if (is_played_out(view.match, view.tick)) recorder_.reset();
    if (!recorder_ && view.tick > 0 && view.match.phase != Phase::match_over)
        recorder_.emplace(*options_.replays, MatchInfo{*current_.level.pack, owners_in(roster_)});
    if (!recorder_) return;
    recorder_->add(view, fog_memory_.fallen());
    recorder_->save_result();
}

std::vector<Event> Client::play(float seconds, const std::function<Input()>& steer) {
    std::vector<Event> own_events;
    const bool steers = has_snapshot_ && !is_spectator() && failure_.empty() && !session_.is_rejoining();
    tick_share_ = std::min(tick_share_ + seconds * ticks_per_second * predictor_.clock_rate(), max_ticks_per_frame);
    for (; tick_share_ >= 1; --tick_share_) {
        ++ticks_unsent_;
        if (!steers || predictor_.lead() >= max_prediction_ticks) continue;
        predictor_.play(steer(), content());
        std::ranges::copy_if(predictor_.world().events, std::back_inserter(own_events),
                             [&](const Event& event) { return is_predicted(event, seat()); });
    }
    if (ticks_unsent_ >= snapshot_interval) {
        ticks_unsent_ %= snapshot_interval;
        CommandPacket packet = predictor_.packet();
        if (!history_.empty()) packet.snapshot = static_cast<std::uint16_t>(newest_);
        session_.send(Channel::unreliable, encode_commands(packet));
    }
    return own_events;
}

bool Client::is_lagging() const {
    return session_.silence() > 0.5F || (!is_spectator() && predictor_.lead() > ticks_per_second / 2);
}

} // namespace wd
