#pragma once

#include "common/content/field_ref.hpp"
#include "common/gfx/widgets.hpp"
#include "common/play/frontend.hpp"
#include "common/play/pen.hpp"

namespace wd {

/// One of the game's menus: an ImGui window in the game's own style, open for as long as this lasts.
/// Lengths are in pixels of an interface at scale 1, and every label is shown as it is.
class Panel {
public:
    enum class Kind : std::uint8_t {
        framed,
        bare,
        notice, ///< Framed, and leaves the keys to the menu beside it.
    };

    /// `place` is a share of the window, and also the point of the panel that goes there.
    Panel(Frontend frontend, const char* id, float width, Vec2 place = {0.5F, 0.5F}, Kind kind = Kind::framed);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();

    void title(std::string_view words, Color color = palette::accent) const;
    void section(std::string_view words) const;
    /// A label, with a value at the right.
    void figure(std::string_view label, std::string_view value, Color color = palette::text) const;

    // `share` is of the panel's width. Buttons follow each other in a row until it is full.
    bool button(std::string_view label, float share = 1) { return press(label, share, false); }
    /// The one that Enter presses at first.
    bool main_button(std::string_view label, float share = 1) { return press(label, share, true); }
    /// A large line of the title screen.
    bool item(std::string_view label);
    /// A line of a list. Give each an id of its own with a ScopedId.
    bool line(std::string_view left, std::string_view right, Color color = palette::text, bool chosen = false);

    // Settings, which return whether they have changed.
    bool toggle(const char* label, bool& value);
    bool stepper(const char* label, std::size_t& index, std::span<const std::string_view> words);
    template <WordEnum T> bool stepper(const char* label, T& value) {
        auto index = static_cast<std::size_t>(value);
        const bool changed = stepper(label, index, words_of(value));
        value = static_cast<T>(index);
        return changed;
    }
    /// It shows the value as a percentage.
    bool slider(const char* label, float& value, float least, float most) const;
    /// Returns whether Enter was pressed in it.
    bool entry(const char* label, std::string& value, const char* hint, ImGuiInputTextFlags flags = 0) const;

    /// Behind whatever can be pressed or typed in.
    static constexpr Color slate{34, 44, 62};

    /// An area that can be clicked or chosen with the keys, for the caller to draw in.
    struct Spot {
        Rect box;
        bool pressed;
        bool lit;
    };
    Spot spot(std::string_view id, float share, float height);

    Pen pen() const { return {*ImGui::GetWindowDrawList(), frontend_.window.fonts()}; }
    float px(float pixels) const { return std::round(pixels * frontend_.window.scale()); }
    /// As `px`, but rows close up where a large interface size leaves little room.
    float row_height(float pixels) const;

private:
    bool press(std::string_view label, float share, bool is_main);
    void start_row(const char* label) const;
    void draw_frame() const;

    Frontend frontend_;
    ImGuiStyle outer_style_;
    float row_used_ = 0;
};

} // namespace wd
