#include "common/bots/traits.hpp"

#include "common/content/field_ref.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"

namespace wd {

BotKind parse_bot_kind(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ':');
    if (parts.size() > 2) fail("expected a skill with an optional style, as in hard:sniper, not {}", quote(text));
    return {parse_word<Skill>(parts[0]), parts.size() == 2 ? parse_word<Style>(parts[1]) : Style::balanced};
}

std::string to_string(BotKind kind) {
    if (kind.style == Style::balanced) return std::string(word_for(kind.skill));
    return fmt::format("{}:{}", word_for(kind.skill), word_for(kind.style));
}

} // namespace wd
