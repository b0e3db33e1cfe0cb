#include "common/play/lobby.hpp"

namespace wd {
namespace {

bool lacks_opponent(const Roster& roster) {
    const auto has_no_player = [](std::span<const SeatState> team) {
        return std::ranges::all_of(team, [](const SeatState& seat) { return seat.occupant == Occupant::bot; });
    };
    const std::span seats(roster.seats);
    return !roster.against_bots &&
           (has_no_player(seats.first(seats.size() / 2)) || has_no_player(seats.subspan(seats.size() / 2)));
}

void draw_seats(Panel& panel, Client& client) {
    const Roster& roster = client.roster();
    if (!ImGui::BeginTable("seats", 2, ImGuiTableFlags_SizingStretchSame)) return;
    for (std::size_t seat = 0; seat < roster.seats.size(); ++seat) {
        const Team team = seat < roster.seats.size() / 2 ? Team::one : Team::two;
        if (seat == 0 || seat == roster.seats.size() / 2) {
            ImGui::TableNextColumn();
            draw_emblem(panel.painter().list, vec(ImGui::GetCursorScreenPos()) + panel.px(8), panel.px(5), team,
                        color_of(team));
            panel.painter().text(vec(ImGui::GetCursorScreenPos()) + Vec2{panel.px(22), panel.px(8)},
                                 fmt::format("Team {}", number_of(team)), color_of(team), nullptr, 0);
            ImGui::Dummy({0, panel.px(16)});
        }
        const SeatState& state = roster.seats[seat];
        const ScopedId id(seat);
        const char* const readiness = state.ready ? "\uf00c ready" : "";
        if (state.occupant != Occupant::bot)
            panel.list_row(state.name, state.occupant == Occupant::away ? "away" : readiness, palette::white,
                           seat == client.seat());
        else if (panel.list_row(roster.against_bots ? "Bot" : "Open", "sit here", palette::faint))
            client.request(TakeSeat{static_cast<std::uint8_t>(seat)});
    }
    ImGui::EndTable();
}

} // namespace

bool draw_lobby(Panel& panel, Client& client, const std::string& invitation) {
    const Roster& roster = client.roster();
    const std::string& level = client.content().level().name;
    panel.title(level.empty() ? "Lobby" : printable(level, 28));
    wrapped_text(roster.is_private ? fmt::format("Friends join this server with the code {}.", roster.code)
                                   : invitation,
                 palette::faint);
    draw_seats(panel, client);
    if (roster.spectators > 0) text(fmt::format("{} watching", roster.spectators), palette::faint);
    if (client.seat() == roster.leader) {
        SetBots wanted{roster.against_bots, roster.bots};
        bool changed = panel.toggle("Start with bots", wanted.against_bots);
        changed |= panel.stepper("Bots", wanted.bots.skill);
        if (changed) client.request(wanted);
    }
    const bool ready = client.seat() < roster.seats.size() && roster.seats[client.seat()].ready;
    const bool is_rematch = client.view().tick > 0;
    if (ready ? panel.button("Not ready", 0.6F) : panel.main_button(is_rematch ? "Rematch" : "Ready", 0.6F))
        client.request(SetReady{!ready});
    const bool leaves = panel.button("Leave", 0.4F);
    if (lacks_opponent(roster))
        wrapped_text("A match needs a player on each team, or \"Start with bots\".", palette::accent);
    else if (ready)
        text(is_rematch ? "The next match starts when all are ready." : "Waiting for the others.", palette::accent);
    return leaves;
}

} // namespace wd
