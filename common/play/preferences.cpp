#include "common/play/preferences.hpp"

#include "common/content/json_document.hpp"
#include "common/content/settings_file.hpp"

namespace wd {

constexpr Format format_of(const Preferences& /*unused*/) { return {"wizard-duel-settings", 1}; }

bool Bindings::uses(Key key) const {
    bool used = false;
    each_field([&](const FieldInfo&, Key bound) { used = used || bound == key; }, *this);
    return used;
}

const Key* Bindings::rebind(Key& action, Key key) {
    const Key* displaced = nullptr;
    each_field(
        [&](const FieldInfo&, Key& bound) {
            if (bound != key || &bound == &action) return;
            bound = action;
            displaced = &bound;
        },
        *this);
    action = key;
    return displaced;
}

namespace {

Path preferences_file() { return user_config_folder() / "game.json"; }

} // namespace

Preferences load_preferences() { return load_settings_file<Preferences>(preferences_file()); }

void save_changed_preferences(const Preferences& before, const Preferences& after) {
    if (before == after) return;
    Preferences stored = load_preferences();
    Preferences::each_field(
        [](const FieldInfo&, const auto& was, const auto& now, auto& kept) {
            if (was != now) kept = now;
        },
        before, after, stored);
    // A file's name may not be valid UTF-8, which would make the whole settings file unreadable.
    if (find_invalid_utf8(stored.level)) stored.level = Preferences{}.level;
    save_settings_file(preferences_file(), stored);
}

} // namespace wd
