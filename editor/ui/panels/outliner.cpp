#include "editor/document/edits.hpp"
#include "editor/ui/shell/fields.hpp"
#include "editor/ui/shell/icons.hpp"
#include "editor/ui/panels/panels.hpp"
#include "editor/ui/viewport/tools.hpp"

#include <fmt/core.h>
#include <imgui_stdlib.h>

#include <utility>

namespace wd {
namespace {

struct Flags {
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
void draw_toggles(Editor& editor, Flags flags, const std::function<Selection()>& objects) {
    const auto toggle = [&](const char* key, bool on, const char* shown, float from_right) {
        ImGui::SameLine(ImGui::GetContentRegionMax().x - editor.px(from_right));
        const Vec2 corner = vec(ImGui::GetCursorScreenPos());
        const bool pressed = ImGui::InvisibleButton(key, {editor.px(20), ImGui::GetTextLineHeight()});
        const float alpha = on || ImGui::IsItemHovered() ? 1 : 0.35F;
        ImGui::GetWindowDrawList()->AddText(im(corner), rgba(on ? palette::accent : palette::faint, alpha), shown);
        if (!pressed) return;
        editor.edit(fmt::format("{}: {}", title_of_key(key), on ? "no" : "yes"), [&](Draft& draft) {
            Selection kept = std::exchange(draft.selection, objects());
            set_field(draft, key, on ? "false" : "true");
            draft.selection = std::move(kept);
        });
    };
    toggle("hidden", flags.hidden, flags.hidden ? icon::hidden : icon::eye, 40);
    toggle("locked", flags.locked, flags.locked ? icon::lock : icon::unlocked, 18);
}

/// A row whose text stops short of the toggles.
bool draw_row(const Editor& editor, const std::string& words, bool selected, Color color) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const float width = ImGui::GetContentRegionAvail().x - editor.px(46);
    const bool chosen = ImGui::Selectable("##row", selected, ImGuiSelectableFlags_AllowDoubleClick, {width, 0});
    const ImVec4 clip{corner.x, corner.y, corner.x + width, corner.y + ImGui::GetTextLineHeightWithSpacing()};
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, im(corner), rgba(color), words.c_str(), nullptr, 0, &clip);
    return chosen;
}

} // namespace

void go_to_object(Editor& editor, ObjectRef object) {
    editor.use_tool(Tool::select);
    editor.document.select({object});
    if (const auto box = bounds_of(editor.document.level(), {&object, 1}, editor.document.setup()))
        editor.to_frame = box->grown(300);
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
            const bool all_match = has(word_for(kind));
            for (std::uint32_t index = 0; index < list.size(); ++index) {
                bool matches = all_match || has(label_of(level, {kind, index}));
                if constexpr (requires { list[index].type; }) matches = matches || has(list[index].type);
                if (matches) lines_.push_back({{kind, index}, {}});
            }
            if (lines_.size() == heading + 1) lines_.pop_back();
        },
        level);
}

void Outliner::draw_heading(Editor& editor, ObjectKind kind, std::size_t count) {
    bool& folded = folded_[static_cast<std::size_t>(kind)];
    const char* const arrow = folded && search_.empty() ? icon::collapsed : icon::expanded;
    if (draw_row(editor,
                 fmt::format("{}{} {}{}s  {}", arrow, info_of(tool_for(kind)).icon, word_for(kind),
                             kind == ObjectKind::patch ? "e" : "", count),
                 false, palette::text)) {
        folded = !folded;
        revision_ = 0;
    }
    Flags flags;
    each_list(
        [&]<class T>(ObjectKind other, std::string_view, const std::vector<T>& list) {
            if (other == kind) flags = {std::ranges::all_of(list, &T::hidden), std::ranges::all_of(list, &T::locked)};
        },
        editor.document.level());
    draw_toggles(editor, flags, [&] { return all_of_kind(editor.document.level(), kind); });
}

void Outliner::choose(Editor& editor, ObjectRef object) {
    const InputState& input = editor.window.input();
    Selection chosen;
    if (input.shift() && anchor_) {
        for (const Line& line : lines_)
            if (!line.count && line.object >= std::min(*anchor_, object) && line.object <= std::max(*anchor_, object))
                chosen.push_back(line.object);
    } else {
        const Selection none;
        std::ranges::set_symmetric_difference(input.control() ? editor.document.selection() : none, std::array{object},
                                              std::back_inserter(chosen));
        anchor_ = object;
    }
    editor.use_tool(Tool::select);
    editor.document.select(std::move(chosen));
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) go_to_object(editor, object);
}

void Outliner::draw_object(Editor& editor, ObjectRef object) {
    Flags flags;
    Color color = palette::faint;
    with_object(editor.document.level(), object, [&]<class T>(const T& found) {
        flags = {found.hidden, found.locked};
        if constexpr (OfTeam<T>) color = color_of(found.team);
    });
    if (draw_row(editor, "        " + label_of(editor.document.level(), object),
                 contains(editor.document.selection(), object), color))
        choose(editor, object);
    draw_toggles(editor, flags, [&] { return Selection{object}; });
}

void Outliner::draw(Editor& editor) {
    ImGui::SetNextItemWidth(-1);
    if (ImGui::InputTextWithHint("##search", "Search the objects", &search_)) revision_ = 0;
    if (revision_ != editor.document.revision()) refresh(editor.document.level());
    revision_ = editor.document.revision();

    if (lines_.empty())
        wrapped_text(search_.empty() ? "Nothing is here yet. Pick a tool above." : "Nothing matches.", palette::faint);
    long_list(lines_.size(), [&](std::size_t index) {
        if (const Line& line = lines_[index]; line.count)
            draw_heading(editor, line.object.kind, *line.count);
        else
            draw_object(editor, line.object);
    });
}

} // namespace wd
