#include "tests/bench/teeworlds.hpp"

#include "common/core/error.hpp"
#include "common/core/text.hpp"

#include <csignal>
#include <thread>

namespace wd {

double teeworlds_frame_seconds(const Desktop& desktop) {
    // It has a network of its own, since it would call its master servers.
    constexpr const char* start = R"(ip link set lo up
        setpriv --pdeathsig KILL /usr/games/teeworlds-server "bindaddr 127.0.0.1" "sv_register 0" "sv_map dm1" >/dev/null &
        exec /usr/games/teeworlds "gfx_fullscreen 0" "gfx_screen_width 1280" "gfx_screen_height 720" "gfx_vsync 0" \
            "snd_enable 0" "cl_show_welcome 0" "connect 127.0.0.1")";
    constexpr std::size_t seconds = 10;
    const TempFolder home;
    // Mesa writes down each second's frame rate, and draws nothing.
    Process game({"unshare", "--map-root-user", "--net", "sh", "-c", start},
                 {"DISPLAY=" + desktop.display(), "HOME=" + home.path().string(), "GALLIUM_HUD=fps",
                  "GALLIUM_HUD_VISIBLE=false", "GALLIUM_HUD_PERIOD=1", "GALLIUM_HUD_DUMP_DIR=" + home.path().string()});
    std::this_thread::sleep_for(std::chrono::seconds(4));
    const double before = game.cpu_seconds();
    std::this_thread::sleep_for(std::chrono::seconds(seconds));
    const double spent = game.cpu_seconds() - before;
    game.signal(SIGTERM);
    game.wait();

    const std::string log = read_file(home / "fps");
    const std::vector<std::string_view> rates = split(trimmed(log), '\n');
    if (rates.size() < seconds || game.output().find("maps/dm1.map") == std::string::npos)
        fail("Teeworlds did not play: {}", game.output());
    double frames = 0;
    for (const std::string_view rate : std::span(rates).last(seconds)) frames += parse_number<double>(rate).value();
    return spent / frames;
}

} // namespace wd
