#include "tests/support/random_input.hpp"

#include "common/core/text.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

constexpr std::string_view shortcut_keys =
    "v v v v t r s u l o c b e i k d j m y a g f p p n space comma period Home equal minus Left Right Up Down "
    "shift+Left "
    "Delete Return Return Return Escape Escape Escape Escape Escape Escape Tab shift+g shift+h shift+v shift+r shift+p "
    "ctrl+z ctrl+z ctrl+z ctrl+z ctrl+y ctrl+y ctrl+a ctrl+d ctrl+k ctrl+l ctrl+h ctrl+shift+h ctrl+p ctrl+g ctrl+n "
    "ctrl+s ctrl+shift+s ctrl+alt+s ctrl+o ctrl+e ctrl+shift+e ctrl+i ctrl+t ctrl+shift+t ctrl+r ctrl+shift+n "
    "alt+0 alt+1 alt+2 alt+3 alt+m alt+Left alt+c alt+h alt+v F1 F2 F3 F4 F5 shift+F5 ctrl+F5 F6 F7 F8 F9 F10";

constexpr std::string_view typed_values =
    "0|1|3 0|5 0 0 Return|9 9 9 9 9|minus 1|1 e 9|0 period 0 1|2 comma 5 Return|BackSpace|r e d Return|"
    "percent s braceleft braceright numbersign numbersign|less quotedbl backslash Return";

std::string_view any_of_parts(std::string_view list, char separator, Random& random) {
    const std::vector<std::string_view> parts = split(list, separator);
    return parts[random.below(static_cast<int>(parts.size()))];
}

Vec2 random_place(Random& random) {
    constexpr Rect viewport{{224, 57}, {986, 400}};
    constexpr Rect dialog{{340, 180}, {940, 500}};
    constexpr Rect tabs{{224, 400}, {986, 696}};
    constexpr Rect inspector{{990, 57}, {1280, 400}};
    constexpr std::array areas{viewport,
                               viewport,
                               viewport,
                               dialog,
                               tabs,
                               tabs,
                               inspector,
                               inspector,
                               Rect{{0, 0}, {1280, 56}},
                               Rect{{0, 0}, {1280, 720}}};
    return random.point_in(areas[random.below(areas.size())]);
}

void add_words(Words& script, std::string_view line) {
    for (const std::string_view word : split(line, ' ')) script.emplace_back(word);
}

void add_drag(Words& script, Vec2 from, Vec2 to, std::string_view button) {
    const auto move = [&](Vec2 at) {
        add_words(script, fmt::format("mousemove {:.0f} {:.0f}", std::max(at.x, 0.F), std::max(at.y, 0.F)));
    };
    move(from);
    add_words(script, fmt::format("mousedown {}", button));
    if (to != from) move(to);
    add_words(script, fmt::format("mouseup {}", button));
}

} // namespace

void add_random_input(Words& script, Random& random) {
    const int kind = random.below(100);
    if (kind < 40) {
        // Menus and lists open below what was clicked.
        Vec2 at = random_place(random);
        for (int clicks = 1 + random.below(2); clicks > 0; --clicks, at += random.point_in({{0, 0}, {40, 200}}))
            add_drag(script, at, at, random.chance(0.12F) ? "3" : "1");
    } else if (kind < 55) {
        const Vec2 from = random_place(random);
        const bool shifted = random.chance(0.15F);
        if (shifted) add_words(script, "keydown --delay 0 shift");
        add_drag(script, from, random.point_in(Rect::around(from, 150)), random.chance(0.1F) ? "3" : "1");
        if (shifted) add_words(script, "keyup --delay 0 shift");
    } else if (kind < 58) {
        const Vec2 at = random_place(random);
        add_drag(script, at, at, random.chance(0.5F) ? "4" : "5");
    } else if (kind < 88) {
        add_words(script, fmt::format("key --delay 0 {}", any_of_parts(shortcut_keys, ' ', random)));
    } else {
        const Vec2 at = random_place(random);
        add_drag(script, at, at, "1");
        add_words(script, fmt::format("key --delay 0 {}", any_of_parts(typed_values, '|', random)));
    }
}

} // namespace wd
