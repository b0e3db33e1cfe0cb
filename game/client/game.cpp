#include "game/client/game.hpp"

#include "common/content/storage.hpp"
#include "common/core/error.hpp"

#include <utility>

namespace wd {

Game::Game(GameOptions options)
    : preferences_(std::move(options.preferences)), as_saved_(preferences_),
      window_("Wizard Duel", {1280, 720},
              "Without one, wizard-server hosts matches, and wizard-tool checks, converts and simulates levels.") {
    menus_.launch = std::move(options.launch);
    menus_.stack = {title_screen()};
    apply_preferences();
    if (!options.replay.empty()) replay_.emplace(frontend_, options.replay);
    if (options.skips_menu) match_ = start_match(frontend_, menus_.launch);
    errors_are_fatal_ = options.skips_menu;
}

bool Game::frame() {
    apply_preferences();
    audio_.follow_device();
    window_.begin_frame();
    try {
        update_screen();
    } catch (const Error& error) {
        if (errors_are_fatal_) throw;
        leave(error.what());
    }
    menus_.to_quit |= window_.input().close_requested;
    window_.end_frame();
    return !menus_.to_quit;
}

void Game::apply_preferences() {
    window_.set_full_screen(preferences_.full_screen);
    window_.set_vsync(preferences_.vsync);
    window_.navigate_menus(!replay_);
    const Vec2 room = window_.size() / Vec2{1280, 720};
    const float fitting = std::min(room.x, room.y);
    // In steps, since each new size loads the fonts again, and rounded down, so that the menus fit.
    window_.set_scale(std::max(0.5F, std::floor(16 * fitting * preferences_.scale) / 16));
}

void Game::save_preferences() { save_changed_preferences(std::exchange(as_saved_, preferences_), preferences_); }

void Game::update_screen() {
    const InputState& input = window_.input();
    const bool escapes = input.pressed(GLFW_KEY_ESCAPE) || input.pad.pressed[GLFW_GAMEPAD_BUTTON_START];
    if (input.pressed(GLFW_KEY_F11)) preferences_.full_screen = !preferences_.full_screen;
    if (replay_) {
        if (!replay_->frame()) replay_.reset();
    } else if (match_) {
        update_match(escapes && !match_->is_typing());
    } else {
        if (const auto task = std::exchange(menus_.before_backdrop, {})) task();
        backdrop_.draw(preferences_.level);
        update_menu(escapes || input.pad.pressed[GLFW_GAMEPAD_BUTTON_B]);
    }
}

void Game::open_dropped(const std::string& file) {
    if (has_ending(file, replay_ending)) {
        menus_.to_replay = file;
        return;
    }
    preferences_.level = file;
    if (menus_.stack.size() > 1) return;
    menus_.launch.mode = PlayMode::solo;
    menus_.to_open = level_screen();
}

void Game::update_menu(bool escapes) {
    menus_.to_go_back = escapes && !ImGui::GetIO().WantTextInput;
    for (const std::string& file : window_.input().dropped_files) open_dropped(file);
    menus_.stack.back()(menus_);
    if (menus_.to_open || menus_.to_go_back || menus_.to_launch) menus_.message.clear();
    if (menus_.to_open) menus_.stack.push_back(std::exchange(menus_.to_open, {}));
    if (menus_.to_go_back && menus_.stack.size() > 1) {
        menus_.stack.pop_back();
        save_preferences();
    }
    if (const std::optional<Path> file = std::exchange(menus_.to_replay, {})) replay_.emplace(frontend_, *file);
    if (!std::exchange(menus_.to_launch, false)) return;
    if (menus_.launch.mode == PlayMode::tutorial) {
        menus_.launch.readiness = Readiness::once;
        preferences_.tutored = true;
        tutorial_.emplace();
    }
    match_ = start_match(frontend_, menus_.launch);
    menus_under_match_ = menus_.stack.size();
    save_preferences();
}

void Game::update_match(bool escapes) {
    const bool in_settings = menus_.stack.size() > menus_under_match_;
    if (escapes && !in_settings) paused_ = !paused_;
    match_->frame(!paused_);
    if (tutorial_ && !paused_) tutorial_->frame(frontend_, *match_);
    if (paused_) ImGui::GetBackgroundDrawList()->AddRectFilled({0, 0}, im(window_.size()), rgba(palette::ink, 0.5F));
    if (in_settings)
        update_menu(escapes);
    else if (paused_)
        draw_pause();
    if (!match_) return;

    // A script that asked for a match gets a failure, not a question or a menu.
    const Client& client = match_->client();
    if (const auto key = client.session().untrusted_key(); key && menus_.launch.autoplay)
        fail("the server's key has changed, to {}; to trust it, join once without --autoplay", *key);
    errors_are_fatal_ = errors_are_fatal_ && (menus_.launch.autoplay || !client.is_playing());
    if (!client.failure().empty()) throw Error(client.failure());
    if (match_->is_over()) leave("");
}

void Game::draw_pause() {
    Panel panel(frontend_, "pause", 300);
    panel.title(menus_.launch.mode <= PlayMode::tutorial ? "Paused" : "The match goes on");
    if (panel.main_button("Resume")) paused_ = false;
    if (panel.button("Settings")) menus_.stack.push_back(settings_screen());
    if (panel.button("Leave the match")) leave("");
    menus_.to_quit = panel.button("Quit");
}

void Game::leave(std::string reason) {
    if (match_) menus_.stack.resize(menus_under_match_);
    menus_.message = std::move(reason);
    match_.reset();
    replay_.reset();
    tutorial_.reset();
    paused_ = errors_are_fatal_ = false;
}

} // namespace wd
