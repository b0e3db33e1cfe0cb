#include "editor/ui/panels/inspector.hpp"

#include "common/content/paths.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/rule_edits.hpp"
#include "editor/ui/shell/file_browser.hpp"

#include <fmt/core.h>

namespace wd {
namespace {

/// Which of the selection's fields every object has, and whether they agree.
class CommonFields {
public:
    CommonFields(const Level& level, const Selection& selection) {
        each_list(
            [&]<class T>(ObjectKind kind, std::string_view, const std::vector<T>& list) {
                const auto chosen = std::ranges::equal_range(selection, kind, {}, &ObjectRef::kind);
                if (!chosen.empty()) add_kind(list, {chosen.begin(), chosen.end()});
            },
            level);
    }

    struct Entry {
        FieldRef field;
        bool mixed = false;
    };

    std::vector<Entry> entries;

private:
    template <class T> void add_kind(const std::vector<T>& list, std::span<const ObjectRef> chosen) {
        const bool is_first = copies_.empty();
        const auto first = std::make_shared<T>(list[chosen.front().index]);
        copies_.push_back(first);
        std::vector<Entry> own;
        for (const FieldRef& field : plain_fields(*first)) own.push_back({field});
        for (const ObjectRef object : chosen) {
            auto entry = own.begin();
            T::each_field(
                [&]<class Value>(const FieldInfo&, const Value& a, const Value& b) {
                    if constexpr (Plain<Value>) entry++->mixed |= a != b;
                },
                *first, list[object.index]);
        }
        if (is_first) entries = own;
        std::erase_if(entries, [&](Entry& entry) {
            const auto same = std::ranges::find_if(own, [&](const Entry& other) {
                const FieldInfo& info = *entry.field.info;
                // A camp's type is no turret's.
                return other.field.info->key == info.key && (info.key != "type" || other.field.info == &info);
            });
            if (same != own.end()) entry.mixed |= same->mixed || same->field.text() != entry.field.text();
            return same == own.end();
        });
    }

