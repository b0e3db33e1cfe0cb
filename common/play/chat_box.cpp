#include "common/play/chat_box.hpp"

#include <utility>

namespace wd {
namespace {

constexpr std::size_t lines_shown = 5;

std::string line_of(const Chat& chat) { return fmt::format("{}: {}", chat.name, chat.text); }
Color line_color(const Chat& chat) { return mixed(color_of(chat.team), palette::white, 0.55F); }

} // namespace

void ChatBox::say(Client& client) {
    if (!typed_.empty()) client.request(Chat{std::exchange(typed_, {})});
    open_ = false;
}

void ChatBox::draw_in(const Panel& panel, Client& client) {
    open_ = false;
    panel.section("Chat");
    const std::deque<Chat>& lines = client.chat();
    for (std::size_t index = lines.size() - std::min(lines.size(), lines_shown); index < lines.size(); ++index)
        wrapped_text(line_of(lines[index]), line_color(lines[index]));
    if (!panel.text_field("Say", typed_, "Enter sends it")) return;
    say(client);
    ImGui::SetKeyboardFocusHere(-1);
}

void ChatBox::draw_over(Frontend frontend, Client& client) {
    const HudPainter painter{*ImGui::GetBackgroundDrawList(), frontend.window.fonts()};
    for (; lines_seen_ < client.chat_count(); ++lines_seen_) shown_at_.push_front(frontend.window.time());
    shown_at_.resize(std::min(shown_at_.size(), lines_shown));
    for (std::size_t back = 0; back < shown_at_.size(); ++back) {
        const Chat& chat = client.chat()[client.chat().size() - 1 - back];
        painter.text(
            {16 * painter.scale(), frontend.window.size().y * 0.68F - 20 * painter.scale() * static_cast<float>(back)},
            line_of(chat), line_color(chat), nullptr, 0,
            open_ ? 1 : std::min(1.F, static_cast<float>(10 + shown_at_[back] - frontend.window.time())));
    }
    open_ = open_ || frontend.window.input().pressed(GLFW_KEY_ENTER);
    if (!open_) return;
    const Panel panel(frontend, "chat", 460, {0, 0.79F});
    if (!ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    if (panel.text_field("Say", typed_, "Enter sends it")) say(client);
    if (frontend.window.input().pressed(GLFW_KEY_ESCAPE)) open_ = false;
}

} // namespace wd
