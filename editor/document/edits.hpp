#pragma once

#include "editor/document/document.hpp"

// What can be done to a level's objects. Each acts on the draft's selection, and leaves locked objects as they are.
namespace wd {

enum class Axis : std::uint8_t { x, y };
enum class Alignment : std::uint8_t { low, centre, high };

/// For a level with the same objects, some of whose values differ. Symmetry adds nothing to it.
Edit replace_level(Level level);

/// Adds a copy of every object of `group`, moved by `offset`, and selects them.
void add_objects(Draft& draft, const Level& group, Vec2 offset = {});

/// The same for a tool, with what else placing them does: a core makes the level a siege.
void place_objects(Draft& draft, const Level& group);

/// The chosen objects as a level of their own: what the clipboard and a stamp hold.
Level extract(const Level& level, const Selection& chosen);

/// The middle of all its objects.
Vec2 centre_of(const Level& group, const Setup& setup);

void erase_selection(Draft& draft);
void move_selection(Draft& draft, Vec2 offset);
void flip_selection(Draft& draft, Axis axis);

/// A quarter turn clockwise about the selection's middle.
void turn_selection(Draft& draft);

void align_selection(Draft& draft, Axis axis, Alignment alignment);

/// Spaces the centres evenly between the two outermost.
void distribute_selection(Draft& draft, Axis axis);

/// For objects that have a width and a height.
void resize_selection(Draft& draft, const Rect& box);

/// For objects that have points.
void edit_selected_paths(Draft& draft, const std::function<void(std::vector<Vec2>&)>& change);

/// Sets the field on each selected object that has it. Throws an Error for a value that the field refuses.
void set_field(Draft& draft, std::string_view key, std::string_view value);

/// Reads a number as people type it, with a decimal point or a comma. Throws an Error for one such as `1,000`.
std::string normalise_typed_number(std::string_view typed);

} // namespace wd
