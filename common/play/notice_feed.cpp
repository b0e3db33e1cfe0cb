#include "common/play/notice_feed.hpp"

#include "common/play/hud_painter.hpp"

namespace wd {
namespace {

constexpr std::size_t max_notices_shown = 4;
constexpr double notice_seconds = 8;

std::string describe(const Notice& notice) {
    switch (notice.kind) {
    case NoticeKind::joined: return fmt::format("{} has joined team {}", notice.name, number_of(notice.team));
    case NoticeKind::left: return fmt::format("{} has left", notice.name);
    case NoticeKind::cut_off: return fmt::format("{} is cut off, and a bot stands in", notice.name);
    case NoticeKind::back: return fmt::format("{} is back", notice.name);
    case NoticeKind::new_seat: return "The server no longer had your seat, so this is a new one";
    }
    return {};
}

} // namespace

void NoticeFeed::draw(Frontend frontend, Client& client) {
    const double now = frontend.window.time();
    for (Notice& notice : client.take_notices()) lines_.push_back({std::move(notice), now});
    while (!lines_.empty() && (lines_.size() > max_notices_shown || now > lines_.front().shown_at + notice_seconds))
        lines_.pop_front();

    const HudPainter painter{*ImGui::GetBackgroundDrawList(), frontend.window.fonts()};
    // Below the scoreboard, whose names can reach the corner.
    Vec2 at = Vec2{22, 70} * painter.scale();
    for (const auto& [notice, shown_at] : lines_) {
        const std::string words = describe(notice);
        const auto alpha = static_cast<float>(std::min(1., shown_at + notice_seconds - now));
        const Vec2 margin = Vec2{8, 12} * painter.scale();
        painter.fill({at - margin, at + margin + Vec2{HudPainter::width_of(words, painter.fonts.strong), 0}},
                     palette::ink, 0.7F * alpha);
        painter.text(at, words, mixed(color_of(notice.team), palette::white, 0.55F), nullptr, 0, alpha);
        at.y += 27 * painter.scale();
    }
}

} // namespace wd
