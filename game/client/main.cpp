#include "common/content/field_ref.hpp"
#include "common/content/storage.hpp"
#include "common/core/command_line.hpp"
#include "common/replay/replay.hpp"
#include "game/client/game.hpp"

namespace wd {
namespace {

struct Arguments {
    GameOptions options;
    std::string name;
    std::string bots;
    std::string controls;
    std::string password_file;
    bool host = false;
    bool spectate = false;
};

int play(Arguments& arguments) {
    GameOptions& options = arguments.options;
    Launch& launch = options.launch;
    Preferences& preferences = options.preferences = load_preferences();
    if (!arguments.name.empty()) preferences.name = printable(arguments.name);
    if (!arguments.controls.empty()) preferences.controls = parse_word<ControlScheme>(arguments.controls);
    if (!arguments.bots.empty()) {
        const BotKind bots = parse_bot_kind(arguments.bots);
        preferences.skill = bots.skill;
        preferences.style = bots.style;
    }
    if (!arguments.password_file.empty()) launch.password = read_password(arguments.password_file);
    if ((arguments.spectate || !launch.room.empty()) && launch.address.empty())
        refuse_call("--room and --spectate need --connect");

    options.skips_menu = !launch.level.empty() || launch.autoplay || arguments.host || !launch.address.empty();
    if (arguments.host) launch.mode = PlayMode::host;
    if (!launch.address.empty()) launch.mode = PlayMode::join;
    if (arguments.spectate) launch.intent = Intent::spectate;
    if (launch.mode == PlayMode::join && !launch.level.empty()) launch.intent = Intent::create;
    if (launch.level.empty()) launch.level = default_level;
    // A bad file is refused before any window opens.
    if (options.skips_menu) playable_content(load_pack(find_level(launch.level)), launch.level);
    if (!options.replay.empty()) const Replay checked{Path(options.replay)};

    Game game(options);
    catch_stop_signals();
    while (!stop_requested() && game.frame()) game.window().limit_frame_rate();
    game.save_preferences();
    return 0;
}

void declare(CommandLine line, Arguments& arguments) {
    Launch& launch = arguments.options.launch;
    line.text("--level", launch.level,
              "A path or a shipped level's name: to play against bots, to host, or for a private room on a server");
    line.flag("--host", arguments.host, "Host the level for others to join");
    line.text("--connect", launch.address, "Join HOST or HOST:PORT");
    line.validate("--connect", [](const std::string& text) { parse_address(text); });
    line.exclude("--connect", "--host");
    line.text("--room", launch.room, "The code of the room to join; by default any");
    line.flag("--spectate", arguments.spectate, "Watch, and take no seat");
    line.exclude("--level", "--room");
    line.exclude("--level", "--spectate");
    line.number("--port", launch.port, 0, 65535, "The UDP port to host on or to join; 0 hosts on a free one");
    line.text("--bind", launch.bind, "The address to host on; by default every one");
    line.text("--password", launch.password, "The password to ask for or to give");
    line.text("--password-file", arguments.password_file, "The same from a file, out of the process list");
    line.exclude("--password", "--password-file");
    line.text("--name", arguments.name, "The name that others see");
    line.text("--bots", arguments.bots,
              "easy, normal or hard, with :brawler, :sniper or :cautious after it if you like");
    line.validate("--bots", parse_bot_kind);
    line.text("--controls", arguments.controls, "keys for WASD, or click to move and attack with the right button");
    line.validate("--controls", parse_word<ControlScheme>);
    line.flag("--autoplay", launch.autoplay, "Let a bot steer");
    line.text("--replay", arguments.options.replay, "Play a .wdreplay");
    for (const char* const other : {"--level", "--host", "--connect", "--autoplay"}) line.exclude("--replay", other);
    line.action([&] { return play(arguments); });
}

} // namespace
} // namespace wd

int main(int argc, char** argv) {
    wd::Arguments arguments;
    return wd::run_program("wizard-duel", "Plays Wizard Duel. With no option, it opens the menu.", argc, argv,
                           [&](wd::CommandLine line) { wd::declare(line, arguments); });
}
