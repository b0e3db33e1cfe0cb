#pragma once

#include "common/gfx/theme.hpp"

#include <functional>
#include <span>
#include <string_view>

// Small helpers over ImGui. Those that take a string_view show it literally: a user's text is never a format or an id.
namespace wd {

class ScopedId {
public:
    explicit ScopedId(std::string_view id) { ImGui::PushID(std::to_address(id.begin()), std::to_address(id.end())); }
    explicit ScopedId(std::size_t id) { ImGui::PushID(static_cast<int>(id)); }
    ScopedId(const ScopedId&) = delete;
    ScopedId& operator=(const ScopedId&) = delete;
    ~ScopedId() { ImGui::PopID(); }
};

void text(std::string_view words, Color color = palette::text);
void text_in(ImFont* font, std::string_view words, Color color = palette::text);
void wrapped_text(std::string_view words, Color color = palette::text);

/// For the previous item.
void tooltip(std::string_view words);

/// A row of a list. Give each an id of its own with a ScopedId.
bool plain_selectable(std::string_view words, bool selected, Color color = palette::text,
                      ImGuiSelectableFlags flags = 0);

/// Fills what is left of the window, and draws only the lines in view, each with an id of its own.
void long_list(std::size_t count, const std::function<void(std::size_t)>& draw_line);

bool accent_button(const char* label, ImVec2 size = {});

bool word_combo(const char* label, std::uint8_t& index, std::span<const std::string_view> words);

template <class Enum> bool word_combo(const char* label, Enum& value) {
    auto index = static_cast<std::uint8_t>(value);
    const bool changed = word_combo(label, index, words_of(value));
    value = static_cast<Enum>(index);
    return changed;
}

} // namespace wd
