#include "common/core/text.hpp"
#include "common/gfx/widgets.hpp"
#include "editor/plots/charts.hpp"
#include "editor/ui/lab/lab_panels.hpp"
#include "editor/ui/lab/lab_widgets.hpp"
#include "editor/ui/shell/fields.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

constexpr FieldInfo fights_info{"fights", {"", 10, 20'000}, Presence::always, "How many fights a batch has."};
constexpr FieldInfo seed_info{"seed", {"", 0, 2e9}, Presence::always, "The same seed gives the same fights."};
constexpr FieldInfo size_info{
    "team_size", {"", 1, max_team_size}, Presence::always, "For the lab and the preview. The level keeps its own."};

void choose_spells(UiContext& ui, Lab& lab, Team team) {
    const Content& content = *ui.document.content();
    Names& barred = lab.matchup.barred[team];
    const auto is_allowed = [&](std::size_t spell) {
        return std::ranges::count(barred, content.shared().spells[spell].id) == 0;
    };
    const auto allowed = std::ranges::count_if(content.loadout[team], is_allowed);
    ImGui::SetNextItemWidth(-1);
    if (!ImGui::BeginCombo("##spells", fmt::format("{} of {} spells", allowed, content.loadout[team].size()).c_str(),
                           ImGuiComboFlags_HeightLarge))
        return;
    for (const std::size_t index : content.loadout[team]) {
        const ScopedId id(index);
        const Spell& spell = content.shared().spells[index];
        bool ticked = is_allowed(index);
        ImGui::BeginDisabled(ticked && allowed == 1);
        if (ImGui::Checkbox("##allowed", &ticked) && std::erase(barred, spell.id) == 0) barred.push_back(spell.id);
        ImGui::EndDisabled();
        ImGui::SameLine();
        text(printable(title_of(spell)));
    }
    ImGui::EndCombo();
}

void draw_teams(UiContext& ui, Lab& lab) {
    if (!ImGui::BeginTable("teams", 2, ImGuiTableFlags_SizingStretchSame)) return;
    for (const Team team : playing_teams) {
        const ScopedId id(number_of(team));
        BotKind& bots = team == Team::one ? lab.batch.team_one : lab.batch.team_two;
        ImGui::TableNextColumn();
        ImGui::AlignTextToFramePadding();
        text(fmt::format("Team {}", number_of(team)), color_of(team));
        ImGui::SetNextItemWidth(-1);
        word_combo("##skill", bots.skill);
        ImGui::SetNextItemWidth(-1);
        word_combo("##style", bots.style);
        choose_spells(ui, lab, team);
    }
    ImGui::EndTable();
}

void draw_choices(UiContext& ui, Lab& lab) {
    draw_teams(ui, lab);
    const auto whole_row = [&](const FieldInfo& info, int value, const std::function<void(int)>& set) {
        const FieldRef field = refer_to(info, value);
        field_row(ui, field, [&](const std::string& typed) {
            field.assign(typed);
            set(value);
        });
    };
    const int own_size = ui.document.level().team_size;
    whole_row(size_info, lab.matchup.team_size > 0 ? lab.matchup.team_size : own_size,
              [&](int size) { lab.matchup.team_size = size == own_size ? 0 : size; });
    whole_row(fights_info, lab.sized_batch().fights, [&](int fights) { lab.batch.fights = fights; });
    whole_row(seed_info, static_cast<int>(lab.batch.seed), [&](int seed) {
        lab.batch.seed = seed;
        lab.baseline.reset(); // Its fights would no longer pair with the new ones.
    });
}

void draw_usage(Lab& lab, const std::string& title, Color color, Tally::List list, std::size_t index) {
    const Tally& total = lab.live.results().total;
    const Usage& usage = (total.*list)[index];
    const auto watch = [&](std::int64_t Usage::* count) {
        lab.watch_best([&](const Tally& fight) { return static_cast<double>((fight.*list)[index].*count); });
    };
    ImGui::TableNextColumn();
    text(printable(title), color);
    ImGui::TableNextColumn();
    if (link(fmt::format("{:.1f}", total.share(usage.uses)), palette::text,
             "Casts, shots or attacks in a fight. Click to watch one with many."))
        watch(&Usage::uses);
    ImGui::TableNextColumn();
    if (usage.landed > 0 && link(fmt::format("{:.0f}%", 100 * Tally::ratio(usage.landed, usage.uses)), palette::text,
                                 "How many of them hit something. Click to watch a fight with many hits."))
        watch(&Usage::landed);
    ImGui::TableNextColumn();
    if (usage.damage_hundredths == 0) return;
    const auto share = static_cast<float>(Tally::ratio(usage.damage_hundredths, total.damage_hundredths));
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    ImGui::GetWindowDrawList()->AddRectFilled(
        im(corner), im(corner + Vec2{ImGui::GetContentRegionAvail().x * share, ImGui::GetFontSize()}),
        rgba(color, 0.45F));
    if (link(fmt::format("{:.1f}%", 100 * share), palette::text,
             "Its share of all damage. Click to watch a fight where it did much."))
        watch(&Usage::damage_hundredths);
}

void draw_usages(UiContext& ui, Lab& lab, const Content& content) {
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui.px(3), ui.px(1)});
    if (ImGui::BeginTable("usage", 4, ImGuiTableFlags_ScrollY)) {
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch);
        for (const char* const title : {"Casts", "Hit", "Damage"})
            ImGui::TableSetupColumn(title, ImGuiTableColumnFlags_WidthFixed,
                                    std::max(ui.px(36), ImGui::CalcTextSize(title).x));
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableHeadersRow();
        for (std::size_t index = 0; index < content.shared().spells.size(); ++index) {
            const Spell& spell = content.shared().spells[index];
            draw_usage(lab, title_of(spell), brightened(spell.color), &Tally::spells, index);
        }
        for (std::uint32_t index = 0; index < content.level().turrets.size(); ++index)
            draw_usage(lab, label_of(content.level(), {kind_of<Turret>, index}),
                       color_of(content.level().turrets[index].team), &Tally::turrets, index);
        for (const std::size_t row : minions_in_play(content))
            draw_usage(lab, title_of(content.shared().minions[row]), palette::text, &Tally::minions, row);
        for (const std::size_t row : monsters_in_play(content))
            draw_usage(lab, title_of(content.shared().monsters[row]), color_of(Team::neutral), &Tally::monsters, row);
        ImGui::EndTable();
    }
    ImGui::PopStyleVar();
}

