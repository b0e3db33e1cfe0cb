#include "game/client/game.hpp"

#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "common/play/replay_screen.hpp"
#include "game/client/backdrop.hpp"
#include "game/client/screens.hpp"
#include "game/client/tutorial.hpp"

namespace wd {
namespace {

class Game {
public:
    explicit Game(Start start) : preferences_(std::move(start.preferences)), as_saved_(preferences_) {
        menus_.launch = std::move(start.launch);
        menus_.stack = {title_screen()};
        apply_preferences();
        if (!start.replay.empty()) replay_.emplace(frontend_, start.replay);
        if (start.at_once) match_ = start_match(frontend_, menus_.launch);
        scripted_ = start.at_once;
    }

    void run() {
        catch_stop_signals();
        while (!stop_requested() && !menus_.to_quit) {
            apply_preferences();
            audio_.follow_device();
            window_.begin_frame();
            try {
                frame();
            } catch (const Error& error) {
                if (scripted_) throw;
                leave(error.what());
            }
            menus_.to_quit |= window_.input().close_requested;
            window_.end_frame();
        }
        keep_preferences();
    }

private:
    void apply_preferences() {
        window_.set_full_screen(preferences_.full_screen);
        window_.set_vsync(preferences_.vsync);
        window_.navigate_menus(!replay_);
        const Vec2 room = window_.size() / Vec2{1280, 720};
        const float fitting = std::min(room.x, room.y);
        // In steps, since each new size loads the fonts again, and rounded down, so that the menus fit.
        window_.set_scale(std::max(0.5F, std::floor(16 * fitting * preferences_.scale) / 16));
    }

    void keep_preferences() { save_changed_preferences(std::exchange(as_saved_, preferences_), preferences_); }

    void frame() {
        const InputState& input = window_.input();
        const bool escapes = input.pressed(GLFW_KEY_ESCAPE) || input.pad.pressed[GLFW_GAMEPAD_BUTTON_START];
        if (input.pressed(GLFW_KEY_F11)) preferences_.full_screen = !preferences_.full_screen;
        if (replay_) {
            if (!replay_->frame()) replay_.reset();
        } else if (match_) {
            play(escapes && !match_->is_typing());
        } else {
            if (const auto task = std::exchange(menus_.before_backdrop, {})) task();
            backdrop_.draw(preferences_.level);
            show_menu(escapes || input.pad.pressed[GLFW_GAMEPAD_BUTTON_B]);
        }
    }

    void take_dropped(const std::string& file) {
        if (has_ending(file, replay_ending)) {
            menus_.to_replay = file;
            return;
        }
        preferences_.level = file;
        if (menus_.stack.size() > 1) return;
        menus_.launch.way = Way::solo;
        menus_.to_open = level_screen();
    }

    void show_menu(bool escapes) {
        menus_.to_go_back = escapes && !ImGui::GetIO().WantTextInput;
        for (const std::string& file : window_.input().dropped_files) take_dropped(file);
        menus_.stack.back()(menus_);
        if (menus_.to_open || menus_.to_go_back || menus_.to_launch) menus_.message.clear();
        if (menus_.to_open) menus_.stack.push_back(std::exchange(menus_.to_open, {}));
        if (menus_.to_go_back && menus_.stack.size() > 1) {
            menus_.stack.pop_back();
            keep_preferences();
        }
        if (const std::optional<Path> file = std::exchange(menus_.to_replay, {})) replay_.emplace(frontend_, *file);
        if (!std::exchange(menus_.to_launch, false)) return;
        if (menus_.launch.way == Way::tutorial) {
            menus_.launch.readiness = Readiness::once;
            preferences_.tutored = true;
            tutorial_.emplace();
        }
        match_ = start_match(frontend_, menus_.launch);
        menus_under_match_ = menus_.stack.size();
        keep_preferences();
    }

    void play(bool escapes) {
        const bool in_settings = menus_.stack.size() > menus_under_match_;
        if (escapes && !in_settings) paused_ = !paused_;
        match_->frame(!paused_);
        if (tutorial_ && !paused_) tutorial_->frame(frontend_, *match_);
        if (paused_)
            ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, im(window_.size()), rgba(palette::ink, 0.5F));
        if (in_settings)
            show_menu(escapes);
        else if (paused_)
            draw_pause();
        if (!match_) return;

        // A script that asked for a match gets a failure, not a question or a menu.
        const Client& client = match_->client();
        if (const auto key = client.session().untrusted_key(); key && menus_.launch.autoplay)
            fail("the server's key has changed, to {}; to trust it, join once without --autoplay", *key);
        scripted_ = scripted_ && (menus_.launch.autoplay || !client.is_playing());
        if (!client.failure().empty()) throw Error(client.failure());
        if (match_->is_over()) leave("");
    }

    void draw_pause() {
        Panel panel(frontend_, "pause", 300);
        panel.title(menus_.launch.way <= Way::tutorial ? "Paused" : "The match goes on");
        if (panel.main_button("Resume")) paused_ = false;
        if (panel.button("Settings")) menus_.stack.push_back(settings_screen());
        if (panel.button("Leave the match")) leave("");
        menus_.to_quit = panel.button("Quit");
    }

    void leave(std::string reason) {
        if (match_) menus_.stack.resize(menus_under_match_);
        menus_.message = std::move(reason);
        match_.reset();
        replay_.reset();
        tutorial_.reset();
        paused_ = scripted_ = false;
    }

    Preferences preferences_;
    Preferences as_saved_;
    Window window_{"Wizard Duel",
                   {1280, 720},
                   "Without one, wizard-server hosts matches, and wizard-tool checks, converts and simulates levels."};
    Renderer renderer_;
    AudioDevice audio_;
    Frontend frontend_{window_, renderer_, audio_, preferences_};
    Backdrop backdrop_{frontend_};
    Menus menus_{frontend_};
    std::unique_ptr<MatchScreen> match_;
    std::optional<ReplayScreen> replay_;
    std::optional<Tutorial> tutorial_;
    std::size_t menus_under_match_ = 1;
    bool paused_ = false;
    bool scripted_ = false;
};

} // namespace

void run_game(Start start) { Game(std::move(start)).run(); }

} // namespace wd
