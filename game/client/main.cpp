#include "common/content/field_ref.hpp"
#include "common/core/command_line.hpp"
#include "game/client/game.hpp"

namespace wd {
namespace {

struct Arguments {
    Choices choices;
    std::string level;
    std::string bots = "normal";
    std::string controls = "keys";
    std::string password_file;
    bool host = false;
};

int play(Arguments& arguments) {
    Choices& choices = arguments.choices;
    choices.bots = parse_bot_kind(arguments.bots);
    choices.player.scheme = parse_word<Scheme>(arguments.controls);
    if (!arguments.password_file.empty()) choices.player.credentials.password = read_password(arguments.password_file);

    std::optional<Way> way;
    if (!arguments.level.empty() || choices.player.autoplay) way = Way::solo;
    if (arguments.host) way = Way::host;
    if (!choices.address.empty()) way = Way::join;
    if (!arguments.level.empty()) {
        choices.level = arguments.level;
        // A bad level is refused before any window opens.
        playable_content(load_pack(find_level(choices.level)), choices.level);
    }
    run_game(choices, way);
    return 0;
}

void declare(CommandLine line, Arguments& arguments) {
    Choices& choices = arguments.choices;
    choices.player.credentials.name = "Wizard";
    line.text("--level", arguments.level, "A path or a shipped level's name, to play against bots or to host");
    line.flag("--host", arguments.host, "Host the level for others to join");
    line.text("--connect", choices.address, "Join HOST or HOST:PORT");
    line.validate("--connect", [](const std::string& text) { parse_address(text); });
    line.exclude("--connect", "--host");
    line.exclude("--connect", "--level");
    line.number("--port", choices.port, 0, 65535, "The UDP port to host on or to join; 0 hosts on a free one");
    line.text("--bind", choices.bind, "The address to host on; by default every one");
    line.text("--password", choices.player.credentials.password, "The password to ask for or to give");
    line.text("--password-file", arguments.password_file, "The same from a file, out of the process list");
    line.exclude("--password", "--password-file");
    line.text("--name", choices.player.credentials.name, "The name that others see");
    line.text("--bots", arguments.bots,
              "easy, normal or hard, with :brawler, :sniper or :cautious after it if you like");
    line.validate("--bots", parse_bot_kind);
    line.text("--controls", arguments.controls, "keys for WASD, or click to move and attack with the right button");
    line.validate("--controls", parse_word<Scheme>);
    line.flag("--autoplay", choices.player.autoplay, "Let a bot steer");
    line.action([&] { return play(arguments); });
}

} // namespace
} // namespace wd

int main(int argc, char** argv) {
    wd::Arguments arguments;
    return wd::run_program("wizard-duel", "Plays Wizard Duel. With no option, it opens the menu.", argc, argv,
                           [&](wd::CommandLine line) { wd::declare(line, arguments); });
}
