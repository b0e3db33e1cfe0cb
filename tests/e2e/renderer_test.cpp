#include "common/content/storage.hpp"
#include "common/core/text.hpp"
#include "common/gfx/renderer.hpp"
#include "common/gfx/window.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/stage.hpp"

#include <glad/gl.h>

#include <gtest/gtest.h>

namespace wd {
namespace {

constexpr glm::ivec2 window_pixels{480, 320};

std::vector<std::uint8_t> rendered(Window& window, Renderer& renderer, const Content& content, const Camera& camera) {
    const World world = empty_world(content);
    View view;
    observe(world, content, Team::neutral, view);
    std::vector<std::uint8_t> bytes(std::size_t{4} * window_pixels.x * window_pixels.y);
    window.begin_frame();
    renderer.draw({content, view, world.fallen}, camera);
    glReadPixels(0, 0, window_pixels.x, window_pixels.y, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
    window.end_frame();
    EXPECT_EQ(glGetError(), GL_NO_ERROR);
    return bytes;
}

// Mesa gives the expected picture either way, so only the source can tell.
TEST(Shaders, NoSmoothstepHasItsEdgesReversedWhichIsUndefined) {
    int calls = 0;
    for (const Path& file : files_in(data_folder() / "shaders", ".frag")) {
        const std::string source = read_file(file);
        constexpr std::string_view call = "smoothstep(";
        for (std::size_t at = source.find(call); at != std::string::npos; at = source.find(call, at + 1)) {
            const std::vector<std::string_view> edges = split(std::string_view(source).substr(at + call.size()), ',');
            const auto low = parse_number<float>(edges.at(0));
            const auto high = parse_number<float>(edges.at(1));
            if (!low || !high) continue;
            ++calls;
            EXPECT_LT(*low, *high) << file;
        }
    }
    EXPECT_GT(calls, 0);
}

TEST(Renderer, TheGroundThatItKeepsIsWhatANewOneWouldPaint) {
    const Desktop desktop;
    ::setenv("DISPLAY", desktop.display().c_str(), 1);
    Window window("Wizard Duel", window_pixels, "");
    Pack pack = shipped("three-roads");
    SharedContent content = content_of(pack);
    Camera camera{{{0, 0}, window_pixels}, pack.level.bounds().centre()};
    Renderer used(window);
    const auto worst_difference = [&] {
        Renderer fresh(window);
        const auto expected = rendered(window, fresh, *content, camera);
        const auto shown = rendered(window, used, *content, camera);
        int worst = 0;
        for (std::size_t at = 0; at < shown.size(); ++at) worst = std::max(worst, std::abs(shown[at] - expected[at]));
        return worst;
    };
    constexpr int rounding = 3;

    // Each leg is longer than the kept picture, which therefore wraps round.
    for (const Vec2 stride : {Vec2{37.5F, 3}, Vec2{-11, 23.25F}, Vec2{-41, -29}}) {
        for (int frame = 0; frame < 20; ++frame) {
            camera.centre += stride;
            rendered(window, used, *content, camera);
        }
        EXPECT_LE(worst_difference(), rounding) << "after panning by " << stride.x << ", " << stride.y;
    }

    camera.centre = {60, 60};
    EXPECT_LE(worst_difference(), rounding) << "after a jump to the corner";

    camera.scale = 0.4F;
    EXPECT_LE(worst_difference(), rounding) << "after zooming out";

    pack.level.patches.push_back({Soil::stone, 300, 250, 150});
    content = content_of(pack);
    EXPECT_LE(worst_difference(), rounding) << "after painting";
}

} // namespace
} // namespace wd
