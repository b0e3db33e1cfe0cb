#include "common/play/controls.hpp"
#include "common/play/prediction_smoother.hpp"
#include "tests/support/party.hpp"

#include <gtest/gtest.h>

// These need no window, but they link its library.
namespace wd {
namespace {

TEST(Gamepad, WalksAimsChoosesCastsShieldsAndZooms) {
    const Stage stage = Stage::match(open_field("standard"));
    View view;
    observe(stage.world, *stage.content, Team::one, view);
    const FogMemory fog_memory;
    const Wizard& self = view.allies[0];
    const PlayerContext context{*stage.content, view, fog_memory, self, 0};
    Preferences preferences;
    Controls controls;
    InputState state;
    state.pad = {.left_stick = {0.5F, 0}, .right_stick = {0, -1}, .left_trigger = true, .right_trigger = true};
    state.pad.pressed[GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] = state.pad.held[GLFW_GAMEPAD_BUTTON_DPAD_DOWN] = true;
    controls.read(state, {{{0, 0}, {1280, 720}}}, context, preferences);
    const Input input = controls.take(context);
    EXPECT_EQ(input.move(), (Vec2{0.5F, 0}));
    EXPECT_LT(distance(unit(input.aim() - self.at), {0, -1}), 0.001F);
    EXPECT_EQ(input.cast, 1);
    EXPECT_TRUE(input.shield);
    EXPECT_EQ(input.asked_zoom(), 1.5F);
}

TEST(Bindings, AWayOfTheWheelThatIsBoundNoLongerZooms) {
    const Stage stage = Stage::match(open_field("standard"));
    View view;
    observe(stage.world, *stage.content, Team::one, view);
    const FogMemory fog_memory;
    const PlayerContext context{*stage.content, view, fog_memory, view.allies[0], 0};
    Preferences preferences;
    preferences.keys.shield = key_named("wheel-up");
    Controls controls;
    const auto turned = [&](float notches) {
        // A frame without it comes before the next tick.
        for (const float wheel : {notches, 0.F}) controls.read({.wheel = wheel}, {}, context, preferences);
        return controls.take(context);
    };
    const Input up = turned(1);
    EXPECT_TRUE(up.shield);
    EXPECT_EQ(up.asked_zoom(), Input{}.asked_zoom());
    const Input down = turned(-1);
    EXPECT_FALSE(down.shield);
    EXPECT_NE(down.asked_zoom(), Input{}.asked_zoom());
    EXPECT_LT(down.asked_zoom(), view.allies[0].zoom);
}

TEST(PredictionSmoother, MotionIsSmoothAtAnyRefreshRateAndBallsAreWhereTheInputWillMeetThem) {
    for (const int frames_a_tick : {1, 2, 4}) {
        Party party({}, with_changes(open_field("standard"), {"match.countdown=0", "wizard.speed=60",
                                                              "view.width=40000", "view.height=40000"}));
        Party::Player& player = party.join({}, {.round_trip = 0.15F});
        party.join().steer = [](const Client&) {
            Input input{.move_y = 16384, .cast = 0};
            input.set_aim({0, 1900});
            return input;
        };
        player.is_frozen = true;
        PredictionSmoother smoother;
        const float seconds = to_seconds(1) / static_cast<float>(frames_a_tick);
        float last = 0;
        for (int tick = 0; tick < 400; ++tick, party.run(to_seconds(1))) {
            for (int frame = 0; frame < frames_a_tick; ++frame) {
                for (const Client::Arrival& arrival : player->poll(seconds)) smoother.add(arrival);
                player->play(seconds, [] { return Input{.move_y = -16384}; });
                if (tick < 10) continue;
                const View& shown = smoother.advance(*player.client, seconds);
                const float step = shown.allies[0].at.y - std::exchange(last, shown.allies[0].at.y);
                if (tick < 200) continue;
                ASSERT_NEAR(-step, 60 * seconds, 6 * seconds);
                ASSERT_GT(shown.tick, party.world().tick);
            }
        }
        const Ball& now = party.world().balls.front();
        const float ahead = dot(smoother.shown().balls.front().at - now.at, now.direction) / per_tick(400);
        EXPECT_NEAR(ahead, static_cast<float>(smoother.shown().tick - party.world().tick), 1.1F);
    }
}

} // namespace
} // namespace wd
