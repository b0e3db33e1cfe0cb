#include "editor/document/change.hpp"

namespace wd {
namespace {

bool have_same_rows(const Rules& one, const Rules& other) {
    bool same = true;
    Rules::each_field(
        [&]<class T>(const FieldInfo&, const T& a, const T& b) {
            if constexpr (RecordList<T>)
                same = same && std::ranges::equal(a, b, {}, &T::value_type::instance, &T::value_type::instance);
        },
        one, other);
    return same;
}

} // namespace

Change::Change(const Pack& from, const Pack& to, const Scenario& scenario_from, const Scenario& scenario_to) {
    each_list(
        [&]<class T>(ObjectKind, std::string_view, const std::vector<T>& before, const std::vector<T>& after) {
            std::get<ListChange<T>>(objects) = ListChange<T>::between(before, after);
        },
        from.level, to.level);
    if (Sides<Level> sides{settings_of(from.level), settings_of(to.level)}; sides.before != sides.after)
        settings = std::move(sides);
    if (from.rules != to.rules || !have_same_rows(from.rules, to.rules)) rules = {from.rules, to.rules};
    if (scenario_from != scenario_to) scenario = {scenario_from, scenario_to};
}

bool Change::affects_pack() const {
    return settings || rules || std::apply([](const auto&... lists) { return (!lists.empty() || ...); }, objects);
}

bool Change::may_add_items() const {
    return rules || std::apply([](const auto&... lists) { return (!lists.added.empty() || ...); }, objects);
}

void Change::apply(Pack& pack, Scenario& its_scenario, Direction direction) const {
    each_list([&]<class T>(ObjectKind, std::string_view,
                           std::vector<T>& list) { std::get<ListChange<T>>(objects).apply(list, direction); },
              pack.level);
    if (settings) copy_settings(settings->towards(direction), pack.level);
    if (rules) pack.rules = rules->towards(direction);
    if (scenario) its_scenario = scenario->towards(direction);
}

void Change::rename_rules(const std::string& from, const std::string& to) {
    if (!settings) return;
    for (Level* const side : {&settings->before, &settings->after})
        if (side->rules == from) side->rules = to;
}

} // namespace wd
