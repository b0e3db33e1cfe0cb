#pragma once

#include "common/content/field.hpp"
#include "common/core/geometry.hpp"
#include "tests/support/process.hpp"

#include <memory>

namespace wd {

/// An X server of its own, with a home folder of its own, and a mouse and keyboard that xdotool drives.
class Desktop {
public:
    explicit Desktop(const std::string& size = "1280x720");

    const TempFolder& home() const { return home_; }
    const std::string& display() const { return display_; }

    /// Starts one of our programs in the home folder, and waits until it has a window whose title holds `wanted`.
    std::unique_ptr<Process> start(const Words& command, const std::string& wanted, Words more_environment = {}) const;

    /// Of the window, or empty.
    std::string title() const;

    /// The bytes of that part of the screen, to tell whether it has changed.
    std::string pixels(const Rect& area) const;

    /// Those of exactly that colour.
    int count_pixels(const Rect& area, Color color) const;

    /// Names as xdotool has them, such as `ctrl+s`.
    void keys(const Words& names) const;
    void type(const std::string& text) const;
    void move(Vec2 to) const;
    void click(Vec2 at, int button = 1) const;
    void drag(Vec2 from, Vec2 to) const;
    void xdotool(Words arguments) const;

    /// Waits until the program has taken all its input and stopped drawing.
    static void settle(const Process& program);

private:
    Words environment() const;

    TempFolder home_;
    Process server_;
    std::string display_;
};

} // namespace wd
