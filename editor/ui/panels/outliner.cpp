#include "editor/ui/panels/outliner.hpp"

#include "editor/document/edits.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/shell/icons.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <utility>

namespace wd {
namespace {

struct RowToggles {
    bool hidden = true;
    bool locked = true;
};

Selection all_of_kind(const Level& level, ObjectKind kind) {
    Selection objects;
    each_object(level, [&](ObjectRef object, const auto&) {
        if (object.kind == kind) objects.push_back(object);
    });
    return objects;
}

/// The eye and the padlock at the end of a line.
void draw_toggles(UiContext& ui, RowToggles flags, const std::function<Selection()>& objects) {
    const auto toggle = [&](const char* key, bool on, const char* shown, float from_right) {
        ImGui::SameLine(ImGui::GetContentRegionMax().x - ui.px(from_right));
        const Vec2 corner = vec(ImGui::GetCursorScreenPos());
        const bool pressed = ImGui::InvisibleButton(key, {ui.px(20), ImGui::GetTextLineHeight()});
        const float alpha = on || ImGui::IsItemHovered() ? 1 : 0.35F;
        ImGui::GetWindowDrawList()->AddText(im(corner), rgba(on ? palette::accent : palette::faint, alpha), shown);
        if (!pressed) return;
        ui.edit([&](Draft& draft) {
            Selection kept = std::exchange(draft.selection, objects());
            set_field(draft, key, on ? "false" : "true");
            draft.selection = std::move(kept);
        });
    };
    toggle("hidden", flags.hidden, flags.hidden ? icon::hidden : icon::eye, 40);
    toggle("locked", flags.locked, flags.locked ? icon::lock : icon::unlocked, 18);
}

/// A row whose text stops short of the toggles.
bool draw_outliner_row(const UiContext& ui, const std::string& words, bool selected, Color color) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x - ui.px(46);
    const bool chosen = ImGui::Selectable("##row", selected, ImGuiSelectableFlags_AllowDoubleClick, {width, 0});
    const ImVec4 clip{corner.x, corner.y, corner.x + width, corner.y + ImGui::GetTextLineHeightWithSpacing()};
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, im(corner), rgba(color), words.c_str(), nullptr, 0, &clip);
    return chosen;
}

} // namespace

Outliner::Outliner(UiContext& ui, Viewport& viewport) : ui_(ui), viewport_(viewport) {
    for (std::size_t kind = 0; kind < object_kinds; ++kind)
        folded_[kind] = info_of(static_cast<ObjectKind>(kind)).is_numerous;
}

void Outliner::refresh(const Level& level) {
    lines_.clear();
    const std::string wanted = lower_case(trimmed(search_));
    const auto has = [&](std::string_view words) { return lower_case(words).find(wanted) != std::string::npos; };
    each_list(
        [&]<class T>(ObjectKind kind, std::string_view, const std::vector<T>& list) {
            if (list.empty()) return;
            const std::size_t heading = lines_.size();
            lines_.push_back({{kind, 0}, list.size()});
            if (wanted.empty() && folded_[static_cast<std::size_t>(kind)]) return;
            const bool all_match = has(Kind<T>::info.name);
            for (std::uint32_t index = 0; index < list.size(); ++index) {
                bool matches = all_match || has(label_of(level, {kind, index}));
                if constexpr (HasType<T>) matches = matches || has(list[index].type);
                if (matches) lines_.push_back({{kind, index}, {}});
            }
            if (lines_.size() == heading + 1) lines_.pop_back();
        },
        level);
}

void Outliner::draw_heading(ObjectKind kind, std::size_t count) {
    bool& folded = folded_[static_cast<std::size_t>(kind)];
    const char* const arrow = folded && search_.empty() ? icon::collapsed : icon::expanded;
    if (draw_outliner_row(ui_, fmt::format("{}{} {}  {}", arrow, info_of(kind).icon, info_of(kind).plural, count),
                          false, palette::text)) {
        folded = !folded;
        revision_ = 0;
    }
    RowToggles flags;
    each_list(
        [&]<class T>(ObjectKind other, std::string_view, const std::vector<T>& list) {
            if (other == kind) flags = {std::ranges::all_of(list, &T::hidden), std::ranges::all_of(list, &T::locked)};
        },
        ui_.document.level());
    draw_toggles(ui_, flags, [&] { return all_of_kind(ui_.document.level(), kind); });
}

void Outliner::choose(ObjectRef object) {
    const InputState& input = ui_.window.input();
    Selection chosen;
    const Selection anchor = locate(ui_.document.level(), anchor_);
    if (input.shift() && !anchor.empty()) {
        for (const Line& line : lines_)
            if (!line.count && line.object >= std::min(anchor.front(), object) &&
                line.object <= std::max(anchor.front(), object))
                chosen.push_back(line.object);
    } else {
        const Selection none;
        std::ranges::set_symmetric_difference(input.control() ? ui_.document.selection() : none, std::array{object},
                                              std::back_inserter(chosen));
        anchor_ = identify(ui_.document.level(), {&object, 1});
    }
    viewport_.tools().use_select();
    ui_.document.select(std::move(chosen));
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) viewport_.go_to(object);
}

void Outliner::draw_object(ObjectRef object) {
    RowToggles flags;
    Color color = palette::faint;
    with_object(ui_.document.level(), object, [&](const auto& found) {
        flags = {found.hidden, found.locked};
        color = team_color_or(found, color);
    });
    if (draw_outliner_row(ui_, "        " + label_of(ui_.document.level(), object),
                          contains(ui_.document.selection(), object), color))
        choose(object);
    draw_toggles(ui_, flags, [&] { return Selection{object}; });
}

void Outliner::draw() {
    ImGui::SetNextItemWidth(-1);
    if (ImGui::InputTextWithHint("##search", "Search the objects", &search_)) revision_ = 0;
    if (revision_ != ui_.document.revision()) refresh(ui_.document.level());
    revision_ = ui_.document.revision();

    if (lines_.empty())
        wrapped_text(search_.empty() ? "Nothing is here yet. Pick a tool above." : "Nothing matches.", palette::faint);
    long_list(lines_.size(), [&](std::size_t index) {
        if (const Line& line = lines_[index]; line.count)
            draw_heading(line.object.kind, *line.count);
        else
            draw_object(line.object);
    });
}

} // namespace wd
