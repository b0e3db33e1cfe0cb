#include "common/gfx/window.hpp"
#include "tests/e2e/open_editor.hpp"

#include <glad/gl.h>

#include <gtest/gtest.h>
#include <imgui_impl_opengl3.h>

#include <set>

namespace wd {
namespace {

TEST(Fonts, EachCharacterOfANameHasItsOwnPicture) {
    std::set<std::string> pictures;
    const Desktop desktop;
    desktop.move(screen::viewport.centre());
    for (const char* const name : {" ", "?", "ế", "ș", "€", "Ж", "中", "あ", "한"}) {
        const auto editor = desktop.start(
            {"wizard-editor", desktop.home().write("named.level.json", to_json(Level{.name = name}))}, "named");
        Desktop::settle(*editor);
        EXPECT_TRUE(pictures.insert(desktop.pixels(Rect::around(screen::first_field, Vec2{78, 10}))).second) << name;
    }
}

/// That many Chinese characters in a row, in UTF-8.
std::string chinese_text(int first, int count) {
    std::string text;
    for (int code = 0x4E00 + first; code < 0x4E00 + first + count; ++code)
        for (const int byte : {0xE0 | code >> 12, 0x80 | (code >> 6 & 0x3F), 0x80 | (code & 0x3F)})
            text += static_cast<char>(byte);
    return text;
}

TEST(Fonts, TextStaysRightAfterMoreCharactersThanTheCacheHolds) {
    const Desktop desktop;
    ::setenv("DISPLAY", desktop.display().c_str(), 1);
    Window window("Wizard Duel", {800, 500}, "");
    const auto shown = [&](const std::string& text) {
        // One frame finds what is missing, and the next what a full cache dropped to make room.
        for (int frame = 0; frame < 3; ++frame) {
            window.begin_frame();
            ImGui::GetBackgroundDrawList()->AddText(nullptr, 0, {0, 0}, IM_COL32_WHITE, text.c_str(), nullptr, 800);
            window.end_frame();
        }
        std::vector<std::uint8_t> red(std::size_t{800} * 500);
        glClear(GL_COLOR_BUFFER_BIT);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glReadPixels(0, 0, 800, 500, GL_RED, GL_UNSIGNED_BYTE, red.data());
        EXPECT_EQ(glGetError(), GL_NO_ERROR);
        return red;
    };
    const auto before = shown(chinese_text(0, 500));
    EXPECT_TRUE(shown(chinese_text(500, 500)) != before);
    for (int first = 1000; first < 8000; first += 500) shown(chinese_text(first, 500));
    const auto after = shown(chinese_text(0, 500));
    constexpr int rounding = 3;
    EXPECT_TRUE(std::ranges::equal(before, after, [](int a, int b) { return std::abs(a - b) <= rounding; }));
}

} // namespace
} // namespace wd
