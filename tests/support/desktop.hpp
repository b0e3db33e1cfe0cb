#pragma once

#include "common/content/field.hpp"
#include "common/core/geometry.hpp"
#include "tests/support/process.hpp"

#include <memory>

namespace wd {

/// Without a window manager, a window has no frame and lies in the screen's corner.
enum class WindowManager : std::uint8_t { none, openbox };

/// For a program's environment: loads `tests/mocks/NAME.cpp` in front of its libraries.
std::string with_mock(std::string_view name);

/// An X server of its own, with a home folder of its own, and a mouse and keyboard that xdotool drives.
class Desktop {
public:
    explicit Desktop(const std::string& size = "1280x720", WindowManager manager = WindowManager::none);

    const TempFolder& home() const { return home_; }
    const std::string& display() const { return display_; }

    /// Starts one of our programs in the home folder, and waits until it has a window whose title holds `wanted`.
    std::unique_ptr<Process> start(const Words& command, const std::string& wanted, Words more_environment = {}) const;

    /// Of the window, or empty.
    std::string title() const;

    /// Where the window's inside is on the screen.
    Rect window() const;

    // These need a window manager, and wait until it has obeyed.
    void resize(Vec2 size) const;
    void maximise() const;

    /// A layout as setxkbmap names it, such as `fr` or `us(dvorak)`.
    void set_keyboard(const std::string& layout) const;
    /// As a desktop's setting for a dense screen does. It holds for programs that start later.
    void set_dpi(int dots) const;

    /// The bytes of that part of the screen, to tell whether it has changed.
    std::string pixels(const Rect& area) const;

    /// Those of exactly that colour.
    int count_pixels(const Rect& area, Color color) const;
    /// Their places, row by row.
    std::vector<Vec2> places_of(const Rect& area, Color color) const;

    /// The smallest box round the pixels of exactly that colour.
    std::optional<Rect> find(const Rect& area, Color color) const;

    /// Names as xdotool has them, such as `ctrl+s`.
    void keys(const Words& names) const;
    void type(const std::string& text) const;
    void move(Vec2 to) const;
    void click(Vec2 at, int button = 1) const;
    void drag(Vec2 from, Vec2 to) const;
    void xdotool(Words arguments) const;

    /// Runs one of X's tools on this display, and returns its output. Throws if it fails.
    std::string run(const Words& command) const;

    /// Waits until the program has taken all its input and stopped drawing.
    static void settle(const Process& program);

private:
    Words environment() const;
    std::string window_id() const;

    TempFolder home_;
    Process server_;
    std::string display_;
    std::optional<Process> manager_;
};

} // namespace wd
