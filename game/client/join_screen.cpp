#include "common/core/error.hpp"
#include "common/core/text.hpp"
#include "common/net/client/lan_browser.hpp"
#include "game/client/screens.hpp"

namespace wd {
namespace {

constexpr std::size_t max_seats_offered = 2;

class JoinScreen {
public:
    void operator()(Menus& menus) {
        Launch& launch = menus.launch;
        std::string& address = menus.frontend.preferences.address;
        Panel panel(menus.frontend, "join", 620);
        panel.title("Join a game");
        const auto join = [&](Intent intent) {
            launch.intent = intent;
            launch.readiness = Readiness::not_yet;
            menus.to_launch = true;
        };
        draw_kept_seats(menus, panel, [&] { join(Intent::rejoin); });
        draw_nearby(menus, panel, [&] { join(Intent::play); });

        panel.section("By address");
        bool entered = panel.text_field("Server", address, "host or host:port");
        entered |= panel.text_field("Password", launch.password, "none", ImGuiInputTextFlags_Password);
        entered |= panel.text_field("Room code", launch.room, "any room", ImGuiInputTextFlags_CharsUppercase);
        launch.address = address;
        const char* const label = launch.room.empty() ? "Quick join" : "Join";
        if ((tickets_.empty() ? panel.main_button(label, 0.25F) : panel.button(label, 0.25F)) || entered)
            join(Intent::play);
        if (panel.button("Watch", 0.25F)) join(Intent::spectate);
        if (panel.button("List rooms", 0.25F)) ask_for_rooms(menus);
        if (panel.button("Private room", 0.25F)) {
            launch.intent = Intent::create;
            menus.to_open = level_screen();
        }
        if (room_query_) draw_rooms(menus, panel);
        menus.offer_back(panel);
    }

private:
    void draw_kept_seats(Menus& menus, Panel& panel, const std::function<void()>& rejoin) {
        if (const double now = menus.frontend.window.time(); now > tickets_due_) {
            tickets_ = find_abandoned_tickets(usual_ticket_folder());
            tickets_.resize(std::min(tickets_.size(), max_seats_offered));
            tickets_due_ = now + 1;
        }
        if (!tickets_.empty()) panel.section("Your seat is kept");
        for (const SeatTicket& ticket : tickets_) {
            const ScopedId id(ticket.file.string());
            const std::string offer =
                fmt::format("Rejoin as {} at {}", printable(ticket.name, 20), printable(to_string(ticket.server), 30));
            if (!(&ticket == &tickets_.front() ? panel.main_button(offer) : panel.button(offer))) continue;
            menus.launch.ticket = ticket;
            rejoin();
        }
    }

    void draw_nearby(Menus& menus, Panel& panel, const std::function<void()>& join) {
        panel.section("On this network");
        if (!lan_) lan_ = std::make_shared<LanBrowser>(static_cast<std::uint16_t>(menus.launch.port));
        const std::vector<LanBrowser::Game>& games = lan_->poll(menus.frontend.window.seconds_passed());
        if (games.empty()) text("Looking for games...", palette::faint);
        for (const auto& [address, advert, age] : games) {
            const ScopedId id(address.host);
            if (!panel.list_row(fmt::format("{}{}", advert.needs_password ? "\uf023 " : "", advert.name),
                                fmt::format("{}, {} playing, at {}", advert.level, advert.players, address.host)))
                continue;
            menus.frontend.preferences.address = to_string(address);
            if (!advert.needs_password || !menus.launch.password.empty()) join();
        }
    }

    void ask_for_rooms(Menus& menus) {
        Launch question = menus.launch;
        question.intent = Intent::list;
        menus.message.clear();
        try {
            room_query_ = std::make_shared<Client>(options_to_join(question, menus.frontend.preferences));
        } catch (const Error& error) {
            menus.message = error.what();
        }
    }

    void draw_rooms(Menus& menus, Panel& panel) {
        room_query_->poll(menus.frontend.window.seconds_passed());
        panel.section("Public rooms");
        if (!room_query_->room_list()) {
            if (room_query_->session().untrusted_key())
                text("The server's key has changed. Joining shows the new one.", palette::danger);
            else
                wrapped_text(room_query_->failure().empty() ? "Asking..." : room_query_->failure(),
                             room_query_->failure().empty() ? palette::faint : palette::danger);
            return;
        }
        const std::vector<RoomSummary>& rooms = room_query_->room_list()->rooms;
        if (rooms.empty()) {
            text("There are none yet. Quick join opens one.", palette::faint);
            return;
        }
        ImGui::BeginChild("rooms", {0, panel.px(38 * std::min(3.5F, static_cast<float>(rooms.size())))});
        for (const RoomSummary& room : rooms) {
            const ScopedId id(room.code);
            if (panel.list_row(
                    fmt::format("{}   {}", room.code, room.level),
                    fmt::format("{} of {}, {}", room.players, room.seats, room.in_lobby ? "in the lobby" : "fighting"),
                    palette::text, room.code == menus.launch.room))
                menus.launch.room = room.code;
        }
        ImGui::EndChild();
    }

    std::vector<SeatTicket> tickets_;
    double tickets_due_ = -1;
    std::shared_ptr<LanBrowser> lan_;
    std::shared_ptr<Client> room_query_;
};

} // namespace

Screen join_screen() { return JoinScreen(); }

} // namespace wd
