#include "editor/ui/shell/fields.hpp"

#include "common/content/color.hpp"
#include "common/core/error.hpp"
#include "editor/document/edits.hpp"

#include <imgui_internal.h>
#include <imgui_stdlib.h>

namespace wd {
namespace {

class FieldWidget {
public:
    FieldWidget(UiContext& ui, const FieldRef& field, const OnChange& on_change, const FieldStyle& style)
        : ui_(ui), active_(ui.field), field_(field), on_change_(on_change), style_(style), id_(ImGui::GetID(label)) {}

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
        else if (style_.choices != nullptr)
            draw_names(*style_.choices);
        else
            draw_text();
        tooltip(describe_field(field_));
    }

private:
    static constexpr const char* label = "##value";

    /// Another field's gesture ends before this one's starts.
    void take_over() {
        if (active_.id == id_) return;
        ui_.document.commit();
        active_ = {.id = id_};
    }

    void report(const std::string& text) {
        take_over();
        try {
            on_change_(is_number(field_) ? normalise_typed_number(text) : text);
            active_.error.clear();
        } catch (const Error& error) {
            ui_.document.cancel();
            active_.error = error.what();
        }
    }

    void draw_flag(bool value) {
        ImGui::PushItemFlag(ImGuiItemFlags_MixedValue, style_.mixed);
        if (ImGui::Checkbox(label, &value)) report(value ? "true" : "false");
        ImGui::PopItemFlag();
    }

    void draw_words(std::size_t chosen, std::span<const std::string_view> shown,
                    std::span<const std::string_view> values) {
        const std::string current = chosen < shown.size() ? std::string(shown[chosen]) : field_.text();
        if (!ImGui::BeginCombo(label, style_.mixed ? "mixed" : current.c_str(),
                               style_.show_unit ? 0 : ImGuiComboFlags_NoArrowButton))
            return;
        for (std::size_t index = 0; index < shown.size(); ++index) {
            const ScopedId id(index);
            if (plain_selectable(shown[index], index == chosen && !style_.mixed)) report(std::string(values[index]));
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
        const bool typing = active_.id == id_ && ImGui::GetActiveID() == id_;
        const std::string shown = style_.mixed ? "" : field_.text();
        std::string buffer = typing ? active_.typed : shown;
        const bool refused = typing && !active_.error.empty();
        // The document has its own undo, and two would fight.
        constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_NoUndoRedo;
        ImGui::PushStyleColor(ImGuiCol_Text, rgba(refused ? palette::danger : style_.mark.value_or(palette::text)));
        if (style_.lines > 1)
            ImGui::InputTextMultiline(label, &buffer, {-1, ImGui::GetFontSize() * style_.lines}, flags);
        else
            ImGui::InputTextWithHint(label, style_.mixed ? "mixed" : style_.hint.c_str(), &buffer,
                                     flags | ImGuiInputTextFlags_AutoSelectAll);
        ImGui::PopStyleColor();

        if (ImGui::GetActiveID() == id_ && !typing) {
            take_over();
            active_ = {.id = id_, .typed = shown};
            if (is_number(field_) && !style_.mixed && ImGui::IsMouseDown(ImGuiMouseButton_Left))
                active_.drag_from = parse_number<float>(shown.empty() ? style_.hint : shown);
        }
        if (active_.id == id_ && (typing || ImGui::GetActiveID() == id_) && buffer != active_.typed) {
            active_.typed = buffer;
            active_.has_typed = true;
            if (!style_.when_done)
                report(buffer);
            else
                active_.on_done = buffer == shown ? std::function<void()>() : std::bind_front(on_change_, buffer);
        }
        if (active_.id == id_ && ImGui::IsItemDeactivated() && std::exchange(active_.on_done, {}))
            report(active_.typed);
        if (active_.id == id_ && active_.drag_from) drag(*active_.drag_from);
        if (refused) show_error();
        if (style_.show_unit && is_number(field_)) show_unit();
    }

    void drag(float from) {
        const float pixels = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, ui_.px(4)).x / ui_.window.scale();
        if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
            active_.drag_from.reset();
            active_.dragging = false;
        }
        if (!active_.drag_from || (pixels == 0 && !active_.dragging)) return;
        active_.dragging = true;
        ImGui::ClearActiveID();
        ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);

        // About 200 pixels double a value, in round steps.
        const Range& limits = field_.info->range;
        const double size = from != 0 ? std::abs(from) : std::min(limits.most, 20.);
        const double rate = limits.least < 0 && !limits.unit.empty() ? ui_.units_per_pixel : size / 200;
        const bool whole = std::holds_alternative<int*>(field_.target);
        const double step = std::max(std::pow(10, std::ceil(std::log10(rate) - 0.3)), whole ? 1 : 0.001);
        const double moved = std::round((from + pixels * (whole ? std::max(rate, 0.05) : rate)) / step) * step;
        if (const std::string text = format_number(static_cast<float>(bounded(moved, limits.least, limits.most)));
            text != active_.typed) {
            active_.typed = text;
            report(text);
        }
    }

    void show_error() const {
        ImDrawList& list = *ImGui::GetForegroundDrawList();
        const float width = ui_.px(260);
        const Vec2 size = vec(ImGui::CalcTextSize(active_.error.c_str(), nullptr, false, width));
        const Vec2 corner{std::min(ImGui::GetItemRectMin().x, ui_.window.size().x - size.x - ui_.px(12)),
                          ImGui::GetItemRectMin().y - size.y - ui_.px(10)};
        list.AddRectFilled(im(corner - ui_.px(6)), im(corner + size + ui_.px(6)), rgba({84, 26, 26}), ui_.px(4));
        list.AddText(nullptr, 0, im(corner), rgba(palette::white), active_.error.c_str(), nullptr, width);
    }

    void show_unit() const {
        const std::string unit(field_.info->range.unit);
        const ImVec2 padding = ImGui::GetStyle().FramePadding;
        const float left = ImGui::GetItemRectMax().x - padding.x - ImGui::CalcTextSize(unit.c_str()).x;
        if (left > ImGui::GetItemRectMin().x + 2 * padding.x + ImGui::CalcTextSize(field_.text().c_str()).x)
            ImGui::GetWindowDrawList()->AddText({left, ImGui::GetItemRectMin().y + padding.y},
                                                rgba(palette::faint, 0.8F), unit.c_str());
    }

    UiContext& ui_;
    ActiveField& active_;
    const FieldRef& field_;
    const OnChange& on_change_;
    const FieldStyle& style_;
    ImGuiID id_;
};

} // namespace

bool is_number(const FieldRef& field) {
    return std::holds_alternative<float*>(field.target) || std::holds_alternative<int*>(field.target) ||
           std::holds_alternative<std::optional<float>*>(field.target);
}

void edit_field(UiContext& ui, const FieldRef& field, const OnChange& on_change, const FieldStyle& style) {
    const ScopedId id(field.info->key);
    FieldWidget(ui, field, on_change, style).draw();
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

void field_row(UiContext& ui, const FieldRef& field, const OnChange& on_change, const FieldStyle& style) {
    form_label(title_of_key(field.info->key));
    edit_field(ui, field, on_change, style);
}

void option_row(UiContext& ui, const FieldRef& field) {
    field_row(ui, field, [&](const std::string& value) { field.assign(value); });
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
