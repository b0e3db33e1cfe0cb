#include "common/bots/traits.hpp"

#include "common/content/field_ref.hpp"
#include "common/core/error.hpp"
#include "common/core/text.hpp"

namespace wd {

BotKind parse_bot_kind(std::string_view text) {
    static constexpr FieldInfo word{};
    const std::vector<std::string_view> parts = split(text, ':');
    if (parts.size() > 2) fail("expected a skill with an optional style, as in hard:sniper, not {}", quote(text));
    BotKind kind;
    refer_to(word, kind.skill).assign(parts[0]);
    if (parts.size() == 2) refer_to(word, kind.style).assign(parts[1]);
    return kind;
}

std::string to_string(BotKind kind) {
    const std::string_view skill = words_of(kind.skill)[static_cast<std::size_t>(kind.skill)];
    if (kind.style == Style::balanced) return std::string(skill);
    return fmt::format("{}:{}", skill, words_of(kind.style)[static_cast<std::size_t>(kind.style)]);
}

} // namespace wd
