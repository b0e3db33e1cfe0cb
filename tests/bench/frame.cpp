#include "common/play/match_screen.hpp"
#include "tests/bench/report.hpp"
#include "tests/bench/teeworlds.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/party.hpp"

#include <glad/gl.h>

#include <ctime>

namespace wd {
namespace {

// A software driver does its work within these calls, so they are counted and timed apart.
PFNGLDRAWARRAYSINSTANCEDPROC real_draw = nullptr;
int draw_calls = 0;
double seconds_in_driver = 0;

void timed_draw(GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    ++draw_calls;
    const double start = thread_seconds();
    real_draw(mode, first, count, instances);
    seconds_in_driver += thread_seconds() - start;
}

/// Eight wizards and their waves, all in the middle lane within seconds, and seen from far.
Pack brawl() {
    Pack pack = with_changes(shipped("three-roads"),
                             {"match.countdown=0", "siege.first_wave=0", "siege.wave_interval=6",
                              "wizard.health=100000", "wizard.mana=100000", "view.zoom_min=2", "view.zoom_max=4",
                              "view.zoom_start=3", "view.free_zoom=2", "view.zoom_speed=2"});
    pack.level.spawn_zones = {{Team::one, 1950, 1300, 100, 200}, {Team::two, 2450, 1300, 100, 200}};
    pack.level.lanes = {{{{1800, 1200}, {2600, 1200}}}, {{{1800, 1400}, {2600, 1400}}}};
    pack.level.turrets.clear();
    return pack;
}

struct FrameCost {
    double own = 0; ///< Seconds of the mean frame, as are the next two.
    double all = 0;
    double wall = 0;
    double things = 0;
    double zooming = 0; ///< The share of frames that have a new zoom.
    int most_calls = 0;
    std::string driver;
};

/// A player who casts all the time, walks to and fro, and zooms from end to end of the range without a pause. Zooming
/// is the worst case for the ground that the renderer keeps.
Words restless_play() {
    Words script{"xdotool", "mousemove", "900", "360", "mousedown", "1"};
    for (int second = 0; second < 60; ++second) {
        const Words keys = second % 2 == 0 ? Words{"keyup", "z", "a", "keydown", "x", "d"}
                                           : Words{"keyup", "x", "d", "keydown", "z", "a"};
        script.insert(script.end(), keys.begin(), keys.end());
        script.insert(script.end(), {"sleep", "0.9"});
    }
    return script;
}

/// It is a solo game, so the frame includes its server.
FrameCost play_brawl(const Desktop& desktop) {
    Window window("Wizard Duel", {1280, 720}, "");
    Renderer renderer(window);
    AudioDevice audio;
    Preferences preferences;
    MatchScreen match({window, renderer, audio, preferences},
                      {.server = std::make_shared<LocalServer>(
                           ServerOptions{.levels = {serve(brawl(), "brawl")}, .room = {.against_bots = true}})});
    std::optional<Process> player;
    player.emplace(restless_play(), Words{"DISPLAY=" + desktop.display()});
    float last_zoom = 0;
    int zooming = 0;
    real_draw = std::exchange(glad_glDrawArraysInstanced, timed_draw);
    double own = 0;
    double all = 0;
    double wall = 0;
    double things = 0;
    int frames = 0;
    int most_calls = 0;
    while (match.client().view().tick < 20 * ticks_per_second && !match.is_over()) {
        const std::clock_t start = std::clock();
        window.limit_frame_rate();
        window.begin_frame();
        const double shown_at = glfwGetTime();
        draw_calls = 0;
        seconds_in_driver = 0;
        const double before = thread_seconds();
        match.frame(true);
        const double spent = thread_seconds() - before - seconds_in_driver;
        window.end_frame();
        glFinish();
        const View& view = match.client().view();
        if (view.tick < 5 * ticks_per_second) continue;
        for (const ImDrawList* const list :
             std::span(&ImGui::GetDrawData()->CmdLists[0], ImGui::GetDrawData()->CmdListsCount))
            draw_calls += list->CmdBuffer.Size;
        most_calls = std::max(most_calls, draw_calls);
        own += spent;
        all += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        wall += glfwGetTime() - shown_at;
        things +=
            static_cast<double>(view.allies.size() + view.enemies.size() + view.minions.size() + view.balls.size());
        ++frames;
        zooming += std::exchange(last_zoom, match.client().self().zoom) != match.client().self().zoom ? 1 : 0;
    }
    glad_glDrawArraysInstanced = real_draw;
    player.reset();
    desktop.xdotool({"mouseup", "1", "keyup", "z", "x", "a", "d"});
    return {own / frames,
            all / frames,
            wall / frames,
            things / frames,
            static_cast<double>(zooming) / frames,
            most_calls,
            reinterpret_cast<const char*>(glGetString(GL_RENDERER))};
}

} // namespace

void bench_frame(Report& report) {
    const Desktop desktop;
    ::setenv("DISPLAY", desktop.display().c_str(), 1);
    ::setenv("ALSOFT_DRIVERS", "null", 1);
    // A machine's speed drifts, so each run has a baseline of its own.
    std::array<std::pair<double, FrameCost>, 5> runs;
    int most_calls = 0;
    for (auto& [ratio, cost] : runs) {
        cost = play_brawl(desktop);
        ratio = cost.all / teeworlds_frame_seconds(desktop);
        most_calls = std::max(most_calls, cost.most_calls);
    }
    std::ranges::sort(runs, {}, [](const auto& run) { return run.first; });
    const auto& [ratio, cost] = runs[runs.size() / 2];
    report.at_most("A busy frame: the game's own work, ms", 1000 * cost.own, 1,
                   fmt::format("{:.0f} units and balls in view; a new zoom in {:.0f}% of frames", cost.things,
                               100 * cost.zooming));
    report.at_most("A busy frame: draw calls, at most", most_calls, 12);
    report.at_most("A busy frame: all CPU, over Teeworlds'", ratio, 1,
                   fmt::format("{:.2f} to {:.2f} in all runs; {:.1f} ms, and {:.1f} ms until it is shown, by {}",
                               runs.front().first, runs.back().first, 1000 * cost.all, 1000 * cost.wall, cost.driver));
}

} // namespace wd
