#pragma once

#include "common/content/pack.hpp"
#include "common/sim/world.hpp"

namespace wd {

Pack shipped(const std::string& level);

/// 2000 by 2000, walled and bare, with a spawn zone for each team.
Pack open_field(const std::string& rules = "classic");

/// Takes `PATH=VALUE` changes, and throws if one is refused.
SharedContent content_of(Pack pack, const Names& changes = {});

/// A fight that a test sets up by hand.
struct Stage {
    explicit Stage(Pack pack = open_field(), const Names& changes = {});

    /// A match, at the start of its fighting.
    static Stage match(Pack pack, const Names& changes = {}, std::uint64_t seed = 1);

    std::size_t add_wizard(Team team, Vec2 at);
    std::size_t add_dummy(Team team, Vec2 at, float health = 1000);

    /// In the next tick.
    void cast(std::size_t wizard, std::string_view spell, Vec2 aim);
    void run(Tick ticks);

    /// Runs until the condition holds, for at most `most` ticks. Returns whether it does.
    template <class Condition> bool run_until(const Condition& condition, Tick most = 3600) {
        for (; most > 0 && !condition(); --most) run(1);
        return condition();
    }

    Wizard& wizard(std::size_t index) { return world.wizards[index]; }
    int count(EventKind kind) const;

    SharedContent content;
    World world;
    std::array<Input, max_wizards> inputs{};
    std::vector<Event> events; ///< All so far.
};

} // namespace wd
