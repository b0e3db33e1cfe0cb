#include "editor/ui/fields.hpp"

#include "common/core/error.hpp"
#include "editor/document/edits.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace wd {
namespace {

class FieldWidget {
public:
    FieldWidget(Editor& editor, const FieldRef& field, const OnChange& on_change, const FieldLook& look)
        : editor_(editor), use_(editor.field), field_(field), on_change_(on_change), look_(look),
          id_(ImGui::GetID(label)) {}

    void draw() {
        ImGui::SetNextItemWidth(-1);
        if (const auto* const flag = std::get_if<bool*>(&field_.target))
            draw_flag(**flag);
        else if (const auto* const choice = std::get_if<Choice>(&field_.target))
            draw_words(*choice->index, choice->words, choice->words);
        else if (const auto* const team = std::get_if<Team*>(&field_.target))
            draw_team(**team);
        else if (const auto* const color = std::get_if<Color*>(&field_.target))
            draw_color(**color);
        else if (look_.choices != nullptr)
            draw_names(*look_.choices);
        else
            draw_text();
        tooltip(describe_field(field_));
    }

private:
    static constexpr const char* label = "##value";

    /// Another field's gesture ends before this one's starts.
    void take_over() {
        if (use_.id == id_) return;
        editor_.document.commit();
        use_ = {.id = id_};
    }

    void report(const std::string& text) {
        take_over();
        try {
            on_change_(is_number(field_) ? normalise_typed_number(text) : text);
            use_.error.clear();
        } catch (const Error& error) {
            editor_.document.cancel();
            use_.error = error.what();
        }
    }

    void draw_flag(bool value) {
        ImGui::PushItemFlag(ImGuiItemFlags_MixedValue, look_.mixed);
        if (ImGui::Checkbox(label, &value)) report(value ? "true" : "false");
        ImGui::PopItemFlag();
    }

    void draw_words(std::size_t chosen, std::span<const std::string_view> shown,
                    std::span<const std::string_view> values) {
        const std::string current = chosen < shown.size() ? std::string(shown[chosen]) : field_.text();
        if (!ImGui::BeginCombo(label, look_.mixed ? "mixed" : current.c_str(),
                               look_.show_unit ? 0 : ImGuiComboFlags_NoArrowButton))
            return;
        for (std::size_t index = 0; index < shown.size(); ++index) {
            const ScopedId id(index);
            if (plain_selectable(shown[index], index == chosen && !look_.mixed)) report(std::string(values[index]));
        }
        ImGui::EndCombo();
    }

    void draw_team(Team team) {
        constexpr std::array<std::string_view, 3> shown{"neutral", "team 1", "team 2"};
        constexpr std::array<std::string_view, 3> values{"0", "1", "2"};
        draw_words(static_cast<std::size_t>(team), shown, values);
    }

    void draw_names(const Names& names) {
        const std::vector<std::string_view> words(names.begin(), names.end());
        draw_words(std::ranges::find(names, field_.text()) - names.begin(), words, words);
    }

    void draw_color(Color color) {
        ImVec4 parts = im(color);
        if (!ImGui::ColorEdit3(label, &parts.x, ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoTooltip)) return;
        const auto byte = [](float part) {
            return static_cast<std::uint8_t>(std::lround(bounded(part, 0.F, 1.F) * 255));
        };
        report(to_string(Color{byte(parts.x), byte(parts.y), byte(parts.z)}));
    }

    void draw_text() {
        const bool typing = use_.id == id_ && ImGui::GetActiveID() == id_;
        const std::string shown = look_.mixed ? "" : field_.text();
        std::string buffer = typing ? use_.typed : shown;
        const bool refused = typing && !use_.error.empty();
        // The document has its own undo, and two would fight.
        constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_NoUndoRedo;
        ImGui::PushStyleColor(ImGuiCol_Text, rgba(refused ? palette::danger : look_.mark.value_or(palette::text)));
        if (look_.lines > 1)
            ImGui::InputTextMultiline(label, &buffer, {-1, ImGui::GetFontSize() * look_.lines}, flags);
        else
            ImGui::InputTextWithHint(label, look_.mixed ? "mixed" : look_.hint.c_str(), &buffer,
                                     flags | ImGuiInputTextFlags_AutoSelectAll);
        ImGui::PopStyleColor();

        if (ImGui::GetActiveID() == id_ && !typing) {
            take_over();
            use_ = {.id = id_, .typed = shown};
            if (is_number(field_) && !look_.mixed && ImGui::IsMouseDown(ImGuiMouseButton_Left))
                use_.drag_from = parse_number<float>(shown.empty() ? look_.hint : shown);
        }
        if (use_.id == id_ && (typing || ImGui::GetActiveID() == id_) && buffer != use_.typed) {
            use_.typed = buffer;
            use_.has_typed = true;
            if (!look_.when_done)
                report(buffer);
            else
                use_.on_done = buffer == shown ? std::function<void()>() : std::bind_front(on_change_, buffer);
        }
        if (use_.id == id_ && ImGui::IsItemDeactivated() && std::exchange(use_.on_done, {})) report(use_.typed);
        if (use_.id == id_ && use_.drag_from) drag(*use_.drag_from);
        if (refused) show_error();
        if (look_.show_unit && is_number(field_)) show_unit();
    }

