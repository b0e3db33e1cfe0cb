#include "editor/ui/app/hosting.hpp"

#include "common/net/transport/secrets.hpp"

namespace wd {

ServedLevel serve_document(const Document& document, const Pack& pack) {
    const std::string source = "The level cannot be played";
    // Only the document knows of a rule set that did not load.
    require_playable(document.problems(), source);
    return serve(pack, source);
}

Hosting::Hosting(const Document& document, const Address& address, const std::string& password, BotKind bots)
    : server_(std::make_shared<LocalServer>(ServerOptions{.levels = {serve_document(document, document.pack())},
                                                          .key = load_server_key(usual_key_file()),
                                                          .name = "An editor's playtest",
                                                          .password = password,
                                                          .room = {.against_bots = true, .bots = bots}},
                                            address)),
      password_(password), revision_(document.revision()) {}

void Hosting::update(const Document& document) {
    if (std::optional<MatchStatus> newest = mailbox_->take()) match_status_ = std::move(*newest);
    server_->post([mailbox = mailbox_](const Server& server) {
        MatchStatus match_status;
        for (const Server::Entry& entry : server.rooms()) {
            match_status.players = entry.room.summary().players;
            match_status.wizards.assign(entry.room.world().wizards.begin(), entry.room.world().wizards.end());
        }
        mailbox->post([&](std::optional<MatchStatus>& letter) { letter = std::move(match_status); });
    });
    const auto now = std::chrono::steady_clock::now();
    if (revision_ == document.revision() || now - sent_at_ < std::chrono::milliseconds(200)) return;
    revision_ = document.revision();
    sent_at_ = now;
    held_back_ = has_error(document.problems());
    if (!held_back_)
        server_->post(
            [level = serve_document(document, document.pack())](Server& server) { server.edit_level(level); });
}

} // namespace wd
