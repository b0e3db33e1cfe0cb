#include "editor/ui/app/playtest.hpp"

#include "common/core/error.hpp"

namespace wd {
namespace {

ServedLevel level_to_test(const Document& document, std::optional<Vec2> at) {
    Pack pack = document.pack();
    if (at) {
        const Content& content = *document.content();
        const Vec2 spot = Ground::untouched(content.terrain).settle(*at, content.rules(Team::one).wizard.half() + 1.F);
        std::erase_if(pack.level.spawn_zones, [](const SpawnZone& zone) { return zone.team == Team::one; });
        pack.level.spawn_zones.push_back({Team::one, spot.x, spot.y, 1, 1});
    }
    // The designer is here for the level, not for the wait.
    pack.level.set.push_back({"match.countdown", "1"});
    return serve_document(document, pack);
}

} // namespace

Playtest::Playtest(Window& window, Renderer& renderer, const Document& document, const Hosting* hosting, BotKind bots,
                   const PlaytestRequest& request)
    : frontend_{window, renderer, audio_, preferences_} {
    if (!request.replay.empty()) {
        replay_.emplace(frontend_, request.replay);
        return;
    }
    MatchOptions options{.client = {.request = {.name = preferences_.name}}};
    if (hosting != nullptr) {
        options.server = hosting->server();
        options.client.request.password = hosting->password();
    } else {
        options.server = std::make_shared<LocalServer>(ServerOptions{.levels = {level_to_test(document, request.at)},
                                                                     .room = {.against_bots = true, .bots = bots}});
    }
    match_.emplace(frontend_, std::move(options));
}

bool Playtest::frame() {
    audio_.follow_device();
    if (replay_) return replay_->frame();
    const InputState& input = frontend_.window.input();
    const bool escapes =
        (input.pressed(GLFW_KEY_ESCAPE) || input.pad.pressed[GLFW_GAMEPAD_BUTTON_START]) && !match_->is_typing();
    match_->frame(true);
    save_changed_preferences(std::exchange(as_saved_, preferences_), preferences_);
    HudPainter{*ImGui::GetBackgroundDrawList(), frontend_.window.fonts()}.text(
        Vec2{14, 28} * frontend_.window.scale(), "Escape returns to the editor", palette::faint, nullptr, 0);
    if (const std::string& failure = match_->client().failure(); !failure.empty()) throw Error(failure);
    return !escapes && !match_->is_over();
}

} // namespace wd
