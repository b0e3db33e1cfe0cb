#include "game/client/launch.hpp"

#include "common/content/storage.hpp"
#include "common/net/transport/udp.hpp"
#include "game/client/tutorial.hpp"

namespace wd {
namespace {

void print_to_stdout(const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

void print_to_stderr(const std::string& line) { fmt::print(stderr, "{}\n", line); }

ServedLevel level_of(const Launch& launch) {
    return serve(launch.mode == PlayMode::tutorial ? tutorial_level() : load_pack(find_level(launch.level)),
                 launch.level);
}

} // namespace

ClientOptions options_to_join(const Launch& launch, const Preferences& preferences) {
    const bool rejoins = launch.intent == Intent::rejoin;
    const Address address =
        rejoins ? launch.ticket.server : parse_address(launch.address, static_cast<std::uint16_t>(launch.port));
    return {.dial = dial_over_udp(address),
            .request = {preferences.name, launch.password, launch.intent, launch.readiness, launch.room,
                        launch.intent == Intent::create ? *level_of(launch).pack : ""},
            .known = KnownServer{to_string(address)},
            .levels = std::make_shared<LevelCache>(user_data_folder() / "level-cache"),
            .replays = ReplayFolder{.log = print_to_stderr},
            .tickets = TicketOptions{.server = address, .chosen = launch.ticket.file}};
}

std::unique_ptr<MatchScreen> start_match(Frontend frontend, const Launch& launch) {
    const Preferences& preferences = frontend.preferences;
    MatchOptions options{.autoplay = launch.autoplay, .on_result = print_to_stdout};
    if (launch.mode == PlayMode::join) {
        options.client = options_to_join(launch, preferences);
        return std::make_unique<MatchScreen>(frontend, std::move(options));
    }
    options.client.request = {.name = preferences.name, .readiness = launch.readiness};
    ServerOptions server{.levels = {level_of(launch)}};
    server.room = {.against_bots = launch.mode != PlayMode::host, .bots = {preferences.skill, preferences.style}};
    if (launch.mode != PlayMode::tutorial) server.room.replays = ReplayFolder{.log = print_to_stderr};
    if (launch.mode == PlayMode::host) {
        server.name = preferences.name;
        // Only a host checks it, so that solo play never waits for the slow hash.
        server.password = options.client.request.password = launch.password;
        server.key = load_server_key(usual_key_file());
        print_to_stderr("This host's key is " + fingerprint(server.key.public_key));
        options.server = std::make_shared<LocalServer>(std::move(server),
                                                       Address{launch.bind, static_cast<std::uint16_t>(launch.port)});
        print_to_stdout(fmt::format("Hosting on UDP port {}", options.server->port()));
    } else {
        options.server = std::make_shared<LocalServer>(std::move(server));
    }
    return std::make_unique<MatchScreen>(frontend, std::move(options));
}

} // namespace wd
