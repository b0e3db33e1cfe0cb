#include "editor/cli/commands.hpp"
#include "editor/cli/server_options.hpp"

#include <thread>

namespace wd {

void add_rooms(CommandLine tool) {
    const auto server = std::make_shared<ServerChoice>();
    CommandLine command = tool.command("rooms", "List a server's public rooms");
    server->declare(command);
    command.action([server] {
        ClientOptions options = server->client_options();
        options.request.intent = Intent::list;
        Client client(options);
        for (; !client.room_list(); std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
            if (const std::string trouble = trouble_of(client); !trouble.empty()) throw Error(trouble);
            client.poll(0.01F);
        }
        for (const RoomSummary& room : client.room_list()->rooms)
            fmt::print("{}  {}/{}  {:<8}  {}\n", room.code, room.players, room.seats,
                       room.in_lobby ? "lobby" : "fighting", room.level);
        return 0;
    });
}

} // namespace wd