    std::vector<std::shared_ptr<void>> copies_;
};

void choose_rules_file(UiContext& ui) {
    const Path folder = ui.document.file().empty() ? std::filesystem::current_path() : folder_of(ui.document.file());
    browse(ui, {"Use a rule set", folder, {rules_ending}}, [&ui, folder](const Path& file) {
        ui.attempt([&] { ui.document.use_rules(std::filesystem::proximate(file, folder).generic_string()); });
    });
}

void draw_rule_set(UiContext& ui) {
    form_label("Rules");
    if (!ImGui::BeginCombo("##rules", ui.document.level().rules.c_str())) return;
    for (const std::string& name : shipped_rule_sets()) {
        const ScopedId id(name);
        if (plain_selectable(name, name == ui.document.level().rules)) ui.attempt([&] { ui.document.use_rules(name); });
    }
    if (ImGui::Selectable("From a file...")) choose_rules_file(ui);
    ImGui::EndCombo();
}

void draw_notes(UiContext& ui) {
    form_label("Notes");
    const bool pressed = ImGui::Button("Edit...", {-1, 0});
    if (const std::string& notes = ui.document.level().notes; !notes.empty())
        wrapped_text(notes.substr(0, 2000), palette::faint);
    if (!pressed) return;
    ui.dialog = {"Notes", 760,
                 [&ui] {
                     Level shown = settings_of(ui.document.level());
                     const auto change = [&](const std::string& value) {
                         ui.document.preview(
                             [&](Draft& draft) { set_rule(draft, "level.notes", value, RuleScope::level); });
                     };
                     edit_field(ui, find_field(shown, "notes"), change, {.lines = 14});
                     // The first Escape is the text's.
                     return accent_button("Done") ||
                            (ui.window.input().pressed(GLFW_KEY_ESCAPE) && !ImGui::GetIO().WantTextInput);
                 },
                 false};
}

} // namespace

void Inspector::draw_selection() {
    Document& document = ui_.document;
    const std::size_t count = document.selection().size();
    const ObjectRef first = document.selection().front();
    const KindInfo& kind = info_of(first.kind);
    text_in(ui_.window.fonts().strong,
            count == 1 ? label_of(document.level(), first) : fmt::format("{} objects", count));

    const Names types = types_for(first.kind, document.pack().rules);
    const CommonFields common(document.level(), document.selection());
    for (const auto& [field, mixed] : common.entries) {
        const std::string_view key = field.info->key;
        const auto change = [&](const std::string& value) {
            document.preview([&](Draft& draft) { set_field(draft, key, value); });
        };
        FieldStyle style{.mixed = mixed, .choices = key == "type" ? &types : nullptr};
        with_object(document.level(), first,
                    [&]<class T>(const T& object) { style.hint = Kind<T>::inherited(object, key, document.setup()); });
        field_row(ui_, field, change, style);
        const ScopedId id(key);
        if (count == 1 && is_number(field) && ImGui::BeginPopupContextItem("value")) {
            value_menu_(path_to(first, key));
            ImGui::EndPopup();
        }
    }
    if (count > 1) return;
    if (!kind.note.empty()) wrapped_text(kind.note, palette::faint);
    if (kind.is_directed && ImGui::Button("Swap its ends"))
        ui_.edit([](Draft& draft) {
            edit_selected_paths(draft, [](std::vector<Vec2>& points) { std::ranges::reverse(points); });
        });
}

void Inspector::choose_anchor() {
    const bool is_mirrored = ui_.document.level().symmetry != Symmetry::none;
    const std::array<std::string_view, 2> anchors{is_mirrored ? "each side's edge" : "top left", "the middle"};
    auto anchor = static_cast<std::uint8_t>(resize_anchor_);
    form_label("Resize from");
    if (word_combo("##anchor", anchor, anchors)) resize_anchor_ = static_cast<ResizeAnchor>(anchor);
    tooltip("What objects keep their distance from when the width or the height changes. Twins stay twins.");
}

void Inspector::draw_level() {
    text_in(ui_.window.fonts().strong, "Level");
    Level shown = settings_of(ui_.document.level());
    for (const FieldRef& field : plain_fields(shown)) {
        const std::string_view key = field.info->key;
        const bool is_size = key == "width" || key == "height";
        const auto change = [&](const std::string& value) {
            ui_.document.preview([&](Draft& draft) {
                if (is_size) {
                    Level sized = settings_of(draft.level);
                    find_field(sized, key).assign(value);
                    resizer_.resize(draft.level, sized.bounds().size(), resize_anchor_);
                }
                set_rule(draft, fmt::format("level.{}", key), value, RuleScope::level);
            });
            if (is_size) viewport_.frame_arena();
        };
        if (key == "rules")
            draw_rule_set(ui_);
        else if (key != "notes")
            field_row(ui_, field, change);
        if (key == "height") choose_anchor();
    }
    draw_notes(ui_);
    if (shown.set.empty()) return;
    ImGui::Spacing();
    text_in(ui_.window.fonts().strong, "This level's own values");
    for (const Override& change : shown.set) {
        const ScopedId id(change.path);
        if (ImGui::SmallButton("Revert")) ui_.edit([&](Draft& draft) { revert_rule(draft, change.path, nullptr); });
        ImGui::SameLine();
        wrapped_text(fmt::format("{} = {}", printable(change.path), printable(change.value)), palette::accent);
    }
}

void Inspector::draw() {
    if (!viewport_.tools().is_selecting()) {
        const ScopedId id("tool");
        Tool& tool = viewport_.tools().current();
        text_in(ui_.window.fonts().strong, fmt::format("{} tool", tool.info.name), palette::accent);
        tool.draw_options();
        if (tool.info.edits_scenario) return;
        ImGui::Separator();
    }
    const ScopedId id(ui_.document.selection().empty() ? "level" : "selection");
    if (ui_.document.selection().empty())
        draw_level();
    else
        draw_selection();
}

} // namespace wd
