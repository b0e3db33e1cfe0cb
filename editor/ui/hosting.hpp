#pragma once

#include "common/net/local_server.hpp"
#include "editor/document/document.hpp"

#include <chrono>
#include <mutex>

namespace wd {

/// The open level, served to friends while it is being edited.
class Hosting {
public:
    /// Throws an Error if the level cannot be played or the port cannot be opened.
    Hosting(const Document& document, const Address& address, const std::string& password, BotKind bots);

    /// Sends the edits since the last call to the match, a few times a second. A level with errors is held back.
    void update(const Document& document);

    struct Glimpse {
        int players = 0;
        std::vector<WizardBody> wizards;
    };
    /// As of the last update.
    Glimpse glimpse() const;
    bool is_held_back() const { return held_back_; }
    const std::shared_ptr<LocalServer>& server() const { return server_; }
    const std::string& password() const { return password_; }

private:
    struct Shared {
        std::mutex mutex;
        Glimpse glimpse;
    };

    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    std::shared_ptr<LocalServer> server_;
    std::string password_;
    std::uint64_t revision_;
    std::chrono::steady_clock::time_point sent_at_;
    bool held_back_ = false;
};

} // namespace wd
