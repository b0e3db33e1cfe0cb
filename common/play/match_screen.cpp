#include "common/play/match_screen.hpp"

#include "common/play/pen.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

/// A larger correction is a jump, such as a respawn, and is shown at once.
constexpr float longest_glide = 80;

constexpr float most_ticks_per_frame = 15;

} // namespace

MatchScreen::MatchScreen(ServerOptions server, PlayerOptions player)
    : server_(std::make_unique<LocalServer>(std::move(server))), options_(std::move(player)),
      client_(server_->take_connection(), options_.credentials), controls_(options_.scheme) {
    hud_.waiting_hint = fmt::format("They join this computer's address, on UDP port {}.", port());
}

MatchScreen::MatchScreen(const Address& server, PlayerOptions player)
    : options_(std::move(player)), client_(connect_over_udp(server), options_.credentials), controls_(options_.scheme) {
}

Situation MatchScreen::situation() const {
    return {client_.content(), client_.view(), client_.recall(), client_.self(), client_.predicted_tick()};
}

void MatchScreen::receive(float seconds) {
    const std::optional<Vec2> predicted = client_.is_playing() ? std::optional(client_.self().at) : std::nullopt;
    for (Client::Arrival& arrival : client_.poll(seconds)) {
        const Match& match = arrival.view.match;
        if (match.is_decided() && match != reported_ && options_.on_result) options_.on_result(describe_result(match));
        reported_ = match;
        playback_.add(arrival.frame, std::move(arrival.view));
    }
    if (predicted) correction_ = (correction_ + *predicted - client_.self().at) * std::exp(-12 * seconds);
    if (length(correction_) > longest_glide) correction_ = {};
}

void MatchScreen::send_inputs(float seconds) {
    if (options_.autoplay && !bot_)
        bot_.emplace(BotKind{}, client_.seat(), static_cast<std::uint64_t>(client_.self().at.x * 1000));
    tick_share_ = std::min(tick_share_ + seconds * ticks_per_second, most_ticks_per_frame);
    for (; tick_share_ >= 1; --tick_share_) {
        const float zoom = client_.self().zoom;
        if (bot_) {
            const bool thinks = ticks_sent_++ % think_interval == 0;
            bot_input_ = bot_input_.held();
            if (thinks) {
                View view = client_.view();
                for (Wizard& ally : view.allies)
                    if (ally.id.index == client_.seat()) ally = client_.self();
                bot_input_ = bot_->decide(view, client_.recall(), client_.content());
            }
        }
        client_.send(bot_ ? bot_input_ : controls_.take(situation()));
        zoom_step_ = client_.self().zoom - zoom;
    }
}

void MatchScreen::draw(Window& window, Renderer& renderer) {
    const Content& content = client_.content();
    shown_ = playback_.advance(window.seconds_passed());
    effects_.add(shown_.events, content);
    effects_.advance(window.seconds_passed());

    // The player's own wizard is shown as predicted, between its last two ticks.
    Wizard self = client_.self();
    self.at +=
        correction_ - (client_.view().match.phase == Phase::countdown ? Vec2{} : self.velocity * (1 - tick_share_));
    self.zoom -= zoom_step_ * (1 - tick_share_);
    const Wizard* followed = &self;
    const bool is_out = self.respawn_at == never && fade_of(self, shown_.tick, content) >= 1;
    for (Wizard& ally : shown_.allies) {
        if (ally.id.index == client_.seat())
            ally = self;
        else if (is_out && ally.alive)
            followed = &ally;
    }
    camera_.viewport = {{0, 0}, window.size()};
    camera_.frame(sight_of(*followed, content));

    renderer.draw({content, shown_, client_.recall().fallen(), nullptr, &effects_, sight_of(shown_, content),
                   static_cast<float>(window.time())},
                  camera_);
    effects_.paint_numbers(*ImGui::GetBackgroundDrawList(), camera_, window.fonts().heading);
    hud_.draw(client_, controls_, shown_, camera_, window.fonts());
}

void MatchScreen::frame(Window& window, Renderer& renderer, bool attentive) {
    const bool paused = !attentive && server_ && port() == 0 && client_.is_playing();
    if (server_) server_->pause(paused);
    receive(std::min(window.seconds_passed(), 0.25F));
    if (!client_.is_playing()) {
        Pen{*ImGui::GetBackgroundDrawList(), window.fonts()}.text(window.size() / 2.F, "Joining...", palette::text,
                                                                  window.fonts().heading);
        return;
    }
    // Until the first picture there is no camera to tell what the cursor is on.
    const bool has_shown = !shown_.allies.empty();
    controls_.read(attentive && has_shown ? window.input() : InputState{}, camera_.to_world(window.input().mouse),
                   situation());
    if (!paused) send_inputs(window.seconds_passed());
    draw(window, renderer);
}

} // namespace wd
