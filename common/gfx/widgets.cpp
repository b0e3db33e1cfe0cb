#include "common/gfx/widgets.hpp"

#include <string>

namespace wd {

void text(std::string_view words, Color color) {
    if (words.empty()) words = "";
    ImGui::PushStyleColor(ImGuiCol_Text, rgba(color));
    ImGui::TextUnformatted(std::to_address(words.begin()), std::to_address(words.end()));
    ImGui::PopStyleColor();
}

void text_in(ImFont* font, std::string_view words, Color color) {
    ImGui::PushFont(font);
    text(words, color);
    ImGui::PopFont();
}

void wrapped_text(std::string_view words, Color color) {
    ImGui::PushTextWrapPos(0);
    text(words, color);
    ImGui::PopTextWrapPos();
}

void tooltip(std::string_view words) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive()) return;
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(ImGui::GetFontSize() * 24);
    text(words);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

bool plain_selectable(std::string_view words, bool selected, Color color, ImGuiSelectableFlags flags) {
    const float start = ImGui::GetCursorPosX();
    const bool chosen = ImGui::Selectable("##row", selected, flags);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start);
    text(words, color);
    return chosen;
}

void long_list(std::size_t count, const std::function<void(std::size_t)>& draw_line) {
    ImGui::BeginChild("list");
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count));
    while (clipper.Step()) {
        for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
            const ScopedId id(index);
            draw_line(index);
        }
    }
    ImGui::EndChild();
}

bool accent_button(const char* label, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_Button, rgba(palette::accent));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, rgba({255, 212, 128}));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, rgba({212, 160, 64}));
    ImGui::PushStyleColor(ImGuiCol_Text, rgba(palette::ink));
    const bool pressed = ImGui::Button(label, size);
    ImGui::PopStyleColor(4);
    return pressed;
}

bool word_combo(const char* label, std::uint8_t& index, std::span<const std::string_view> words) {
    if (!ImGui::BeginCombo(label, std::string(words[index]).c_str())) return false;
    bool changed = false;
    for (std::size_t choice = 0; choice < words.size(); ++choice) {
        const ScopedId id(choice);
        if (!plain_selectable(words[choice], choice == index)) continue;
        index = static_cast<std::uint8_t>(choice);
        changed = true;
    }
    ImGui::EndCombo();
    return changed;
}

} // namespace wd
