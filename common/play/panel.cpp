#include "common/play/panel.hpp"

#include <glm/common.hpp>
#include <imgui_stdlib.h>

namespace wd {
namespace {

constexpr Color night{12, 17, 27};

constexpr Color brass{150, 118, 62};

/// Menus are laid out for this much room. A larger interface size leaves them less.
constexpr Vec2 design_size{1280, 720};

/// The fraction of that room that the window has.
Vec2 room_fraction(const Window& window) {
    return upper(lower(window.size() / window.scale() / design_size, {1, 1}), {0.75F, 0.75F});
}

void restyle(ImGuiStyle& style, float scale, float squeeze) {
    // In whole pixels, as a window's size is. Otherwise its content is a fraction too large, and gets a scrollbar.
    const auto whole = [&](float x, float y) { return im(glm::round(Vec2{x, y} * scale)); };
    style.WindowPadding = whole(26, 20 * square(squeeze));
    style.FramePadding = whole(10, 15 * squeeze - 8);
    style.ItemSpacing = whole(8, 8 * square(squeeze));
    style.WindowBorderSize = 0;
    style.FrameRounding = 2 * scale;
    style.GrabRounding = 8 * scale;
    style.GrabMinSize = 16 * scale;
    style.Colors[ImGuiCol_FrameBg] = im(Panel::slate, 0.55F);
    style.Colors[ImGuiCol_FrameBgHovered] = style.Colors[ImGuiCol_FrameBgActive] = im(Panel::slate);
    style.Colors[ImGuiCol_ScrollbarGrab] = im(brass);
    for (const ImGuiCol slot : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_NavHighlight})
        style.Colors[slot] = {};
}

} // namespace

Panel::Panel(Frontend frontend, const char* id, float width, Vec2 place, Kind kind)
    : frontend_(frontend), outer_style_(ImGui::GetStyle()) {
    restyle(ImGui::GetStyle(), frontend.window.scale(), room_fraction(frontend.window).y);
    // Panels that stand side by side move apart as they grow.
    place.x = bounded(0.5F + (place.x - 0.5F) / square(room_fraction(frontend.window).x), 0.F, 1.F);
    const Vec2 room = frontend.window.size() - px(24);
    ImGui::SetNextWindowPos(im(px(12) + room * place), ImGuiCond_Always, im(place));
    ImGui::SetNextWindowSizeConstraints({std::min(px(width), room.x), 0}, {std::min(px(width), room.x), room.y});
    ImGui::Begin(id, nullptr,
                 ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_AlwaysAutoResize |
                     (kind == Kind::notice ? ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoFocusOnAppearing : 0));
    if (kind != Kind::bare) draw_frame();
}

Panel::~Panel() {
    ImGui::End();
    ImGui::GetStyle() = outer_style_;
}

float Panel::row_height(float pixels) const { return px(pixels * room_fraction(frontend_.window).y); }

void Panel::draw_frame() const {
    const Rect box{vec(ImGui::GetWindowPos()), vec(ImGui::GetWindowPos()) + vec(ImGui::GetWindowSize())};
    ImDrawList& list = painter().list;
    list.PushClipRectFullScreen();
    painter().chamfered_box(box, night, brass, 0.93F, 14);
    painter().chamfered_box(box.grown(-px(5)), std::nullopt, brass, 0.35F, 11);
    for (const float y : {box.low.y, box.high.y})
        list.AddNgonFilled({box.centre().x, y}, px(6), rgba(palette::accent), 4);
    list.PopClipRect();
}

void Panel::title(std::string_view words, Color color) const {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    painter().text(corner + Vec2{ImGui::GetContentRegionAvail().x / 2, px(15)}, words, color, painter().fonts.title);
    ImGui::Dummy({0, px(34)});
}

void Panel::section(std::string_view words) const {
    const Vec2 start = vec(ImGui::GetCursorScreenPos()) + Vec2{0, px(8)};
    painter().text(start, words, palette::accent, nullptr, 0);
    ImGui::Dummy({0, px(16)});
    const Vec2 from = start + Vec2{HudPainter::width_of(words, painter().fonts.strong) + px(10), 0};
    painter().list.AddLine(im(from), {ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x, from.y},
                           rgba(brass, 0.45F));
}

void Panel::stat_row(std::string_view label, std::string_view value, Color color) const {
    painter().text(vec(ImGui::GetCursorScreenPos()) + Vec2{ImGui::GetContentRegionAvail().x, px(8)}, value,
                   palette::white, nullptr, 1);
    text(label, color);
}

Panel::HitArea Panel::hit_area(std::string_view id, float share, float height) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const float whole = ImGui::GetContentRegionAvail().x;
    if (row_used_ > 0 && row_used_ + share < 1.01F)
        ImGui::SameLine();
    else
        row_used_ = 0;
    row_used_ += share;
    const ScopedId scope(id);
    const bool pressed = ImGui::Button("##spot", {std::floor((whole + gap) * share - gap), row_height(height)});
    if (pressed) frontend_.audio.play(Sound::click);
    return {{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())},
            pressed,
            ImGui::IsItemHovered() || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible)};
}