void draw_lengths(Lab& lab, const Tally& total) {
    const Histogram histogram = length_histogram(total);
    if (const auto bar = draw_chart(length_chart(histogram), "Click to watch one."))
        lab.watch_next([&](const Tally& fight) {
            return static_cast<std::size_t>(fight.median_seconds() / histogram.step_seconds) == *bar;
        });
}

void choose_heat(Lab& lab) {
    constexpr std::array<std::string_view, 4> maps{"No heat map", words_of(HeatLayer{})[0], words_of(HeatLayer{})[1],
                                                   words_of(HeatLayer{})[2]};
    auto map = static_cast<std::uint8_t>(lab.heat ? static_cast<int>(*lab.heat) + 1 : 0);
    ImGui::SetNextItemWidth(-1);
    if (word_combo("##heat", map, maps)) lab.heat = map == 0 ? std::nullopt : std::optional(all_heat_layers[map - 1U]);
    if (!lab.heat) return;
    constexpr std::array<std::string_view, 3> teams{"Both teams", "Team 1", "Team 2"};
    auto team = static_cast<std::uint8_t>(lab.heat_team);
    ImGui::SetNextItemWidth(-1);
    if (word_combo("##whose", team, teams)) lab.heat_team = static_cast<Team>(team);
}

} // namespace

void draw_fights(UiContext& ui, Lab& lab) {
    const float width = ImGui::GetContentRegionAvail().x;
    column("choices", std::min(ui.px(280), width * 0.36F), [&] { draw_choices(ui, lab); });
    const LiveResults& results = lab.live.results();
    if (results.fights.empty() || !lab.content()) return;
    if (lab.is_stale()) {
        column("stale", 0, [] {
            wrapped_text("The figures are stale, from before your edits. F6 lets the bots fight again.",
                         palette::danger);
        });
        return;
    }
    column("usage", std::min(ui.px(340), width * 0.35F), [&] { draw_usages(ui, lab, *results.content); });
    column("lengths", 0, [&] {
        choose_heat(lab);
        draw_lengths(lab, results.total);
    });
}

} // namespace wd
