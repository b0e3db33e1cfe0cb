#include "editor/ui/panels/rule_tables.hpp"

#include "common/content/paths.hpp"
#include "common/core/error.hpp"
#include "editor/balance/derived.hpp"
#include "editor/ui/shell/dialogs.hpp"

#include <numeric>

namespace wd {
namespace {

constexpr Color own_value = palette::accent;
constexpr Color shared_value{120, 200, 255};

/// Draws values of the rules. It compares them with the rule set's file, to mark and revert what has changed.
class RuleCells {
public:
    RuleCells(UiContext& ui, const TableFocus& focus, const ValueMenu& value_menu)
        : ui_(ui), focus_(focus), value_menu_(value_menu),
          saved_(ui.document.saved_rules() != nullptr ? std::optional(*ui.document.saved_rules()) : std::nullopt) {}

    /// `field` is of that team's rules, or for the neutral team of both teams'.
    void draw(Team team, const std::string& shared_path, const FieldRef& field, bool in_form) {
        const std::string path = path_for(team, shared_path);
        const ScopedId id(path);
        const FieldStyle style{.mark = mark_of(team, path, field), .show_unit = in_form};
        const auto change = [&](const std::string& value) {
            ui_.document.preview([&](Draft& draft) { set_rule(draft, path, value, focus_.scope); });
        };
        if (in_form && team == Team::neutral) form_label(title_of_key(field.info->key));
        if (in_form && team != Team::neutral) form_label(fmt::format("    Team {}", number_of(team)), color_of(team));
        edit_field(ui_, field, change, style);
        if (style.mark)
            ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                                rgba(*style.mark, 0.6F), ui_.px(4));
        const bool can_differ = team == Team::neutral && !has_one_value_for_all(path);
        if ((!style.mark && !is_number(field) && !can_differ) || !ImGui::BeginPopupContextItem("revert")) return;
        if (is_number(field)) value_menu_(path);
        if (style.mark && ImGui::MenuItem("Revert"))
            ui_.edit([&](Draft& draft) { revert_rule(draft, path, saved_ ? &*saved_ : nullptr); });
        if (can_differ) offer_own_values(path, field);
        ImGui::EndPopup();
    }

    bool has_own(Team team, const std::string& shared_path) const {
        return find_override(ui_.document.level(), path_for(team, shared_path)) != nullptr;
    }

private:
    void offer_own_values(const std::string& path, const FieldRef& field) {
        ImGui::Separator();
        for (const Team team : playing_teams)
            if (ImGui::MenuItem(fmt::format("Give team {} its own value", number_of(team)).c_str(), nullptr, false,
                                !has_own(team, path)))
                ui_.edit([&](Draft& draft) { set_rule(draft, path_for(team, path), field.text(), RuleScope::level); });
    }

    std::optional<Color> mark_of(Team team, const std::string& path, const FieldRef& field) {
        if (team != Team::neutral)
            return find_override(ui_.document.level(), path) != nullptr ? std::optional(color_of(team)) : std::nullopt;
        if (find_override(ui_.document.level(), path) != nullptr) return own_value;
        const std::vector<std::string_view> parts = split(path, '.');
        bool is_new_row = false;
        if (!saved_) return std::nullopt;
        Rules::each_field(
            [&]<class T>(const FieldInfo& info, const T& rows) {
                if constexpr (RecordList<T>) is_new_row |= info.key == parts[0] && !find_row(rows, parts[1]);
            },
            *saved_);
        return !is_new_row && find_field(*saved_, path).text() != field.text() ? std::optional(shared_value)
                                                                               : std::nullopt;
    }

    UiContext& ui_;
    const TableFocus& focus_;
    const ValueMenu& value_menu_;
    std::optional<Rules> saved_;
};

void draw_id(UiContext& ui, TableFocus& focus, std::string_view table, const FieldRef& field) {
    const std::string id = field.text();
    const auto rename = [=, &ui, &focus](const std::string& name) {
        edit_rows(ui, focus, [=, &ui](Draft& draft) {
            require_row_unused_elsewhere(ui.document, table, id);
            rename_row(draft, table, id, name);
        });
    };
    edit_field(ui, field, rename, {.when_done = true});
    if (!ImGui::BeginPopupContextItem("row")) return;
    if (ImGui::MenuItem("Copy this row")) edit_rows(ui, focus, [=](Draft& draft) { add_row(draft, table, id); });
    if (ImGui::MenuItem("Remove this row"))
        edit_rows(ui, focus, [=, &ui](Draft& draft) {
            require_row_unused_elsewhere(ui.document, table, id);
            remove_row(draft, table, id);
        });
    ImGui::EndPopup();
}

template <Row T> std::vector<std::size_t> sorted_rows(std::vector<T>& rows, const Rules& rules) {
    std::vector<std::size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    const ImGuiTableSortSpecs* const specs = ImGui::TableGetSortSpecs();
    if (specs == nullptr || specs->SpecsCount == 0) return order;
    std::vector<std::pair<float, std::string>> keys;
    for (T& row : rows) {
        const std::vector<FieldRef> fields = plain_fields(row);
        const std::size_t column = specs->Specs[0].ColumnIndex;
        if (column < fields.size())
            keys.emplace_back(parse_number<float>(fields[column].text()).value_or(0), fields[column].text());
        else
            keys.emplace_back(derive(row, rules)[column - fields.size()].value.value_or(-1), "");
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t row) { return keys[row]; });
    if (specs->Specs[0].SortDirection == ImGuiSortDirection_Descending) std::ranges::reverse(order);
    return order;
}

