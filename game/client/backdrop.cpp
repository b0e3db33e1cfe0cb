#include "game/client/backdrop.hpp"

#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "common/replay/playback.hpp"

#include <utility>

namespace wd {

void Backdrop::start() {
    fight_.emplace(content_, ++seed_, BotKind{Skill::hard}, BotKind{Skill::hard}, Opening::at_once);
    // Skips the walk to the first clash.
    const World& world = fight_->world();
    const auto has_met = [&](const Wizard& other) {
        return other.team == Team::two && within(other.at, world.wizards.front().at, 520);
    };
    while (world.tick < 30 * ticks_per_second && std::ranges::none_of(world.wizards, has_met)) fight_->advance();
    observe(world, *content_, Team::neutral, later_);
    earlier_ = later_;
    presenter_.clear();
    spectator_camera_.cut();
}

void Backdrop::draw(const std::string& level) {
    if (std::exchange(level_, level) != level) {
        try {
            content_ = playable_content(load_pack(find_level(level)), level);
        } catch (const Error&) {
            content_ = playable_content(load_pack(find_level(std::string(default_level))), level);
        }
        start();
    }
    const float seconds = std::min(frontend_.window.seconds_passed(), 0.1F);
    for (tick_share_ += seconds * ticks_per_second; tick_share_ >= 1; --tick_share_) {
        fight_->advance();
        presenter_.play(fight_->world().events, *content_);
        std::swap(earlier_, later_);
        observe(fight_->world(), *content_, Team::neutral, later_);
        if (later_.match.is_decided() && later_.tick > later_.match.ended_at + 2 * ticks_per_second) start();
    }
    blend(earlier_, later_, tick_share_, shown_);
    // The menu takes the left of the window.
    Rect area = spectator_camera_.frame(shown_, *content_, seconds);
    area.low.x -= area.size().x * 0.45F;
    presenter_.draw({*content_, shown_, fight_->world().fallen}, area, seconds);
}

} // namespace wd
