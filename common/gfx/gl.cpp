#include "common/gfx/gl.hpp"

#include "common/core/assert.hpp"
#include "common/core/error.hpp"
#include "common/core/platform.hpp"

#include <glad/gl.h>

#include <array>

namespace wd {
namespace {

using LogText = std::array<char, 2048>;

std::vector<GLuint> retired_textures;

void attach(GLuint program, GLenum stage, std::string_view name, std::string_view macro) {
    const Path file = data_folder() / "shaders" / name;
    std::string source = read_file(file);
    source.insert(source.find('\n'), fmt::format("\n#define {}\n#line 2", macro));
    const char* const text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    LogText log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_FALSE) fail("{}: {}", file.string(), log.data());
}

void set_sampling(GLenum target, GLint minified, GLint wrap) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, minified);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
}

} // namespace

Program::Program(std::string_view vertex, std::string_view fragment, std::string_view macro)
    : handle_(glCreateProgram()) {
    attach(handle_, GL_VERTEX_SHADER, vertex, macro);
    attach(handle_, GL_FRAGMENT_SHADER, fragment, macro);
    glLinkProgram(handle_);
    GLint linked = GL_FALSE;
    glGetProgramiv(handle_, GL_LINK_STATUS, &linked);
    LogText log{};
    glGetProgramInfoLog(handle_, log.size(), nullptr, log.data());
    if (linked == GL_FALSE) fail("{} and {}: {}", vertex, fragment, log.data());
}

Program::~Program() { glDeleteProgram(handle_); }
void Program::use() const { glUseProgram(handle_); }
void Program::set(const char* name, int value) const { glUniform1i(glGetUniformLocation(handle_, name), value); }
void Program::set(const char* name, float value) const { glUniform1f(glGetUniformLocation(handle_, name), value); }
void Program::set(const char* name, Vec2 value) const {
    glUniform2f(glGetUniformLocation(handle_, name), value.x, value.y);
}

void Program::set(const char* name, Vec2 first, float third) const {
    glUniform3f(glGetUniformLocation(handle_, name), first.x, first.y, third);
}

void Program::set(const char* name, std::span<const Rect> rects) const {
    static_assert(sizeof(Rect) == 4 * sizeof(float));
    if (!rects.empty())
        glUniform4fv(glGetUniformLocation(handle_, name), static_cast<GLsizei>(rects.size()), &rects[0].low.x);
}

Texture::Texture() : target_(GL_TEXTURE_2D) { glGenTextures(1, &handle_); }
Texture::~Texture() { retired_textures.push_back(handle_); }

void Texture::delete_retired() {
    glDeleteTextures(static_cast<GLsizei>(retired_textures.size()), retired_textures.data());
    retired_textures.clear();
}

void Texture::fill(int width, int height, std::span<const std::uint32_t> pixels, bool repeats) {
    WD_ASSERT(pixels.empty() || std::ssize(pixels) == std::ptrdiff_t{width} * height);
    bind(0);
    glTexImage2D(target_, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    set_sampling(target_, GL_LINEAR, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void Texture::fill_layers(int side, std::span<const std::uint32_t> pixels) {
    target_ = GL_TEXTURE_2D_ARRAY;
    bind(0);
    const auto layers = static_cast<GLsizei>(pixels.size() / side / side);
    glTexImage3D(target_, 0, GL_RGBA8, side, side, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    glGenerateMipmap(target_);
    set_sampling(target_, GL_LINEAR_MIPMAP_NEAREST, GL_CLAMP_TO_EDGE);
}

void Texture::copy_window(int width, int height) {
    bind(0);
    glCopyTexImage2D(target_, 0, GL_RGB8, 0, 0, width, height, 0);
    set_sampling(target_, GL_LINEAR, GL_CLAMP_TO_EDGE);
}

void Texture::attach_to(unsigned framebuffer) const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, target_, handle_, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target_, handle_);
    glActiveTexture(GL_TEXTURE0);
}

} // namespace wd
