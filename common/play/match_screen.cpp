#include "common/play/match_screen.hpp"

#include "common/replay/replay.hpp"

#include <random>
#include <utility>

namespace wd {
namespace {

ClientOptions with_dial(const MatchOptions& options) {
    ClientOptions client = options.client;
    if (options.server) client.dial = options.server->dial();
    return client;
}

} // namespace

MatchScreen::MatchScreen(Frontend frontend, MatchOptions options)
    : frontend_(frontend), options_(std::move(options)), client_(with_dial(options_)),
      autopilot_({}, std::random_device{}()), presenter_(frontend) {}

void MatchScreen::receive(float seconds) {
    for (const Client::Arrival& arrival : client_.poll(seconds)) {
        smoother_.add(arrival);
        if (std::exchange(match_number_, client_.match_number()) != client_.match_number()) {
            summary_ = {};
            round_reported_ = 0;
            presenter_.clear();
        }
        const Match& match = arrival.view.match;
        if (match.is_decided() && std::exchange(round_reported_, match.round) != match.round && options_.on_result)
            options_.on_result(describe_result(match));
        std::ranges::copy_if(arrival.view.events, std::back_inserter(events_),
                             [&](const Event& event) { return !is_predicted(event, client_.seat()); });
        if (const Wizard* const own = arrival.view.ally(client_.seat()))
            summary_.record(arrival.view, own->id, client_.content());
    }
}

void MatchScreen::steer(float seconds, bool has_focus) {
    const InputState& input = frontend_.window.input();
    // Before the first drawn frame there is no camera to convert the cursor with.
    const bool takes_input = has_focus && !smoother_.shown().allies.empty() && !is_typing() && !shows_lobby();
    if (client_.is_spectator() && takes_input) spectator_camera_.read(input);
    if (client_.is_playing() && !client_.is_spectator())
        controls_.read(takes_input ? input : InputState{.mouse = input.mouse}, presenter_.camera(),
                       player_context(client_), frontend_.preferences);
    const std::vector<Event> own = client_.play(seconds, [&] {
        smoother_.before_tick(client_);
        return options_.autoplay ? autopilot_.steer(client_) : controls_.take(player_context(client_));
    });
    events_.insert(events_.end(), own.begin(), own.end());
    if (takes_input && !client_.is_spectator())
        ImGui::SetMouseCursor(client_.self().alive ? ImGuiMouseCursor_None : ImGuiMouseCursor_Arrow);
}

bool MatchScreen::shows_lobby() const {
    const View& view = client_.view();
    return client_.roster().in_lobby && !client_.is_spectator() &&
           (view.tick == 0 || (summary_.is_complete() && view.tick - view.match.ended_at > 2 * ticks_per_second));
}

void MatchScreen::draw_fight(float seconds) {
    const Content& content = client_.content();
    const UnitId own = client_.is_spectator() ? UnitId{} : client_.self().id;
    hud_.record(events_, smoother_.shown(), presenter_.camera().visible(), own);
    presenter_.play(events_, content, own);
    const View& shown = smoother_.advance(client_, seconds);
    const Scene scene{.content = content,
                      .view = shown,
                      .fallen = client_.fog_memory().fallen(),
                      .tick_fraction = own ? client_.tick_share() - 1 : 0};
    const Wizard* followed = shown.ally(client_.seat());
    if (followed == nullptr) {
        presenter_.draw(scene, spectator_camera_.frame(shown, content, seconds), seconds);
        hud_.draw_for_spectator(frontend_, client_, shown, presenter_.camera());
        return;
    }
    const auto living = std::ranges::find(shown.allies, true, &Wizard::alive);
    if (followed->respawn_at == never && fade_of(*followed, shown.tick, content) >= 1 && living != shown.allies.end())
        followed = &*living;
    presenter_.draw(scene, sight_of(*followed, content), seconds);
    if (!shows_lobby()) hud_.draw_for_player(frontend_, client_, controls_, shown, presenter_.camera());
}

void MatchScreen::draw_connecting() {
    const std::optional<std::string> key = client_.session().untrusted_key();
    if (!key && options_.server) return;
    Panel panel(frontend_, "door", key ? 480 : 300);
    panel.title(key ? "The server's key has changed" : "Joining...");
    if (key) {
        wrapped_text("Its owner may have set it up afresh, or somebody else may be answering in its place. Nothing has "
                     "been sent. Ask whether the server prints this key when it starts:");
        text_in(panel.painter().fonts.heading, *key, palette::accent);
        if (panel.button("Trust the new key", 0.5F)) client_.session().trust_key();
    }
    has_left_ = panel.button("Cancel", key ? 0.5F : 1);
}

void MatchScreen::draw_lobby_and_summary() {
    const bool has_summary = summary_.is_complete();
    if (has_summary) {
        Panel panel(frontend_, "summary", 400, {is_solo() ? 0.5F : 0.17F, 0.5F});
        summary_.draw(panel);
        if (is_solo()) {
            if (std::ranges::any_of(client_.roster().seats, &SeatState::ready))
                text("The next match starts in a moment.", palette::accent);
            else if (panel.main_button("Play again"))
                client_.request(SetReady{});
            has_left_ = panel.button("Leave");
        }
    }
    if (is_solo()) return;
    Panel panel(frontend_, "lobby", 500, {has_summary ? 0.8F : 0.5F, 0.5F});
    has_left_ = draw_lobby(
        panel, client_,
        options_.server ? fmt::format("Friends join this computer's address, on UDP port {}.", options_.server->port())
                        : fmt::format("This room is public, and its code is {}.", client_.roster().code));
    chat_.draw_in(panel, client_);
}

void MatchScreen::frame(bool has_focus) {
    const bool paused = !has_focus && is_solo() && client_.is_playing();
    const float seconds = paused ? 0 : std::min(frontend_.window.seconds_passed(), 0.5F);
    events_.clear();
    receive(seconds);
    steer(seconds, has_focus);
    // After the client, so that each tick finds its command waiting however uneven the frames are.
    if (options_.server) options_.server->advance(seconds);
    if (client_.is_playing()) {
        draw_fight(seconds);
        notices_.draw(frontend_, client_);
    }
    if (!has_focus) return;
    if (!client_.is_playing()) {
        draw_connecting();
        return;
    }
    if (shows_lobby())
        draw_lobby_and_summary();
    else if (!is_solo())
        chat_.draw_over(frontend_, client_);
    if (frontend_.window.input().pressed(GLFW_KEY_F3))
        frontend_.preferences.show_link = !frontend_.preferences.show_link;
    if (!options_.server)
        draw_net_stats({*ImGui::GetBackgroundDrawList(), frontend_.window.fonts()}, presenter_.camera().viewport,
                       client_, frontend_.preferences.show_link);
}

} // namespace wd
