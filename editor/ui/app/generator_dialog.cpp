#include "editor/document/generator.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/shell/fields.hpp"

namespace wd {

void show_generator(Editor& editor) {
    editor.dialog = {"Generate an arena", 420, [recipe = Recipe{}, error = std::string()](Editor& live) mutable {
                         for (const FieldRef& field : plain_fields(recipe)) option_row(live, field);
                         wrapped_text(error.empty() ? "It replaces the level's objects, as one step that can be undone."
                                                    : error,
                                      error.empty() ? palette::faint : palette::danger);
                         const bool generate = default_button(live, "Generate");
                         ImGui::SameLine();
                         if (ImGui::Button("Another seed")) recipe.seed = Random(recipe.seed).below(100'000);
                         ImGui::SameLine();
                         if (ImGui::Button("Cancel")) return true;
                         const auto replace = [&](Draft& draft) {
                             Level level = generate_level(recipe, draft.setup.shared());
                             level.rules = draft.level.rules;
                             level.set = draft.level.set;
                             level.notes = draft.level.notes;
                             draft.level = std::move(level);
                             draft.selection.clear();
                             draft.mirrored = false;
                         };
                         if (!generate) return false;
                         const bool worked = live.attempt([&] { live.document.apply("Generate an arena", replace); });
                         error = live.notice;
                         live.to_frame = live.document.level().bounds();
                         return worked;
                     }};
}

} // namespace wd
