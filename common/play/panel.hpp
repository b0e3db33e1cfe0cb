#pragma once

#include "common/content/field_ref.hpp"
#include "common/gfx/widgets.hpp"
#include "common/play/frontend.hpp"
#include "common/play/hud_painter.hpp"

namespace wd {

/// One of the game's menus: an ImGui window in the game's own style, open for the lifetime of this object.
/// Lengths are in pixels at interface scale 1. Labels are shown literally, so a player's text is safe in them.
class Panel {
public:
    enum class Kind : std::uint8_t {
        framed,
        bare,
        notice, ///< Framed, and takes no input or focus.
    };

    /// `place` is the position as a fraction of the window, and also the panel's pivot.
    Panel(Frontend frontend, const char* id, float width, Vec2 place = {0.5F, 0.5F}, Kind kind = Kind::framed);
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;
    ~Panel();

    void title(std::string_view words, Color color = palette::accent) const;
    void section(std::string_view words) const;
    /// A label, with a value at the right.
    void stat_row(std::string_view label, std::string_view value, Color color = palette::text) const;

    // `share` is a fraction of the panel's width. Buttons follow each other in a row until it is full.
    bool button(std::string_view label, float share = 1) { return press(label, share, false); }
    /// The default button, which Enter presses until the focus moves.
    bool main_button(std::string_view label, float share = 1) { return press(label, share, true); }
    /// A large entry of the title screen.
    bool menu_item(std::string_view label);
    /// Give each an id of its own with a ScopedId.
    bool list_row(std::string_view left, std::string_view right, Color color = palette::text, bool chosen = false);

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
    bool text_field(const char* label, std::string& value, const char* hint, ImGuiInputTextFlags flags = 0) const;

    /// The background of buttons and fields.
    static constexpr Color slate{34, 44, 62};

    /// An area that can be clicked or chosen with the keys, for the caller to draw in.
    struct HitArea {
        Rect box;
        bool pressed;
        bool highlighted;
    };
    HitArea hit_area(std::string_view id, float share, float height);

    HudPainter painter() const { return {*ImGui::GetWindowDrawList(), frontend_.window.fonts()}; }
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