/// A team's row is judged against its opponent. One for both has a figure against each, where they differ.
template <Row T> void draw_derived(const T& row, Team team, const Setup& setup) {
    const auto shown = [](const Derived& figure) { return figure.value ? fmt::format("{:.4g}", *figure.value) : ""; };
    const std::vector<Derived> first = derive(row, setup.rules[team == Team::neutral ? Team::one : opponent(team)]);
    const std::vector<Derived> second = team == Team::neutral ? derive(row, setup.rules[Team::two]) : first;
    for (std::size_t index = 0; index < first.size(); ++index) {
        ImGui::TableNextColumn();
        const bool differs = first[index].value != second[index].value;
        text(shown(first[index]), differs ? color_of(Team::one) : palette::faint);
        if (!differs) continue;
        tooltip("Against a wizard of team 1");
        ImGui::SameLine();
        text(shown(second[index]), color_of(Team::two));
        tooltip("Against a wizard of team 2");
    }
}

/// Below the row itself, for a team that has any value of its own there.
template <Row T> void draw_team_row(RuleCells& cells, std::string_view table, T row, Team team, const Setup& setup) {
    const std::vector<FieldRef> fields = plain_fields(row);
    const auto path_of = [&](const FieldRef& field) { return fmt::format("{}.{}.{}", table, row.id, field.info->key); };
    if (std::ranges::none_of(fields, [&](const FieldRef& field) { return cells.has_own(team, path_of(field)); }))
        return;
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    text(fmt::format("    Team {}", number_of(team)), color_of(team));
    for (const FieldRef& field : std::span(fields).subspan(1)) {
        ImGui::TableNextColumn();
        cells.draw(team, path_of(field), field, false);
    }
    draw_derived(row, team, setup);
}

template <Row T>
void draw_table(UiContext& ui, TableFocus& focus, RuleCells cells, std::string_view table,
                const PerTeam<const std::vector<T>*>& by_team, const Setup& setup) {
    const Rules& rules = setup.rules[Team::one];
    std::vector<T> rows = *by_team[Team::neutral];
    T blank;
    std::vector<std::pair<std::string, std::string>> columns;
    for (const FieldRef& field : plain_fields(blank))
        columns.emplace_back(title_of_key(field.info->key), describe_field(field));
    for (const Derived& figure : derive(blank, rules)) columns.emplace_back(figure.title, figure.help);
    constexpr ImGuiTableFlags flags = ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_Sortable |
                                      ImGuiTableFlags_SortTristate | ImGuiTableFlags_BordersInnerV;
    if (!ImGui::BeginTable("rows", static_cast<int>(columns.size()), flags)) return;
    for (const auto& [title, help] : columns) {
        const float least = title == "Name" ? 110 : 60;
        ImGui::TableSetupColumn(
            title.c_str(), ImGuiTableColumnFlags_WidthFixed,
            std::max(ui.px(title == "Id" ? 76 : least), ImGui::CalcTextSize(title.c_str()).x + ui.px(20)));
    }
    ImGui::TableSetupScrollFreeze(1, 1);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    for (const auto& [title, help] : columns) {
        ImGui::TableNextColumn();
        ImGui::TableHeader(title.c_str());
        tooltip(help);
    }

    const std::vector<std::size_t> order = sorted_rows(rows, rules);
    for (const std::size_t index : order) {
        const ScopedId id(index);
        ImGui::TableNextRow();
        for (const FieldRef& field : plain_fields(rows[index])) {
            ImGui::TableNextColumn();
            if (field.info->key == "id")
                draw_id(ui, focus, table, field);
            else
                cells.draw(Team::neutral, fmt::format("{}.{}.{}", table, rows[index].id, field.info->key), field,
                           false);
            if (!ImGui::IsItemActive()) continue;
            focus = {focus.scope, std::string(table), {}, std::string(field.info->key), true};
            for (auto below = std::ranges::find(order, index); below != order.end(); ++below)
                focus.ids.push_back(rows[*below].id);
        }
        draw_derived(rows[index], Team::neutral, setup);
        for (const Team team : playing_teams) draw_team_row(cells, table, (*by_team[team])[index], team, setup);
    }
    ImGui::TableNextRow();
    ImGui::TableNextColumn();
    if (ImGui::Button("Add a row", {-1, 0})) edit_rows(ui, focus, [=](Draft& draft) { add_row(draft, table, ""); });
    tooltip("To copy or remove a row, right-click its id.");
    ImGui::EndTable();
}

