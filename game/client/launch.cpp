#include "game/client/launch.hpp"

#include "common/content/storage.hpp"
#include "game/client/tutorial.hpp"

namespace wd {
namespace {

void announce(const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

void complain(const std::string& line) { fmt::print(stderr, "{}\n", line); }

ServedLevel level_of(const Launch& launch) {
    return serve(launch.way == Way::tutorial ? tutorial_level() : load_pack(find_level(launch.level)), launch.level);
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
            .replays = ReplayFolder{.log = complain},
            .tickets = TicketOptions{.server = address, .chosen = launch.ticket.file}};
}

std::unique_ptr<MatchScreen> start_match(Frontend frontend, const Launch& launch) {
    const Preferences& preferences = frontend.preferences;
    MatchOptions options{.autoplay = launch.autoplay, .on_result = announce};
    if (launch.way == Way::join) {
        options.client = options_to_join(launch, preferences);
        return std::make_unique<MatchScreen>(frontend, std::move(options));
    }
    ServerOptions server{.levels = {level_of(launch)}, .name = preferences.name, .password = launch.password};
    server.room = {.against_bots = launch.way != Way::host, .bots = {preferences.skill, preferences.style}};
    if (launch.way != Way::tutorial) server.room.replays = ReplayFolder{.log = complain};
    if (launch.way == Way::host) {
        server.listen_on = Address{launch.bind, static_cast<std::uint16_t>(launch.port)};
        server.key = load_server_key(usual_key_file());
        complain("This host's key is " + fingerprint(server.key.public_key));
    }
    options.client.request = {.name = preferences.name, .password = launch.password, .readiness = launch.readiness};
    options.server = std::make_shared<LocalServer>(std::move(server));
    if (launch.way == Way::host) announce(fmt::format("Hosting on UDP port {}", options.server->port()));
    return std::make_unique<MatchScreen>(frontend, std::move(options));
}

} // namespace wd
