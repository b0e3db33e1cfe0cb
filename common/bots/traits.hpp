#pragma once

#include "common/core/enum.hpp"
#include "common/core/tick.hpp"

#include <array>
#include <string>
#include <string_view>

namespace wd {

WD_ENUM(Skill, easy, normal, hard)
WD_ENUM(Style, balanced, brawler, sniper, cautious)

struct BotKind {
    Skill skill = Skill::normal;
    Style style = Style::balanced;
    bool operator==(const BotKind&) const = default;
};

/// Reads a skill with an optional style, as in `hard:sniper`.
BotKind parse_bot_kind(std::string_view text);
std::string to_string(BotKind kind);

/// A bot looks and decides this often, and holds its keys in between.
inline constexpr Tick think_interval = 6;

struct SkillTraits {
    Tick reaction;   ///< From seeing something new to acting on it.
    Tick cast_gap;   ///< The least time between two casts.
    float aim_error; ///< Standard deviation, in radians.
    float lead;      ///< How much of a target's motion it allows for.
    float alertness; ///< The chance that it notices a ball or an area at all.
};

struct StyleTraits {
    float flight_time; ///< It fights from where its fastest ball takes this many seconds.
    float flee_below;  ///< The share of health at which it breaks off, if the enemy has more.
    float mana_price;  ///< How dear mana is to it.
    float zoom_budget; ///< The share of its mana that it will pay to see farther.
};

constexpr SkillTraits traits_of(Skill skill) {
    constexpr std::array<SkillTraits, 3> table{{
        {.reaction = 24, .cast_gap = 42, .aim_error = 0.12F, .lead = 0.3F, .alertness = 0.55F},
        {.reaction = 18, .cast_gap = 30, .aim_error = 0.07F, .lead = 0.6F, .alertness = 0.8F},
        {.reaction = 12, .cast_gap = 18, .aim_error = 0.03F, .lead = 0.8F, .alertness = 0.95F},
    }};
    return table[static_cast<std::size_t>(skill)];
}

constexpr StyleTraits traits_of(Style style) {
    constexpr std::array<StyleTraits, 4> table{{
        {.flight_time = 0.55F, .flee_below = 0.2F, .mana_price = 1, .zoom_budget = 0.6F},
        {.flight_time = 0.45F, .flee_below = 0, .mana_price = 0.9F, .zoom_budget = 0.6F},
        {.flight_time = 0.75F, .flee_below = 0.2F, .mana_price = 0.9F, .zoom_budget = 0.8F},
        {.flight_time = 0.62F, .flee_below = 0.45F, .mana_price = 1.2F, .zoom_budget = 0.6F},
    }};
    return table[static_cast<std::size_t>(style)];
}

} // namespace wd