    void drag(float from) {
        const float pixels = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, editor_.px(4)).x / editor_.window.scale();
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            use_.drag_from.reset();
            use_.dragging = false;
        }
        if (!use_.drag_from || (pixels == 0 && !use_.dragging)) return;
        use_.dragging = true;
        ImGui::ClearActiveID();
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);

        // About 200 pixels double a value, in round steps.
        const Range& limits = field_.info->range;
        const double size = from != 0 ? std::abs(from) : std::min(limits.most, 20.);
        const double rate = limits.least < 0 && !limits.unit.empty() ? 1 / editor_.camera.scale : size / 200;
        const bool whole = std::holds_alternative<int*>(field_.target);
        const double step = std::max(std::pow(10, std::ceil(std::log10(rate) - 0.3)), whole ? 1 : 0.001);
        const double moved = std::round((from + pixels * (whole ? std::max(rate, 0.05) : rate)) / step) * step;
        if (const std::string text = format_number(static_cast<float>(bounded(moved, limits.least, limits.most)));
            text != use_.typed) {
            use_.typed = text;
            report(text);
        }
    }

    void show_error() const {
        ImDrawList& list = *ImGui::GetForegroundDrawList();
        const float width = editor_.px(260);
        const Vec2 size = vec(ImGui::CalcTextSize(use_.error.c_str(), nullptr, false, width));
        const Vec2 corner{std::min(ImGui::GetItemRectMin().x, editor_.window.size().x - size.x - editor_.px(12)),
                          ImGui::GetItemRectMin().y - size.y - editor_.px(10)};
        list.AddRectFilled(im(corner - editor_.px(6)), im(corner + size + editor_.px(6)), rgba({84, 26, 26}),
                           editor_.px(4));
        list.AddText(nullptr, 0, im(corner), rgba(palette::white), use_.error.c_str(), nullptr, width);
    }

    void show_unit() const {
        const std::string unit(field_.info->range.unit);
        const ImVec2 padding = ImGui::GetStyle().FramePadding;
        const float left = ImGui::GetItemRectMax().x - padding.x - ImGui::CalcTextSize(unit.c_str()).x;
        if (left > ImGui::GetItemRectMin().x + 2 * padding.x + ImGui::CalcTextSize(field_.text().c_str()).x)
            ImGui::GetWindowDrawList()->AddText({left, ImGui::GetItemRectMin().y + padding.y},
                                                rgba(palette::faint, 0.8F), unit.c_str());
    }

    Editor& editor_;
    FieldInUse& use_;
    const FieldRef& field_;
    const OnChange& on_change_;
    const FieldLook& look_;
    ImGuiID id_;
};

} // namespace

bool is_number(const FieldRef& field) {
    return std::holds_alternative<float*>(field.target) || std::holds_alternative<int*>(field.target) ||
           std::holds_alternative<std::optional<float>*>(field.target);
}

void edit_field(Editor& editor, const FieldRef& field, const OnChange& on_change, const FieldLook& look) {
    const ScopedId id(field.info->key);
    FieldWidget(editor, field, on_change, look).draw();
}

void form_label(std::string_view label, Color color) {
    const float column =
        ImGui::GetCursorPosX() + std::min(ImGui::GetContentRegionAvail().x * 0.44F, ImGui::GetFontSize() * 8);
    ImGui::AlignTextToFramePadding();
    text(label, color);
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(std::max(column, ImGui::GetCursorPosX() + 4));
    ImGui::SetNextItemWidth(-1);
}

void field_row(Editor& editor, const FieldRef& field, const OnChange& on_change, const FieldLook& look) {
    form_label(title_of_key(field.info->key));
    edit_field(editor, field, on_change, look);
}

void option_row(Editor& editor, const FieldRef& field) {
    field_row(editor, field, [&](const std::string& value) { field.assign(value); });
}

std::string title_of_key(std::string_view key) {
    std::string title(key);
    std::ranges::replace(title, '_', ' ');
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

std::string describe_field(const FieldRef& field) {
    const FieldInfo& info = *field.info;
    if (!is_number(field)) return std::string(info.help);
    return fmt::format("{}\nFrom {:.10g} to {:.10g} {}\nType a value, or drag sideways.", info.help, info.range.least,
                       info.range.most, info.range.unit);
}

bool icon_button(const char* icon, std::string_view help, bool lit) {
    ImGui::PushStyleColor(ImGuiCol_Button, rgba(palette::accent, lit ? 0.25F : 0));
    ImGui::PushStyleColor(ImGuiCol_Text, rgba(lit ? palette::accent : palette::text));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    const bool pressed = ImGui::Button(icon, {ImGui::GetFrameHeight() * 1.2F, 0});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor(2);
    tooltip(help);
    return pressed;
}

} // namespace wd
