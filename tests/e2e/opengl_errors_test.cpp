#include "tests/support/desktop.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest-spi.h>

namespace wd {
namespace {

/// Fails whichever test started a program that made an OpenGL error. Mesa prints each, as in `GL_INVALID_VALUE in
/// glLineWidth`.
class OpenGlErrorCheck : public testing::Environment {
    void SetUp() override {
        Process::check_messages = [](const std::string& messages) {
            EXPECT_THAT(messages, testing::Not(testing::ContainsRegex("GL_[A-Z_]+ in "))) << "An OpenGL error";
        };
    }
};

const testing::Environment* const opengl_error_check = testing::AddGlobalTestEnvironment(new OpenGlErrorCheck);

TEST(OpenGl, AnErrorInAProgramFailsTheTestThatStartedIt) {
    const Desktop desktop;
    auto game = desktop.start({"wizard-duel"}, "Wizard Duel", {with_mock("opengl_error")});
    ASSERT_TRUE(eventually([&] { return !game->messages().empty(); }));
    EXPECT_NONFATAL_FAILURE(game.reset(), "GL_INVALID_VALUE in glLineWidth");
}

} // namespace
} // namespace wd
