#include "game/client/screens.hpp"

namespace wd {
namespace {

void draw_logo(const Window& window) {
    const HudPainter painter{*ImGui::GetBackgroundDrawList(), window.fonts()};
    const ImU32 dark = rgba({6, 9, 18}, 0.88F);
    const ImU32 clear = rgba({6, 9, 18}, 0);
    painter.list.AddRectFilledMultiColor({0, 0}, {620 * painter.scale(), window.size().y}, dark, clear, clear, dark);
    const Vec2 at{64 * painter.scale(), window.size().y * 0.3F - 94 * painter.scale()};
    for (const auto& [word, offset] : {std::pair{"Wizard", Vec2{0, 0}}, {"Duel", Vec2{0, 76}}}) {
        painter.text(at + (offset + Vec2{0, 3}) * painter.scale(), word, {150, 84, 30}, painter.fonts.display, 0);
        painter.text(at + offset * painter.scale(), word, {255, 214, 128}, painter.fonts.display, 0);
    }
    painter.text(at + Vec2{3, 132} * painter.scale(), "The farther you see, the less you can cast.", palette::text,
                 painter.fonts.body, 0);
}

/// Beside the menu, which would otherwise grow over the logo.
void draw_message(const Menus& menus) {
    const Panel panel(menus.frontend, "message", 520, {0.9F, 0.9F}, Panel::Kind::notice);
    wrapped_text(menus.message, palette::danger);
}

void draw_title(Menus& menus) {
    draw_logo(menus.frontend.window);
    if (!menus.message.empty()) draw_message(menus);
    Panel panel(menus.frontend, "title", 380, {0.005F, 0.9F}, Panel::Kind::bare);
    const auto choose = [&](PlayMode mode, const Screen& next) {
        menus.launch.mode = mode;
        menus.to_open = next;
        menus.to_launch = !next;
    };
    const bool plays =
        panel.menu_item("Play") || (!ImGui::GetIO().NavVisible && menus.frontend.window.input().confirms());
    if (plays && menus.frontend.preferences.tutored) choose(PlayMode::solo, level_screen());
    if (panel.menu_item("Host")) choose(PlayMode::host, level_screen());
    if (panel.menu_item("Join")) choose(PlayMode::join, join_screen());
    if (panel.menu_item("Replays")) menus.to_open = replays_screen();
    if (panel.menu_item("Tutorial") || (plays && !menus.frontend.preferences.tutored)) choose(PlayMode::tutorial, {});
    if (panel.menu_item("Settings")) menus.to_open = settings_screen();
    menus.to_quit = panel.menu_item("Quit");
}

} // namespace

Screen title_screen() { return draw_title; }

} // namespace wd
