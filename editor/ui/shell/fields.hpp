#pragma once

#include "common/gfx/widgets.hpp"
#include "editor/document/history_label.hpp"
#include "editor/ui/shell/ui_context.hpp"

// Widgets for any field of any record, made from its entry in the field list.
namespace wd {

/// Gets the new value as text, on every key and every step of a drag. It may throw an Error to refuse it.
using OnChange = std::function<void(const std::string&)>;

/// Draws the items that the context menu of a number has besides its own. It gets the number's path.
using ValueMenu = std::function<void(const std::string& path)>;

struct FieldStyle {
    bool mixed = false;             ///< The selected objects differ.
    std::string hint;               ///< Shown while it is empty.
    std::optional<Color> mark;      ///< A changed value.
    const Names* choices = nullptr; ///< For a text that is one of these.
    bool show_unit = true;
    float lines = 1;
    bool when_done = false; ///< A text reports only once the typing ends, so `on_change` must own what it uses.
};

bool is_number(const FieldRef& field);

/// Fills the width that is left. A number can be typed or dragged.
void edit_field(UiContext& ui, const FieldRef& field, const OnChange& on_change, const FieldStyle& style = {});

/// The same after a label, as one row of a form.
void field_row(UiContext& ui, const FieldRef& field, const OnChange& on_change, const FieldStyle& style = {});

/// A row for a value that is no part of the document.
void option_row(UiContext& ui, const FieldRef& field);

/// Starts a row of a form.
void form_label(std::string_view label, Color color = palette::faint);

/// The help line, with the range and the unit.
std::string describe_field(const FieldRef& field);

/// An icon that stays lit while `lit`.
bool icon_button(const char* icon, std::string_view help, bool lit = false);

} // namespace wd
