#pragma once

#include "common/core/geometry.hpp"

#include <glm/ext/vector_int2.hpp>

#include <cstdint>
#include <span>
#include <string_view>

// Owners of OpenGL's objects. They need a Window that outlives them.
namespace wd {

class Program {
public:
    /// Takes the names of two files in assets/shaders, and a macro to define in them.
    Program(std::string_view vertex, std::string_view fragment, std::string_view macro = "PLAIN");
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// The setters need the program to be in use.
    void use() const;
    void set(const char* name, int value) const;
    void set(const char* name, float value) const;
    void set(const char* name, Vec2 value) const;
    void set(const char* name, Vec2 first, float third) const;
    void set(const char* name, std::span<const Rect> rects) const;

private:
    unsigned handle_;
};

class Texture {
public:
    Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    /// ImGui draws at the end of the frame and may still refer to it, so deletion is deferred to `delete_retired`.
    ~Texture();
    static void delete_retired();

    /// Pixels are premultiplied, with red in the lowest byte. With none, it only allocates.
    void fill(int width, int height, std::span<const std::uint32_t> pixels, bool repeats);

    /// Square layers, one after another, with mipmaps.
    void fill_layers(int side, std::span<const std::uint32_t> pixels);

    /// Copies from the window's lower left corner.
    void copy_window(int width, int height);

    /// Makes it that framebuffer's render target.
    void attach_to(unsigned framebuffer) const;

    void bind(int unit) const;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): ImGui takes OpenGL's handle as a pointer.
    void* for_imgui() const { return reinterpret_cast<void*>(std::uintptr_t{handle_}); }

private:
    unsigned handle_ = 0;
    unsigned target_;
};

} // namespace wd
