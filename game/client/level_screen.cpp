#include "common/content/storage.hpp"
#include "common/core/error.hpp"
#include "game/client/screens.hpp"

#include <list>

namespace wd {
namespace {

constexpr float card_height = 178;

struct Card {
    std::string level; ///< As `--level` takes it.
    std::string title;
    std::string kind;
    std::string notes;
    bool is_read = false;
    bool is_playable = false;
    Texture picture;
};

void read_card(Card& card, Frontend frontend) {
    card.is_read = true;
    try {
        const SharedContent content = playable_content(load_pack(find_level(card.level)), card.level);
        const Level& level = content->level();
        if (!level.name.empty()) card.title = printable(level.name, 24);
        card.kind = level.mode == Mode::siege ? "Siege" : "Duel";
        if (level.team_size > 1) card.kind += fmt::format(", {0} on {0}", level.team_size);
        card.notes = printable(level.notes.substr(0, level.notes.find('\n')), 230);
        const Vec2 room = frontend.window.size();
        frontend.renderer.render_thumbnail(
            *content, Vec2{560, 300} * std::max(1.F, std::min(room.x / 2560, room.y / 1440)), card.picture);
        card.is_playable = true;
    } catch (const Error& error) {
        card.kind = "Cannot be played";
        card.notes = printable(error.what(), 300);
    }
}

class LevelScreen {
public:
    LevelScreen() {
        for (const std::string& name : shipped_levels()) add(name);
        for (const std::string_view ending : {level_ending, pack_ending})
            for (const Path& file : files_in(user_levels_folder(), ending)) add(file.string());
    }

    void operator()(Menus& menus) {
        Preferences& preferences = menus.frontend.preferences;

        if (std::ranges::find(*cards_, preferences.level, &Card::level) == cards_->end()) add(preferences.level);
        if (const auto unread = std::ranges::find(*cards_, false, &Card::is_read); unread != cards_->end())
            menus.before_backdrop = [cards = cards_, unread, frontend = menus.frontend] {
                read_card(*unread, frontend);
            };

        const PlayMode mode = menus.launch.mode;
        Panel panel(menus.frontend, "levels", 900);
        panel.title(mode == PlayMode::solo ? "Choose your ground" : "Choose a level for your room");
        ImGui::BeginChild("cards", {0, 2 * (panel.row_height(card_height) + ImGui::GetStyle().ItemSpacing.y)}, false,
                          ImGuiWindowFlags_NavFlattened);
        for (const Card& card : *cards_)
            if (draw_card(panel, card, card.level == preferences.level)) preferences.level = card.level;
        ImGui::EndChild();
        ImGui::BeginChild("notes", {0, 2 * ImGui::GetTextLineHeight()});
        wrapped_text(std::ranges::find(*cards_, preferences.level, &Card::level)->notes, palette::faint);
        ImGui::EndChild();

        if (mode != PlayMode::join && ImGui::BeginTable("options", 2, ImGuiTableFlags_SizingStretchSame)) {
            ImGui::TableNextColumn();
            panel.stepper("Bots", preferences.skill);
            ImGui::TableNextColumn();
            if (mode == PlayMode::solo)
                panel.stepper("Their style", preferences.style);
            else
                panel.text_field("Password", menus.launch.password, "none", ImGuiInputTextFlags_Password);
            ImGui::EndTable();
        }
        if (panel.main_button(mode == PlayMode::solo ? "Fight" : "Open the room", 0.7F)) {
            menus.launch.level = preferences.level;
            menus.launch.readiness = mode == PlayMode::solo ? Readiness::once : Readiness::not_yet;
            menus.to_launch = true;
        }
        menus.offer_back(panel, 0.3F);
    }

private:
    void add(const std::string& level) {
        Card& card = cards_->emplace_back();
        card.level = level;
        card.title = printable(short_name(level), 24);
    }

    static bool draw_card(Panel& panel, const Card& card, bool chosen) {
        const Panel::HitArea area = panel.hit_area(card.level, 1.F / 3, card_height);
        const HudPainter painter = panel.painter();
        const Rect picture{area.box.low + panel.px(4), area.box.high - Vec2{panel.px(4), panel.px(30)}};
        painter.fill(area.box, chosen ? Color{72, 58, 30} : Color{26, 34, 48}, 1, 3);
        // A squeezed card crops its picture.
        const float crop = std::max(0.F, 0.5F - 0.5F * picture.size().y / panel.px(card_height - 34));
        if (card.is_playable)
            painter.list.AddImage(card.picture.for_imgui(), im(picture.low), im(picture.high), {0, 1 - crop},
                                  {1, crop});
        const float y = area.box.high.y - panel.px(15);
        painter.text({picture.low.x + panel.px(6), y}, card.title, chosen ? palette::accent : palette::text, nullptr,
                     0);
        painter.text({picture.high.x - panel.px(6), y}, card.kind, card.is_playable ? palette::faint : palette::danger,
                     painter.fonts.body, 1);
        if (chosen || area.highlighted)
            painter.list.AddRect(im(area.box.low + 1.F), im(area.box.high - 1.F),
                                 rgba(chosen ? palette::accent : palette::faint), panel.px(3), 0, panel.px(2));
        return area.pressed;
    }

    std::shared_ptr<std::list<Card>> cards_ = std::make_shared<std::list<Card>>();
};

} // namespace

Screen level_screen() { return LevelScreen(); }

} // namespace wd
