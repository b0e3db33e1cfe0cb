#include "common/audio/soundscape.hpp"

#include "common/sim/spell_traits.hpp"

#include <bitset>

namespace wd {
namespace {

std::optional<Sound> sound_of(const Event& event, const Spell* spell, UnitId own) {
    const bool is_own = own && event.unit == own;
    switch (event.kind) {
    case EventKind::cast: return spell != nullptr ? std::optional(static_cast<Sound>(family_of(*spell))) : std::nullopt;
    case EventKind::hit:
        if (event.damage_type == DamageType::minion && !is_own) return std::nullopt;
        return is_own ? Sound::hurt : Sound::hit;
    case EventKind::shot: return Sound::turret;
    case EventKind::tree_felled: return Sound::tree;
    case EventKind::death:
        if (event.unit.kind == UnitKind::wizard) return Sound::death;
        return event.unit.kind == UnitKind::building ? Sound::crumble : Sound::fall;
    case EventKind::respawn: return event.unit.kind == UnitKind::wizard ? std::optional(Sound::respawn) : std::nullopt;
    case EventKind::attack: return Sound::strike;
    case EventKind::reflect: return Sound::ward;
    case EventKind::impact:
        return spell != nullptr && family_of(*spell) == SpellFamily::growth ? Sound::tree : Sound::impact;
    case EventKind::aggro: return is_own ? std::optional(Sound::warning) : std::nullopt;
    case EventKind::blink:
    case EventKind::reward: break;
    }
    return std::nullopt;
}

} // namespace

void Soundscape::play(std::span<const Event> events, const Content& content, UnitId own) {
    std::bitset<words_of(Sound{}).size()> heard;
    for (const Event& event : events) {
        const Spell* const spell = spell_of(event, content);
        const std::optional<Sound> sound = sound_of(event, spell, own);
        if (!sound) continue;
        if (sound == Sound::death || sound == Sound::warning) {
            audio_.play(*sound, sound == Sound::death ? std::optional(event.at) : std::nullopt);
            continue;
        }
        // Ten of a kind at once would only be louder.
        if (heard[static_cast<std::size_t>(*sound)]) continue;
        heard[static_cast<std::size_t>(*sound)] = true;
        // A larger ball sounds deeper.
        const float pitch =
            spell != nullptr && spell->kind == Delivery::ball ? bounded(1.35F - spell->radius / 80, 0.6F, 1.3F) : 1;
        const float gain = event.kind == EventKind::impact ? bounded(event.amount / 70, 0.3F, 1.F) : 1;
        audio_.play(*sound, event.at, pitch * random_.between(0.94F, 1.06F),
                    event.damage_type == DamageType::storm ? 0.3F : gain);
    }
}

void Soundscape::follow(const View& view) {
    const Match& match = view.match;
    const Tick count =
        match.phase == Phase::countdown && view.tick > 0 ? (match.started_at - view.tick) / ticks_per_second + 1 : 0;
    if (count != count_ && count > 0) audio_.play(Sound::count);
    if (match_ && match_->phase == Phase::countdown && match.phase == Phase::fighting) audio_.play(Sound::begin);
    if (match_ && !match_->is_decided() && match.is_decided())
        audio_.play(view.team == Team::neutral || match.winner == view.team ? Sound::win : Sound::lose);
    match_ = match;
    count_ = count;
}

} // namespace wd
