#include "editor/document/change.hpp"

#include "editor/document/objects.hpp"

namespace wd {
namespace {

void copy_settings(const Level& from, Level& to) {
    Level::each_field(
        []<class T>(const FieldInfo&, const T& source, T& target) {
            if constexpr (!RecordList<T>) target = source;
        },
        from, to);
}

} // namespace

Level settings_of(const Level& level) {
    Level settings;
    copy_settings(level, settings);
    return settings;
}

Change::Change(const Pack& from, const Pack& to) {
    each_list(
        [&]<class T>(ObjectKind, std::string_view, const std::vector<T>& before, const std::vector<T>& after) {
            std::get<ListChange<T>>(lists_) = ListChange<T>::between(before, after);
        },
        from.level, to.level);
    if (Sides<Level> sides{settings_of(from.level), settings_of(to.level)}; sides.before != sides.after)
        settings_ = std::move(sides);
    if (from.rules != to.rules) rules_ = {from.rules, to.rules};
}

bool Change::empty() const {
    return !settings_ && !rules_ && std::apply([](const auto&... lists) { return (lists.empty() && ...); }, lists_);
}

void Change::apply(Pack& pack, bool forward) const {
    each_list([&]<class T>(ObjectKind, std::string_view,
                           std::vector<T>& list) { std::get<ListChange<T>>(lists_).apply(list, forward); },
              pack.level);
    if (settings_) copy_settings(forward ? settings_->after : settings_->before, pack.level);
    if (rules_) pack.rules = forward ? rules_->after : rules_->before;
}

void Change::rename_rules(const std::string& from, const std::string& to) {
    if (!settings_) return;
    for (Level* const side : {&settings_->before, &settings_->after})
        if (side->rules == from) side->rules = to;
}

} // namespace wd
