#include "common/gfx/sprite_batch.hpp"

#include <glad/gl.h>

namespace wd {
namespace {

constexpr float first_art = static_cast<float>(Shape::rock) + 1;

/// How much larger every picture is than the box that it is drawn for.
constexpr float art_margin = 1.6F;

} // namespace

SpriteBatch::SpriteBatch() {
    glGenVertexArrays(1, &layout_);
    glGenBuffers(1, &buffer_);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    GLuint location = 0;
    const auto attribute = [&](GLint count, GLenum type, std::size_t offset) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
        glVertexAttribPointer(location, count, type, GL_TRUE, sizeof(Sprite), reinterpret_cast<const void*>(offset));
        glVertexAttribDivisor(location++, 1);
    };
    attribute(4, GL_FLOAT, offsetof(Pose, at));
    attribute(4, GL_FLOAT, offsetof(Pose, turn));
    attribute(4, GL_UNSIGNED_BYTE, offsetof(Sprite, color));
    attribute(1, GL_FLOAT, offsetof(Sprite, shape));
}

SpriteBatch::~SpriteBatch() {
    glDeleteBuffers(1, &buffer_);
    glDeleteVertexArrays(1, &layout_);
}

void SpriteBatch::add(Layer layer, Shape shape, const Pose& pose, ImU32 color, float detail) {
    SpriteShader shader = shape <= Shape::glow ? SpriteShader::soft : SpriteShader::procedural;
    if (shape == Shape::rock) shader = SpriteShader::stone;
    run(layer, shader).push_back({pose, {detail, 0}, color, static_cast<float>(shape), foot_});
}

void SpriteBatch::add(Layer layer, Art art, const Pose& pose, ImU32 color, float flash) {
    const Vec2 detail{art_aspects[static_cast<std::size_t>(art)], flash};
    // Textured sprites in the air join the standing layer, sorted to the front, which saves a draw call.
    const bool flies = layer == Layer::air;
    run(flies ? Layer::standing : layer, SpriteShader::textured)
        .push_back({{pose.at, pose.half * art_margin, pose.turn},
                    detail,
                    color,
                    first_art + static_cast<float>(art),
                    flies ? infinity : foot_});
}

void SpriteBatch::flush(const std::function<void(SpriteShader)>& prepare) {
    std::ranges::stable_sort(run(Layer::standing, SpriteShader::textured), {}, &Sprite::foot);
    glBindVertexArray(layout_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    for (std::size_t index = 0; index < runs_.size(); ++index) {
        std::vector<Sprite>& sprites = runs_[index];
        if (sprites.empty()) continue;
        prepare(static_cast<SpriteShader>(index % shader_count));
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(sprites.size() * sizeof(Sprite)), sprites.data(),
                     GL_STREAM_DRAW);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(sprites.size()));
        sprites.clear();
    }
}

} // namespace wd
