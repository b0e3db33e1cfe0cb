#include "common/gfx/window.hpp"

#include "common/content/json.hpp"
#include "common/gfx/renderer.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/arenas.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/stage.hpp"

#include <glad/gl.h>

#include <thread>

namespace wd {
namespace {

/// Milliseconds to a finished frame of the editor's viewport, while it pans over the whole arena.
double panning_frame(Window& window, Renderer& renderer, const Pack& pack) {
    const SharedContent content = content_of(pack);
    const World world = empty_world(*content);
    View view;
    observe(world, *content, Team::neutral, view);
    Camera camera{{{224, 57}, {986, 482}}};
    camera.frame(pack.level.bounds());
    return 1000 * median_of(61, [&] {
               camera.centre.x += 2 / camera.scale;
               return seconds_of([&] {
                   window.begin_frame();
                   renderer.draw({*content, view, world.fallen}, camera);
                   window.end_frame();
                   glFinish();
               });
           });
}

} // namespace

void bench_window(Report& report) {
    const Desktop desktop;
    const Pack large = make_large_level(7, 100'000);
    {
        desktop.home().write("config/wizard-duel/editor.json",
                             R"({"format": "wizard-duel-editor-settings", "version": 1, "live_win_rate": false})");
        const auto editor =
            desktop.start({"wizard-editor", desktop.home().write("large.level.json", to_json(large.level))}, "large");
        Desktop::settle(*editor);
        const double before = editor->cpu_seconds();
        std::this_thread::sleep_for(std::chrono::seconds(5));
        report.at_most("An idle editor, % of a core", 100 * (editor->cpu_seconds() - before) / 5, 2,
                       "with the live win rate paused");
    }
    ::setenv("DISPLAY", desktop.display().c_str(), 1);

    Window window("Wizard Duel", {1280, 720}, "");
    Renderer renderer(window);
    Report::note("Panning over crossing, ms a frame", panning_frame(window, renderer, shipped("crossing")),
                 "software OpenGL");
    report.at_most("Panning over 100,000 objects, ms a frame", panning_frame(window, renderer, large), 16,
                   "software OpenGL");
}

} // namespace wd
