#pragma once

#include "editor/document/rule_edits.hpp"
#include "editor/ui/shell/fields.hpp"

namespace wd {

/// Where the next edit, import or paste of the rules goes.
struct TableFocus {
    RuleScope scope = RuleScope::level;
    std::string name = "spells"; ///< Of the table that was on show last.

    // Its cell that was used last.
    Names ids; ///< Of that cell's row, and those below it.
    std::string key;
    bool is_typing = false;
};

/// The rule set's tables and values, and a line that says where an edit goes.
class RuleTables {
public:
    RuleTables(UiContext& ui, ValueMenu value_menu) : ui_(ui), value_menu_(std::move(value_menu)) {}

    /// Adds its tabs to the tab bar that is open.
    void draw_tabs();

    TableFocus focus;

private:
    void draw_scope();

    UiContext& ui_;
    ValueMenu value_menu_;
    std::string shared_for_; ///< The file and the rule set that `shared_with_` was worked out for.
    std::vector<Path> shared_with_;
};

/// Rows are the rule set's, so changing them asks first while edits go to the level alone.
void edit_rows(UiContext& ui, TableFocus& focus, const Edit& change, std::string_view cause = {});

} // namespace wd
