#include "game/client/menu.hpp"

#include "common/core/error.hpp"
#include "common/gfx/widgets.hpp"

#include <imgui_stdlib.h>

namespace wd {

Menu::Menu() : levels_(files_in(shipped_levels_folder(), level_ending)) {
    for (const std::string_view ending : {level_ending, pack_ending})
        std::ranges::copy(files_in(user_levels_folder(), ending), std::back_inserter(levels_));
}

void Menu::draw_backdrop(Window& window, Renderer& renderer, const std::string& level) {
    if (level != backdrop_level_) {
        backdrop_level_ = level;
        backdrop_.reset();
        try {
            backdrop_.emplace(playable_content(load_pack(find_level(level)), level), 1, BotKind{}, BotKind{},
                              Opening::at_once);
            focus_ = backdrop_->world().wizards.front().at;
        } catch (const Error& error) {
            message = error.what();
        }
    }
    if (!backdrop_) return;
    const float seconds = std::min(window.seconds_passed(), 0.1F);
    for (tick_share_ += seconds * ticks_per_second; tick_share_ >= 1; --tick_share_) {
        backdrop_->advance();
        effects_.add(backdrop_->world().events, backdrop_->content());
    }
    effects_.advance(seconds);
    const World& world = backdrop_->world();
    if (world.match.phase == Phase::match_over) backdrop_level_.clear();

    focus_ += (world.wizards.front().at - focus_) * (1 - std::exp(-1.5F * seconds));
    Camera camera{{{0, 0}, window.size()}};
    camera.frame(Rect::around(focus_ - Vec2{120, 0}, Vec2{600, 340}));
    observe(world, backdrop_->content(), Team::neutral, view_);
    renderer.draw({.content = backdrop_->content(),
                   .view = view_,
                   .fallen = world.fallen,
                   .effects = &effects_,
                   .time = static_cast<float>(window.time())},
                  camera);
}

void Menu::choose_level(Choices& choices) const {
    if (!ImGui::BeginCombo("Level", short_name(choices.level).c_str())) return;
    for (const Path& file : levels_) {
        const ScopedId id(file.native());
        if (plain_selectable(short_name(file), file == choices.level)) choices.level = file.string();
    }
    ImGui::EndCombo();
}

std::optional<Way> Menu::frame(Window& window, Renderer& renderer, Choices& choices) {
    if (!window.input().dropped_files.empty()) choices.level = window.input().dropped_files.front();
    draw_backdrop(window, renderer, choices.level);

    const float scale = window.scale();
    ImGui::SetNextWindowPos({48 * scale, window.size().y / 2}, ImGuiCond_Always, {0, 0.5F});
    ImGui::SetNextWindowSize({400 * scale, 0});
    ImGui::SetNextWindowBgAlpha(0.9F);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {24 * scale, 20 * scale});
    ImGui::Begin("menu", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    text_in(window.fonts().display, "Wizard Duel", palette::accent);

    std::optional<Way> way;
    const ImVec2 wide{-1, 36 * scale};
    ImGui::PushItemWidth(-90 * scale);
    choose_level(choices);
    word_combo("Bots", choices.bots.skill);
    word_combo("Style", choices.bots.style);
    word_combo("Controls", choices.player.scheme);
    if (accent_button("Play against bots", wide)) way = Way::solo;

    ImGui::Dummy({0, 10 * scale});
    ImGui::InputText("Name", &choices.player.credentials.name);
    ImGui::InputTextWithHint("Password", "none", &choices.player.credentials.password, ImGuiInputTextFlags_Password);
    if (ImGui::Button("Host this level", wide)) way = Way::host;
    if (ImGui::InputTextWithHint("Address", "host or host:port", &choices.address,
                                 ImGuiInputTextFlags_EnterReturnsTrue))
        way = Way::join;
    if (ImGui::Button("Join", wide)) way = Way::join;
    ImGui::PopItemWidth();
    if (!message.empty()) wrapped_text(message, palette::danger);
    ImGui::End();
    return way;
}

} // namespace wd
