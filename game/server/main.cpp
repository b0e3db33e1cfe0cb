#include "common/content/storage.hpp"
#include "common/core/command_line.hpp"
#include "common/net/transport/secrets.hpp"
#include "common/net/transport/udp.hpp"
#include "game/server/level_watcher.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace wd {
namespace {

struct Arguments {
    Names levels;
    std::string bind;
    int port = default_port;
    int rooms = 500;
    std::string name = "Wizard Duel server";
    std::string password;
    std::string password_file;
    std::string key_file;
    std::string record;
    int record_budget = 1024;
};

int serve_rooms(const Arguments& arguments) {
    const auto logger = spdlog::stderr_color_mt("server");
    logger->set_pattern("%Y-%m-%d %T %v");
    const Log log = [logger](const std::string& line) { logger->info("{}", line); };

    ServerOptions options;
    std::vector<Path> files;
    for (const std::string& name : arguments.levels)
        options.levels.push_back(serve(load_pack(files.emplace_back(find_level(name))), name));
    options.key = load_server_key(arguments.key_file.empty() ? usual_key_file() : Path(arguments.key_file));
    options.name = arguments.name;
    options.password = arguments.password_file.empty() ? arguments.password : read_password(arguments.password_file);
    options.max_rooms = arguments.rooms;
    options.private_rooms = true;
    options.room.log = log;
    if (!arguments.record.empty()) {
        make_folder(arguments.record);
        options.room.replays = {arguments.record, static_cast<std::uintmax_t>(arguments.record_budget) << 20U, log};
    }

    Server server(options);
    const UdpListener& udp =
        server.listen<UdpListener>(Address{arguments.bind, static_cast<std::uint16_t>(arguments.port)});
    const LevelWatcher watcher(server, files, options.levels, log);
    catch_stop_signals();
    logger->info("its key is {}", fingerprint(options.key.public_key));
    logger->info("listening on UDP port {}", udp.port());
    const Server::RunStats stats = server.run([] { return !stop_requested(); });
    logger->info("stopped after {} ticks in {:.3f} s, of which {} began late", stats.ticks, stats.seconds, stats.late);
    return 0;
}

void declare(CommandLine line, Arguments& arguments) {
    line.texts("--level", arguments.levels, "Paths or shipped levels' names; new rooms take them in turn");
    line.require("--level");
    line.text("--bind", arguments.bind, "The address to listen on; by default every one");
    line.number("--port", arguments.port, 0, 65535, "The UDP port; 0 picks a free one");
    line.number("--rooms", arguments.rooms, 1, max_rooms, "The most rooms at once");
    line.text("--name", arguments.name, "What the list of games on the local network calls it");
    line.text("--password", arguments.password, "Players must give this");
    line.text("--password-file", arguments.password_file, "The same from a file, out of the process list");
    line.exclude("--password", "--password-file");
    line.text("--key-file", arguments.key_file, "Where it keeps its key; by default in the user's data folder");
    line.text("--record", arguments.record, "A folder to record every match in");
    line.number("--record-budget", arguments.record_budget, 128, 1'000'000, "MiB of replays to keep; the oldest go");
    line.action([&] { return serve_rooms(arguments); });
}

} // namespace
} // namespace wd

int main(int argc, char** argv) {
    wd::Arguments arguments;
    return wd::run_program("wizard-server", "Serves Wizard Duel's rooms, and fills them with players as they come.",
                           argc, argv, [&](wd::CommandLine line) { wd::declare(line, arguments); });
}
