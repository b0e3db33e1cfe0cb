#include "editor/ui/app/workspace.hpp"

#include "editor/ui/app/status_bar.hpp"
#include "editor/ui/app/toolbar.hpp"
#include "editor/ui/lab/lab_panels.hpp"
#include "editor/ui/panels/history_panel.hpp"
#include "editor/ui/panels/problems_panel.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

void panel(const char* id, const Rect& area, const std::function<void()>& fill, ImGuiWindowFlags flags = 0) {
    ImGui::SetCursorScreenPos(im(area.low));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, rgba(palette::panel));
    const bool open =
        ImGui::BeginChild(id, im(upper(area.size(), {1, 1})), false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
    ImGui::PopStyleColor();
    if (open) fill();
    ImGui::EndChild();
}

void bar(const UiContext& ui, const char* id, const Rect& area, const std::function<void()>& fill) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {ui.px(8), ui.px(4)});
    panel(
        id, area,
        [&] {
            ImGui::PopStyleVar();
            fill();
            ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        },
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
}

/// Dragging it changes `size`, which grows along `direction`.
void splitter(const Window& window, const char* id, const Rect& area, Vec2 direction, float& size, float shown) {
    ImGui::SetCursorScreenPos(im(area.low));
    ImGui::InvisibleButton(id, im(upper(area.size(), {1, 1})));
    const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
    if (hot) ImGui::SetMouseCursor(direction.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    if (ImGui::IsItemActive())
        size = std::round(
            bounded((shown + dot(window.input().mouse - area.centre(), direction)) / window.scale(), 80.F, 2000.F));
    ImGui::GetWindowDrawList()->AddRectFilled(im(area.low), im(area.high),
                                              hot ? rgba(palette::accent, 0.6F) : rgba(palette::ink));
}

} // namespace

void Workspace::draw_tabs(Editor& editor) {
    if (!ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_FittingPolicyScroll)) return;
    editor.tables.draw_tabs();
    shows_lab_ = false;
    const std::optional<LabTab> wanted = std::exchange(editor.lab.tab_to_show, {});
    for (const auto& [tab, name, fill] : {std::tuple{LabTab::fights, "Fights", &draw_fights},
                                          {LabTab::sweep, "Sweep", &draw_sweeps},
                                          {LabTab::tuner, "Tuner", &draw_tuner}}) {
        if (!ImGui::BeginTabItem(name, nullptr, wanted == tab ? ImGuiTabItemFlags_SetSelected : 0)) continue;
        shows_lab_ = true;
        fill(editor.ui, editor.lab);
        ImGui::EndTabItem();
    }
    const std::size_t problems = editor.document.problems().size();
    if (ImGui::BeginTabItem(problems == 0 ? "Problems###problems"
                                          : fmt::format("Problems ({})###problems", problems).c_str())) {
        draw_problems(editor.document, editor.viewport);
        ImGui::EndTabItem();
    }
    if (ImGui::BeginTabItem("History")) {
        draw_history(editor.document);
        ImGui::EndTabItem();
    }
    ImGui::EndTabBar();
}

void Workspace::draw_viewport(Editor& editor, Renderer& renderer, const Rect& area) {
    editor.viewport.handle_input(area);
    // After the input, so that an edit reaches the fight in the frame in which it is made.
    if (editor.preview.is_on()) editor.lab.update_preview(editor.viewport.tools().current().info.edits_scenario);
    editor.viewport.draw(renderer, [&](const OverlayPainter& painter) {
        if (editor.lab.content()) heat_.draw(editor.lab, editor.lab.is_stale(), painter);
        if (!editor.hosting) return;
        for (const WizardBody& wizard : editor.hosting->match_status().wizards)
            if (wizard.alive)
                draw_emblem(painter.list, painter.camera.to_screen(wizard.at), editor.ui.px(6), wizard.team,
                            color_of(wizard.team));
    });
}

void Workspace::draw(Editor& editor, Renderer& renderer) {
    const Vec2 size = editor.ui.window.size();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(im(size));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
    ImGui::Begin("workspace", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar(3);
    if (ImGui::BeginMenuBar()) {
        draw_menus(editor.ui);
        ImGui::EndMenuBar();
    }

    EditorSettings& settings = editor.settings;
    const auto whole = [&](float pixels) { return std::round(editor.ui.px(pixels)); };
    const float gap = whole(4);
    const float menu = ImGui::GetFrameHeight();
    const float top = 2 * menu + whole(8);
    const float bottom = size.y - whole(24);
    const float left = std::min(whole(settings.left_width), std::round(size.x * 0.3F));
    const float right = size.x - std::min(whole(settings.right_width), std::round(size.x * 0.35F));
    float& tabs_height = shows_lab_ ? settings.lab_height : settings.bottom_height;
    const float rates = bottom - std::min(whole(210), std::round(size.y * 0.4F));
    const float tables = bottom - std::min(whole(tabs_height), std::round(size.y * 0.55F));
    const float map = bottom - std::min(std::round(left * 0.7F), whole(240));

    bar(editor.ui, "toolbar", {{0, menu}, {size.x, top}},
        [&] { draw_toolbar(editor.ui, editor.viewport.tools(), settings); });
    panel("outliner", {{0, top + 1}, {left, map}}, [&] { editor.outliner.draw(); });
    panel("inspector", {{right, top + 1}, {size.x, rates - gap}}, [&] { editor.inspector.draw(); });
    panel(
        "win rate", {{right, rates}, {size.x, bottom}},
        [&] { draw_win_rate(editor.ui, editor.lab, settings.live_win_rate); }, ImGuiWindowFlags_NoScrollbar);
    ImGui::GetWindowDrawList()->AddRectFilled({right, rates - gap}, {size.x, rates}, rgba(palette::ink));
    panel("tables", {{left + gap, tables}, {right - gap, bottom}}, [&] { draw_tabs(editor); });
    float floor = tables - gap;
    if (editor.preview.is_on()) {
        bar(editor.ui, "timeline", {{left + gap, floor - whole(84)}, {right - gap, floor}},
            [&] { draw_timeline(editor.ui, editor.preview); });
        floor -= whole(84);
    }
    draw_viewport(editor, renderer, {{left + gap, top + 1}, {right - gap, std::max(floor, top + 2)}});
    panel("minimap", {{0, map}, {left, bottom}}, [&] { editor.viewport.draw_minimap(); });
    bar(editor.ui, "status", {{0, bottom + 1}, size},
        [&] { draw_status_bar(editor.ui, editor.viewport, editor.hosting.get()); });

    splitter(editor.ui.window, "left", {{left, top + 1}, {left + gap, bottom}}, {1, 0}, settings.left_width, left);
    splitter(editor.ui.window, "right", {{right - gap, top + 1}, {right, bottom}}, {-1, 0}, settings.right_width,
             size.x - right);
    splitter(editor.ui.window, "bottom", {{left + gap, tables - gap}, {right - gap, tables}}, {0, -1}, tabs_height,
             bottom - tables);
    ImGui::End();
}

} // namespace wd