void draw_blocks(UiContext& ui, RuleCells cells, PerTeam<Rules> rules) {
    const int columns = std::max(1, static_cast<int>(ImGui::GetContentRegionAvail().x / ui.px(270)));
    if (!ImGui::BeginTable("blocks", columns,
                           ImGuiTableFlags_ScrollY | ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV))
        return;
    Rules::each_field(
        [&]<class T>(const FieldInfo& info, T& block, T& one, T& two) {
            if constexpr (Record<T>) {
                const ScopedId id(info.key);
                ImGui::TableNextColumn();
                text_in(ui.window.fonts().strong, title_of_key(info.key));
                const PerTeam<std::vector<FieldRef>> fields{
                    {plain_fields(block), plain_fields(one), plain_fields(two)}};
                for (std::size_t index = 0; index < fields[Team::neutral].size(); ++index) {
                    const std::string path = fmt::format("{}.{}", info.key, fields[Team::neutral][index].info->key);
                    for (const Team team : all_teams)
                        if (team == Team::neutral || cells.has_own(team, path))
                            cells.draw(team, path, fields[team][index], true);
                }
                ImGui::Spacing();
            }
        },
        rules[Team::neutral], rules[Team::one], rules[Team::two]);
    ImGui::EndTable();
}

/// Gives the level a copy of its rule set.
void use_own_rules(UiContext& ui, TableFocus& focus) {
    ui.edit([](Draft& draft) { draft.level.rules = unsaved_rules; });
    focus.scope = RuleScope::shared;
    ui.tell("The level has its own rule set now. Saving writes it beside the level.");
}

std::string describe_sharing(const Document& document, const std::vector<Path>& others) {
    Names names;
    for (const Path& file : others) names.push_back(printable(short_name(file)));
    const std::string& rules = document.level().rules;
    if (has_ending(rules, ".json"))
        return fmt::format("Saving rewrites {}{}", printable(rules),
                           names.empty() ? "." : ", also used by " + joined(names, ", "));
    return fmt::format("Saving changes the shipped set {} for all its levels: {}", quote(rules), joined(names, ", "));
}

} // namespace

void edit_rows(UiContext& ui, TableFocus& focus, const Edit& change, std::string_view cause) {
    if (focus.scope == RuleScope::shared || ui.document.level().rules == unsaved_rules) {
        ui.edit(change, cause);
        return;
    }
    const auto go_on = [&ui, &focus, change, kept_cause = std::string(cause)] {
        focus.scope = RuleScope::shared;
        ui.edit(change, kept_cause);
    };
    const auto copy_first = [&ui, &focus, go_on] {
        use_own_rules(ui, focus);
        go_on();
    };
    ask(ui, "Rows belong to the rule set", describe_sharing(ui.document, levels_sharing_rules(ui.document)),
        {{"Give this level a copy", copy_first}, {"Change the shared set", go_on}, {"Cancel", {}}});
}

void RuleTables::draw_scope() {
    const Document& document = ui_.document;
    const std::string& name = document.level().rules;
    ImGui::AlignTextToFramePadding();
    text("Edits go to", palette::faint);
    ImGui::SameLine();
    if (ImGui::RadioButton("this level alone", focus.scope == RuleScope::level)) focus.scope = RuleScope::level;
    ImGui::SameLine();
    if (ImGui::RadioButton("the rule set", focus.scope == RuleScope::shared)) focus.scope = RuleScope::shared;
    ImGui::SameLine(0, ui_.px(14));
    if (focus.scope == RuleScope::level) {
        shared_for_.clear();
        text("Right-click to sweep, tune, revert, or split by team.", palette::faint);
        return;
    }
    if (name == unsaved_rules || has_ending(document.file(), pack_ending)) {
        text("This level has the rule set to itself.", palette::faint);
        return;
    }
    if (const std::string key = document.file().native() + name; key != shared_for_) {
        shared_for_ = key;
        shared_with_ = levels_sharing_rules(document);
    }
    if (ImGui::Button("Use a copy instead")) use_own_rules(ui_, focus);
    ImGui::SameLine();
    const std::string warning = describe_sharing(document, shared_with_);
    text(warning, shared_value);
    tooltip(warning);
}

void RuleTables::draw_tabs() {
    // An edit replaces the document's content, so this holds on to what is being drawn.
    const SharedContent content = ui_.document.content();
    focus.is_typing = false;
    Rules::each_field(
        [&]<class T>(const FieldInfo& info, const T& rows, const T& one, const T& two) {
            if constexpr (RecordList<T>) {
                if (!ImGui::BeginTabItem(title_of_key(info.key).c_str())) return;
                if (focus.name != info.key) focus = {focus.scope, std::string(info.key)};
                draw_scope();
                ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ui_.px(6), ui_.px(2)});
                ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {ui_.px(3), ui_.px(1)});
                draw_table(ui_, focus, {ui_, focus, value_menu_}, info.key, PerTeam<const T*>{{&rows, &one, &two}},
                           content->setup);
                ImGui::PopStyleVar(2);
                ImGui::EndTabItem();
            }
        },
        content->shared(), content->rules(Team::one), content->rules(Team::two));
    if (!ImGui::BeginTabItem("Wizard")) return;
    draw_scope();
    draw_blocks(ui_, {ui_, focus, value_menu_}, content->setup.rules);
    ImGui::EndTabItem();
}

} // namespace wd