bool Panel::press(std::string_view label, float share, bool is_main) {
    const HitArea area = hit_area(label, share, 36);
    if (is_main) ImGui::SetItemDefaultFocus();
    const Color fill = is_main ? Color{226, 172, 74} : slate;
    painter().chamfered_box(area.box, mixed(fill, palette::white, area.highlighted ? 0.16F : 0),
                            area.highlighted ? palette::accent : brass, 1, 8);
    painter().text(area.box.centre(), label, is_main ? palette::ink : palette::text);
    // Until a key has moved the focus, ImGui does nothing with Enter.
    return area.pressed || (is_main && !ImGui::GetIO().NavVisible && !ImGui::GetIO().WantTextInput &&
                            !ImGui::IsWindowAppearing() && frontend_.window.input().confirms());
}

bool Panel::menu_item(std::string_view label) {
    const HitArea area = hit_area(label, 1, 40);
    const Vec2 left{area.box.low.x, area.box.centre().y};
    if (area.highlighted) painter().list.AddNgonFilled(im(left + Vec2{px(8), 0}), px(6), rgba(palette::accent), 4);
    painter().text(left + Vec2{px(area.highlighted ? 30 : 24), 0}, label,
                   area.highlighted ? palette::accent : palette::text, painter().fonts.title, 0);
    return area.pressed;
}

bool Panel::list_row(std::string_view left, std::string_view right, Color color, bool chosen) {
    const HitArea area = hit_area("line", 1, 30);
    painter().fill(area.box, area.highlighted || chosen ? mixed(slate, palette::accent, 0.2F) : slate, 0.6F, 2);
    const float end = area.box.high.x - px(10);
    painter().text({end, area.box.centre().y}, right, palette::faint, painter().fonts.body, 1);
    ImGui::PushClipRect(im(area.box.low),
                        {end - painter().width_of(right, painter().fonts.body) - px(8), area.box.high.y}, true);
    painter().text({area.box.low.x + px(10), area.box.centre().y}, left, color, nullptr, 0);
    ImGui::PopClipRect();
    return area.pressed;
}

void Panel::start_row(const char* label) const {
    const float start = ImGui::GetCursorPosX();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGui::AlignTextToFramePadding();
    text(label);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + std::round(std::min(width * 0.5F, px(130))));
    ImGui::SetNextItemWidth(-FLT_MIN);
}

bool Panel::toggle(const char* label, bool& value) {
    start_row(label);
    const HitArea area = hit_area(label, 1, 30);
    const Rect track = Rect::around({area.box.low.x + px(24), area.box.centre().y}, Vec2{px(23), px(11)});
    painter().fill(track, value ? brass : slate, 1, 11);
    painter().list.AddCircleFilled(im(track.centre() + Vec2{px(value ? 12 : -12), 0}), px(area.highlighted ? 10 : 8),
                                   rgba(value ? palette::accent : palette::faint));
    value = value != area.pressed;
    return area.pressed;
}

bool Panel::stepper(const char* label, std::size_t& index, std::span<const std::string_view> words) {
    start_row(label);
    const HitArea area = hit_area(label, 1, 30);
    const Vec2 mouse = frontend_.window.input().mouse;
    const bool back = area.box.contains(mouse) && mouse.x < area.box.low.x + area.box.size().x / 3;
    if (area.pressed) index = (index + (back ? words.size() - 1 : 1)) % words.size();
    painter().fill(area.box, slate, area.highlighted ? 1 : 0.55F, 2);
    painter().text(area.box.centre(), words[index], palette::white);
    painter().text({area.box.low.x + px(16), area.box.centre().y}, "\uf0d9", palette::accent);
    painter().text({area.box.high.x - px(16), area.box.centre().y}, "\uf0da", palette::accent);
    return area.pressed;
}

bool Panel::slider(const char* label, float& value, float least, float most) const {
    start_row(label);
    const ScopedId id(label);
    auto percent = static_cast<int>(std::lround(100 * value));
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, rgba(brass));
    const bool changed =
        ImGui::SliderInt("##value", &percent, static_cast<int>(std::lround(100 * least)),
                         static_cast<int>(std::lround(100 * most)), "%d%%", ImGuiSliderFlags_AlwaysClamp);
    ImGui::PopStyleColor();
    if (changed) value = static_cast<float>(percent) / 100;
    return changed;
}

bool Panel::text_field(const char* label, std::string& value, const char* hint, ImGuiInputTextFlags flags) const {
    start_row(label);
    const ScopedId id(label);
    const bool entered =
        ImGui::InputTextWithHint("##value", hint, &value, flags | ImGuiInputTextFlags_EnterReturnsTrue);
    value = printable(value, 250);
    return entered;
}

} // namespace wd
