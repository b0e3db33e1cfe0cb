#include "common/content/storage.hpp"
#include "common/core/command_line.hpp"
#include "common/net/server.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace wd {
namespace {

struct Arguments {
    Names levels;
    std::string bind;
    int port = default_port;
    int rooms = 500;
    std::string password;
    std::string password_file;
};

int serve_rooms(const Arguments& arguments) {
    const auto logger = spdlog::stderr_color_st("server");
    logger->set_pattern("%Y-%m-%d %T %v");

    ServerOptions options;
    for (const std::string& name : arguments.levels) options.levels.push_back(serve(load_pack(find_level(name)), name));
    options.listen_on = Address{arguments.bind, static_cast<std::uint16_t>(arguments.port)};
    options.password = arguments.password_file.empty() ? arguments.password : read_password(arguments.password_file);
    options.most_rooms = arguments.rooms;
    options.room.log = [logger](const std::string& line) { logger->info("{}", line); };

    Server server(std::move(options));
    catch_stop_signals();
    logger->info("listening on UDP port {}", server.port());
    server.run([] { return !stop_requested(); });
    logger->info("stopped");
    return 0;
}

} // namespace
} // namespace wd

int main(int argc, char** argv) {
    wd::Arguments arguments;
    return wd::run_program(
        "wizard-server", "Serves Wizard Duel's rooms, and fills them with players as they come.", argc, argv,
        [&](wd::CommandLine line) {
            line.texts("--level", arguments.levels, "Paths or shipped levels' names; new rooms take them in turn");
            line.require("--level");
            line.text("--bind", arguments.bind, "The address to listen on; by default every one");
            line.number("--port", arguments.port, 0, 65535, "The UDP port; 0 picks a free one");
            line.number("--rooms", arguments.rooms, 1, 512, "The most rooms at once");
            line.text("--password", arguments.password, "Players must give this");
            line.text("--password-file", arguments.password_file, "The same from a file, out of the process list");
            line.exclude("--password", "--password-file");
            line.action([&] { return wd::serve_rooms(arguments); });
        });
}
