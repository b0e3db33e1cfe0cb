#include "common/play/replay_screen.hpp"

#include "common/play/panel.hpp"
#include "common/play/scoreboard.hpp"

namespace wd {
namespace {

constexpr std::array speeds{0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F};

} // namespace

void ReplayScreen::seek(double tick) {
    player_.seek(tick);
    presenter_.clear();
    spectator_camera_.cut();
}

bool ReplayScreen::draw_controls() {
    const InputState& input = frontend_.window.input();
    const Replay& replay = player_.replay();
    Panel panel(frontend_, "replay", 700, {0.3F, 1});

    auto tick = static_cast<Tick>(player_.tick());
    const std::string clock =
        describe_time(tick - replay.first_tick()) + " of " + describe_time(replay.last_tick() - replay.first_tick());
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::SliderInt("##time", &tick, replay.first_tick(), replay.last_tick(), clock.c_str(),
                         ImGuiSliderFlags_NoInput))
        seek(tick);
    const auto pressed = [&](int key, int button) { return input.pressed(key) || input.pad.pressed[button]; };
    if (pressed(GLFW_KEY_LEFT, GLFW_GAMEPAD_BUTTON_DPAD_LEFT)) seek(tick - 5 * ticks_per_second);
    if (pressed(GLFW_KEY_RIGHT, GLFW_GAMEPAD_BUTTON_DPAD_RIGHT)) seek(tick + 5 * ticks_per_second);

    if (tick >= replay.last_tick()) playing_ = false;
    if (panel.button(playing_ ? "\uf04c Pause" : "\uf04b Play", 0.22F) ||
        pressed(GLFW_KEY_SPACE, GLFW_GAMEPAD_BUTTON_A)) {
        playing_ = !playing_;
        if (tick >= replay.last_tick()) seek(0);
    }
    if (panel.button(fmt::format("Speed {}x", speeds[speed_]), 0.24F)) speed_ = (speed_ + 1) % speeds.size();
    if (pressed(GLFW_KEY_UP, GLFW_GAMEPAD_BUTTON_DPAD_UP) && speed_ + 1 < speeds.size()) ++speed_;
    if (pressed(GLFW_KEY_DOWN, GLFW_GAMEPAD_BUTTON_DPAD_DOWN) && speed_ > 0) --speed_;
    const Team eyes = player_.eyes();
    const bool switches = panel.button(
        eyes == Team::neutral ? "\uf06e Both teams" : fmt::format("\uf06e Team {}", number_of(eyes)), 0.32F);
    if ((switches || input.pressed_label(GLFW_KEY_V) || input.pad.pressed[GLFW_GAMEPAD_BUTTON_Y]) &&
        replay.teams().size() > 1)
        player_.look_through(all_teams[(number_of(eyes) + 1) % all_teams.size()]);
    return !panel.button("Leave", 0.22F) && !pressed(GLFW_KEY_ESCAPE, GLFW_GAMEPAD_BUTTON_B);
}

bool ReplayScreen::frame() {
    const float seconds = std::min(frontend_.window.seconds_passed(), 0.1F);
    const float played = playing_ ? seconds * speeds[speed_] : 0;
    player_.advance(played * ticks_per_second);
    const View& view = player_.view();
    const Content& content = player_.content();
    presenter_.is_muted = speeds[speed_] > 2;
    if (played > 0) presenter_.play(view.events, content);
    spectator_camera_.read(frontend_.window.input());
    presenter_.draw({content, view, player_.fallen()},
                    spectator_camera_.frame(view, content, std::max(seconds, played)), played);

    const HudPainter painter{*ImGui::GetBackgroundDrawList(), frontend_.window.fonts()};
    const Camera& camera = presenter_.camera();
    draw_names(painter, camera, view, player_.replay().players(), max_wizards);
    draw_scoreboard(painter, camera.viewport, view, content, player_.replay().players());
    draw_banner(painter, camera.viewport, banner_of(view));
    return draw_controls();
}

} // namespace wd
