#include "editor/ui/hosting.hpp"

#include "common/net/secrets.hpp"

namespace wd {
namespace {

ServedLevel served(const Document& document) {
    const std::string source = "The level cannot be played";
    require_playable(document.problems(), source);
    return serve(document.pack(), source);
}

} // namespace

Hosting::Hosting(const Document& document, const Address& address, const std::string& password, BotKind bots)
    : server_(std::make_shared<LocalServer>(ServerOptions{.levels = {served(document)},
                                                          .listen_on = address,
                                                          .key = load_server_key(usual_key_file()),
                                                          .name = "An editor's playtest",
                                                          .password = password,
                                                          .room = {.against_bots = true, .bots = bots}})),
      password_(password), revision_(document.revision()) {}

void Hosting::update(const Document& document) {
    server_->post([shared = shared_](const Server& server) {
        Glimpse glimpse;
        for (const Server::Entry& entry : server.rooms()) {
            glimpse.players = entry.room.summary().players;
            glimpse.wizards.assign(entry.room.broadcast().world().wizards.begin(),
                                   entry.room.broadcast().world().wizards.end());
        }
        const std::lock_guard lock(shared->mutex);
        shared->glimpse = std::move(glimpse);
    });
    const auto now = std::chrono::steady_clock::now();
    if (revision_ == document.revision() || now - sent_at_ < std::chrono::milliseconds(200)) return;
    revision_ = document.revision();
    sent_at_ = now;
    held_back_ = has_error(document.problems());
    if (!held_back_) server_->post([level = served(document)](Server& server) { server.edit_level(level); });
}

Hosting::Glimpse Hosting::glimpse() const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->glimpse;
}

} // namespace wd
