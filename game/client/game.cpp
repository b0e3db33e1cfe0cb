#include "game/client/game.hpp"

#include "common/core/error.hpp"
#include "common/gfx/widgets.hpp"

namespace wd {
namespace {

void announce(const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

std::unique_ptr<MatchScreen> start_match(const Choices& choices, Way way) {
    const auto port = static_cast<std::uint16_t>(choices.port);
    if (way == Way::join) return std::make_unique<MatchScreen>(parse_address(choices.address, port), choices.player);

    ServerOptions server;
    server.levels = {serve(load_pack(find_level(choices.level)), choices.level)};
    server.room = {.against_bots = way == Way::solo, .bots = choices.bots};
    server.password = choices.player.credentials.password;
    if (way == Way::host) server.listen_on = Address{choices.bind, port};
    auto match = std::make_unique<MatchScreen>(std::move(server), choices.player);
    if (way == Way::host) announce(fmt::format("Hosting on UDP port {}", match->port()));
    return match;
}

class Game {
public:
    explicit Game(Choices choices) : choices_(std::move(choices)) { choices_.player.on_result = announce; }

    void run(std::optional<Way> way) {
        catch_stop_signals();
        if (way) match_ = start_match(choices_, *way);
        // A script that asked for a match gets a failure, not a menu.
        bool scripted = way.has_value();
        while (!stop_requested() && !quit_) {
            window_.begin_frame();
            quit_ = window_.input().close_requested;
            if (match_ && !match_->client().failure().empty()) {
                const std::string& failure = match_->client().failure();
                if (scripted && (choices_.player.autoplay || !match_->client().is_playing())) throw Error(failure);
                leave(failure);
            }
            scripted = scripted && match_;
            if (match_)
                play();
            else
                show_menu();
            window_.end_frame();
        }
    }

private:
    void show_menu() {
        const std::optional<Way> way = menu_.frame(window_, renderer_, choices_);
        try {
            if (way) match_ = start_match(choices_, *way);
        } catch (const Error& error) {
            menu_.message = error.what();
        }
    }

    void play() {
        if (window_.input().pressed(GLFW_KEY_ESCAPE)) paused_ = !paused_;
        match_->frame(window_, renderer_, !paused_);
        if (!paused_) return;
        const ImVec2 button{220 * window_.scale(), 36 * window_.scale()};
        ImGui::SetNextWindowPos(im(window_.size() / 2.F), ImGuiCond_Always, {0.5F, 0.5F});
        ImGui::Begin("pause", nullptr,
                     ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
        if (accent_button("Resume", button)) paused_ = false;
        if (ImGui::Button("Leave the match", button)) leave("");
        if (ImGui::Button("Quit", button)) quit_ = true;
        ImGui::End();
    }

    void leave(std::string reason) {
        menu_.message = std::move(reason);
        choices_.player.scheme = match_->scheme();
        match_.reset();
        paused_ = false;
    }

    Choices choices_;
    Window window_{"Wizard Duel",
                   {1280, 720},
                   "Without one, wizard-server hosts matches, and wizard-tool checks, converts and simulates levels."};
    Renderer renderer_;
    Menu menu_;
    std::unique_ptr<MatchScreen> match_;
    bool paused_ = false;
    bool quit_ = false;
};

} // namespace

void run_game(Choices choices, std::optional<Way> way) { Game(std::move(choices)).run(way); }

} // namespace wd
