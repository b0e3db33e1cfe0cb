#pragma once

#include "common/net/server/local_server.hpp"
#include "editor/balance/worker.hpp"
#include "editor/document/document.hpp"

#include <chrono>
#include <mutex>

namespace wd {

/// `pack` is the document's, or a variation of it. Throws an Error if the level cannot be played.
ServedLevel serve_document(const Document& document, const Pack& pack);

/// The open level, served to friends while it is being edited.
class Hosting {
public:
    /// Throws an Error if the level cannot be played or the port cannot be opened.
    Hosting(const Document& document, const Address& address, const std::string& password, BotKind bots);

    /// Sends the edits since the last call to the match, a few times a second. A level with errors is held back.
    void update(const Document& document);

    struct MatchStatus {
        int players = 0;
        std::vector<WizardBody> wizards;
    };
    /// As of the last update.
    const MatchStatus& match_status() const { return match_status_; }
    bool is_held_back() const { return held_back_; }
    const std::shared_ptr<LocalServer>& server() const { return server_; }
    const std::string& password() const { return password_; }

private:
    std::shared_ptr<Mailbox<std::optional<MatchStatus>>> mailbox_ =
        std::make_shared<Mailbox<std::optional<MatchStatus>>>();
    MatchStatus match_status_;
    std::shared_ptr<LocalServer> server_;
    std::string password_;
    std::uint64_t revision_;
    std::chrono::steady_clock::time_point sent_at_;
    bool held_back_ = false;
};

} // namespace wd
