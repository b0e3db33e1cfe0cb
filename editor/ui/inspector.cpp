#include "common/content/paths.hpp"
#include "editor/document/edits.hpp"
#include "editor/ui/dialogs.hpp"
#include "editor/ui/fields.hpp"
#include "editor/ui/lab_widgets.hpp"
#include "editor/ui/panels.hpp"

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

/// What a turret has while it has no value of its own.
std::string inherited(const Editor& editor, std::string_view key) {
    const ObjectRef first = editor.document.selection().front();
    if (first.kind != ObjectKind::turret) return "";
    const Turret& turret = editor.document.level().turrets[first.index];
    TurretType type = stats_of({turret.type, turret.team}, editor.document.setup()).value_or(TurretType{});
    for (const FieldRef& field : plain_fields(type))
        if (field.info->key == key && key != "name") return field.text();
    return "";
}

/// A context menu for the field just before.
void offer_to_lab(Editor& editor, ObjectRef object, std::string_view key) {
    const ScopedId id(key);
    if (!ImGui::BeginPopupContextItem("lab")) return;
    std::string path;
    each_list(
        [&](ObjectKind kind, std::string_view list, const auto&) {
            if (kind == object.kind) path = fmt::format("level.{}.{}.{}", list, object.index, key);
        },
        editor.document.level());
    draw_lab_items(editor, path);
    ImGui::EndPopup();
}

void draw_selection(Editor& editor) {
    const Selection& selection = editor.document.selection();
    const Level& level = editor.document.level();
    text_in(editor.window.fonts().strong,
            selection.size() == 1 ? label_of(level, selection.front()) : fmt::format("{} objects", selection.size()));

    const Rules& rules = editor.document.pack().rules;
    const Names types = selection.front().kind == ObjectKind::camp ? ids_of(rules.monsters) : ids_of(rules.turrets);
    const CommonFields common(level, selection);
    for (const auto& [field, mixed] : common.entries) {
        const std::string_view key = field.info->key;
        const auto change = [&](const std::string& value) {
            editor.document.preview(fmt::format("Set {}", key), [&](Draft& draft) { set_field(draft, key, value); });
        };
        field_row(editor, field, change,
                  {.mixed = mixed, .hint = inherited(editor, key), .choices = key == "type" ? &types : nullptr});
        if (selection.size() == 1 && is_number(field)) offer_to_lab(editor, selection.front(), key);
    }
    if (selection.size() == 1 && selection.front().kind == ObjectKind::lane) {
        wrapped_text("Team 1 sets out from the blue end. Drag the handles to shape the lane.", palette::faint);
        if (ImGui::Button("Swap its ends"))
            editor.edit("Swap a lane's ends", [](Draft& draft) {
                std::ranges::reverse(draft.level.lanes[draft.selection.front().index].points);
            });
    }
}

void draw_rule_set(Editor& editor) {
    form_label("Rules");
    if (!ImGui::BeginCombo("##rules", editor.document.level().rules.c_str())) return;
    for (const std::string& name : shipped_rule_sets()) {
        const ScopedId id(name);
        if (plain_selectable(name, name == editor.document.level().rules))
            editor.attempt([&] { editor.document.use_rules(name); });
    }
    if (ImGui::Selectable("From a file...")) choose_rules_file(editor);
    ImGui::EndCombo();
}

void draw_notes(Editor& editor) {
    form_label("Notes");
    const bool pressed = ImGui::Button("Edit...", {-1, 0});
    if (const std::string& notes = editor.document.level().notes; !notes.empty())
        wrapped_text(notes.substr(0, 2000), palette::faint);
    if (!pressed) return;
    editor.dialog = {"Notes", 760,
                     [](Editor& live) {
                         Level shown = settings_of(live.document.level());
                         const auto change = [&](const std::string& value) {
                             live.document.preview("Edit the notes", [&](Draft& draft) {
                                 set_rule(draft, "level.notes", value, Scope::level);
                             });
                         };
                         edit_field(live, find_field(shown, "notes"), change, {.lines = 14});
                         // The first Escape is the text's.
                         return accent_button("Done") ||
                                (live.window.input().pressed(GLFW_KEY_ESCAPE) && !ImGui::GetIO().WantTextInput);
                     },
                     false};
}

void choose_anchor(Editor& editor) {
    const bool is_mirrored = editor.document.level().symmetry != Symmetry::none;
    const std::array<std::string_view, 2> anchors{is_mirrored ? "each side's edge" : "top left", "the middle"};
    auto anchor = static_cast<std::uint8_t>(editor.resize_anchor);
    form_label("Resize from");
    if (word_combo("##anchor", anchor, anchors)) editor.resize_anchor = static_cast<ResizeAnchor>(anchor);
    tooltip("What objects keep their distance from when the width or the height changes. Twins stay twins.");
}

void draw_level(Editor& editor) {
    text_in(editor.window.fonts().strong, "Level");
    Level shown = settings_of(editor.document.level());
    for (const FieldRef& field : plain_fields(shown)) {
        const std::string_view key = field.info->key;
        const bool is_size = key == "width" || key == "height";
        const auto change = [&](const std::string& value) {
            editor.document.preview(fmt::format("Set the level's {}", key), [&](Draft& draft) {
                if (is_size) {
                    Level sized = settings_of(draft.level);
                    find_field(sized, key).assign(value);
                    editor.resizer.resize(draft.level, sized.bounds().size(), editor.resize_anchor);
                }
                set_rule(draft, fmt::format("level.{}", key), value, Scope::level);
            });
            if (is_size) editor.to_frame = editor.document.level().bounds();
        };
        if (key == "rules")
            draw_rule_set(editor);
        else if (key != "notes")
            field_row(editor, field, change);
        if (key == "height") choose_anchor(editor);
    }
    draw_notes(editor);
    if (shown.set.empty()) return;
    ImGui::Spacing();
    text_in(editor.window.fonts().strong, "This level's own values");
    for (const Override& change : shown.set) {
        const ScopedId id(change.path);
        if (ImGui::SmallButton("Revert"))
            editor.edit("Revert " + change.path, [&](Draft& draft) { revert_rule(draft, change.path, nullptr); });
        ImGui::SameLine();
        wrapped_text(fmt::format("{} = {}", printable(change.path), printable(change.value)), palette::accent);
    }
}

} // namespace

void draw_inspector(Editor& editor) {
    if (editor.tool != Tool::select) {
        const ScopedId id("tool");
        draw_tool_options(editor);
        if (editor.tool == Tool::cast) return;
        ImGui::Separator();
    }
    const ScopedId id(editor.document.selection().empty() ? "level" : "selection");
    if (editor.document.selection().empty())
        draw_level(editor);
    else
        draw_selection(editor);
}

} // namespace wd
