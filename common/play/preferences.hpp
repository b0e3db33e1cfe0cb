#pragma once

#include "common/bots/traits.hpp"
#include "common/content/field.hpp"
#include "common/play/keys.hpp"

namespace wd {

enum class ControlScheme : std::uint8_t {
    keys,  ///< WASD moves, and the right button shields.
    click, ///< The right button moves or attacks.
};

constexpr std::array<std::string_view, 2> words_of(ControlScheme /*unused*/) { return {"keys", "click"}; }

#define WD_KEY_FIELD(FIELD, action, name, help) FIELD(Key, action, key_named(name), range::none, always, help)

// clang-format off
#define WD_BINDINGS_FIELDS(FIELD) \
    WD_KEY_FIELD(FIELD, up, "w", "Up") \
    WD_KEY_FIELD(FIELD, left, "a", "Left") \
    WD_KEY_FIELD(FIELD, down, "s", "Down") \
    WD_KEY_FIELD(FIELD, right, "d", "Right") \
    WD_KEY_FIELD(FIELD, cast, "left-button", "Cast") \
    WD_KEY_FIELD(FIELD, shield, "space", "Shield") \
    WD_KEY_FIELD(FIELD, zoom_in, "z", "Zoom in") \
    WD_KEY_FIELD(FIELD, zoom_out, "x", "Zoom out") \
    WD_KEY_FIELD(FIELD, zoom_reset, "r", "Reset zoom") \
    WD_KEY_FIELD(FIELD, scheme, "c", "Other scheme") \
    WD_KEY_FIELD(FIELD, spell_1, "1", "Spell 1") \
    WD_KEY_FIELD(FIELD, spell_2, "2", "Spell 2") \
    WD_KEY_FIELD(FIELD, spell_3, "3", "Spell 3") \
    WD_KEY_FIELD(FIELD, spell_4, "4", "Spell 4") \
    WD_KEY_FIELD(FIELD, spell_5, "5", "Spell 5") \
    WD_KEY_FIELD(FIELD, spell_6, "6", "Spell 6") \
    WD_KEY_FIELD(FIELD, spell_7, "7", "Spell 7") \
    WD_KEY_FIELD(FIELD, spell_8, "8", "Spell 8") \
    WD_KEY_FIELD(FIELD, spell_9, "9", "Spell 9")
// clang-format on

struct Bindings {
    WD_RECORD(Bindings, WD_BINDINGS_FIELDS)

    Key spell(std::size_t slot) const {
        return std::array{spell_1, spell_2, spell_3, spell_4, spell_5, spell_6, spell_7, spell_8, spell_9}[slot];
    }
    bool uses(Key key) const;
    /// `action` is one of its own members. An action that had the key swaps with it, and is returned.
    const Key* rebind(Key& action, Key key);
};

#define WD_PREFERENCES_FIELDS(FIELD) \
    FIELD(std::string, name, "Wizard", range::name, always, "The name that others see.") \
    FIELD(ControlScheme, controls, ControlScheme::keys, range::none, always, "Whether keys or the right button move.") \
    FIELD(float, volume, 0.8F, (Range{"share", 0, 1}), always, "Loudness of everything.") \
    FIELD(bool, full_screen, false, range::none, always, "Fills the screen.") \
    FIELD(bool, vsync, true, range::none, always, "Waits for the screen's refresh.") \
    FIELD(float, scale, 1, (Range{"x", 0.6, 1.3}), always, "Size of the interface, on top of the window's.") \
    FIELD(bool, reduced_motion, false, range::none, always, "No shake or sway, and dimmer flashes.") \
    FIELD(bool, show_link, false, range::none, always, "Shows loss and traffic beside the ping.") \
    FIELD(bool, tutored, false, range::none, always, "The tutorial has been offered.") \
    FIELD(std::string, level, "crossing", range::path, always, "The level that was played last.") \
    FIELD(Skill, skill, Skill::normal, range::none, always, "The bots' skill.") \
    FIELD(Style, style, Style::balanced, range::none, always, "The bots' style.") \
    FIELD(std::string, address, "", range::name, always, "The server that was joined last.") \
    FIELD(Bindings, keys, {}, range::none, always, "The key for each action.")

/// What the game remembers from one run to the next. The editor's playtest follows it too.
struct Preferences {
    WD_RECORD(Preferences, WD_PREFERENCES_FIELDS)
};

/// A damaged file is set aside, and the defaults are used.
Preferences load_preferences();
/// Writes only the fields that differ between the two, so that a command-line override is not saved, and another
/// program's changes are not overwritten.
void save_changed_preferences(const Preferences& before, const Preferences& after);

} // namespace wd
