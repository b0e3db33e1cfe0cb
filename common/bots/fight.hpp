#pragma once

#include "common/bots/bot.hpp"

namespace wd {

struct Scenario;

/// A world with the bots that play in it. A copy is a fork: it goes on exactly as the original would.
class Fight {
public:
    /// A match in which bots take every seat.
    Fight(SharedContent content, std::uint64_t seed, BotKind team_one, BotKind team_two, Opening opening);

    /// Use `start_scenario`, which checks it.
    Fight(SharedContent content, std::shared_ptr<const Scenario> scenario);

    void advance();
    /// The same, and adds the inputs that it played to `played`.
    void advance(std::vector<Input>& played);

    /// With nothing, the seat is played through `set_input`.
    void set_bot(std::size_t seat, std::optional<BotKind> kind);

    /// For the next tick; after that its keys stay held.
    void set_input(std::size_t seat, const Input& input);

    /// Goes on with edited content. If the mode or the team size has changed, the fight starts again.
    void swap_content(SharedContent edited);

    /// From tick 0, with the same seed and the present content.
    void restart();

    const World& world() const { return world_; }
    const Content& content() const { return *content_; }
    /// Null for a match.
    const Scenario* scenario() const { return scenario_.get(); }
    const FogMemory& fog_memory(Team team) const { return fog_memories_[team]; }
    const std::optional<Bot>& bot(std::size_t seat) const { return bots_[seat]; }

private:
    void think(Team team);
    void decide();
    void act();

    SharedContent content_;
    std::shared_ptr<const Scenario> scenario_;
    std::uint64_t seed_;
    PerTeam<BotKind> kinds_;
    Opening opening_ = Opening::at_once;
    World world_;
    std::vector<std::optional<Bot>> bots_;
    std::vector<Input> inputs_;
    PerTeam<FogMemory> fog_memories_;
    PerTeam<Tick> rhythm_; ///< Which ticks a team thinks in. It is drawn by lot, or two bots would often kill as one.
    View view_;            ///< Only so that its memory is used again.
};

} // namespace wd
