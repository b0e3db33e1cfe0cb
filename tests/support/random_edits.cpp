#include "tests/support/random_edits.hpp"

#include "editor/document/edits.hpp"
#include "editor/document/picking.hpp"
#include "editor/document/planting.hpp"
#include "editor/document/rule_edits.hpp"

namespace wd {

void random_command(Document& document, Random& random) {
    const Vec2 at = random.point_in(document.level().bounds());
    const int command = random.below(18);
    if (command < 3)
        document.select(objects_in(document.level(), document.setup(), Rect::around(at, random.between(0, 700))));
    const auto axis = static_cast<Axis>(random.below(2));
    const std::array<Edit, 15> edits{
        [&](Draft& draft) { move_selection(draft, random.point_in(Rect::around({}, 99))); },
        [&](Draft& draft) {
            add_objects(draft, {.trees = trees_along(at, at + 200.F, {}), .lanes = {{{at, at * 0.5F}}}});
        },
        [&](Draft& draft) {
            add_objects(draft, extract(draft.level, count_objects(draft.level) < 2000 ? draft.selection : Selection{}),
                        {9, 9});
        },
        erase_selection,
        turn_selection,
        [&](Draft& draft) { flip_selection(draft, axis); },
        [&](Draft& draft) { align_selection(draft, axis, static_cast<Alignment>(random.below(3))); },
        [&](Draft& draft) { distribute_selection(draft, axis); },
        [&](Draft& draft) { set_field(draft, "team", std::to_string(random.below(3))); },
        [&](Draft& draft) { set_field(draft, "locked", random.chance(0.1F) ? "true" : "false"); },
        [&](Draft& draft) { draft.level.symmetry = static_cast<Symmetry>(random.below(4)); },
        [&](Draft& draft) {
            set_rule(draft, "spells.red.radius", format_number(at.x), static_cast<RuleScope>(random.below(2)));
        },
        [&](Draft& draft) { add_row(draft, "turrets", "guard"); },
        [&](Draft& draft) {
            if (draft.scenario.dummies.size() < max_dummies) add_actor(draft.scenario, ActorKind::dummy, Team::two, at);
        },
        [&](Draft& draft) { remove_actor(draft.scenario, "dummy" + std::to_string(1 + random.below(4))); }};
    if (command >= 3) document.apply(edits[command - 3]);
    if (random.chance(0.05F)) document.undo();
}

} // namespace wd
