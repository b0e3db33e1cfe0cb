#pragma once

// Fork Awesome's characters.
namespace wd::icon {

inline constexpr const char* new_file = "\uf016";
inline constexpr const char* open = "\uf07c";
inline constexpr const char* save = "\uf0c7";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* pointer = "\uf245";
inline constexpr const char* brush = "\uf1fc";
inline constexpr const char* eraser = "\uf12d";
inline constexpr const char* dots = "\uf141";
inline constexpr const char* stamp = "\uf24d";
inline constexpr const char* ruler = "\uf07e";
inline constexpr const char* eye = "\uf06e";
inline constexpr const char* hidden = "\uf070";
inline constexpr const char* lock = "\uf023";
inline constexpr const char* unlocked = "\uf13e";
inline constexpr const char* grid = "\uf00a";
inline constexpr const char* magnet = "\uf076";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* pause = "\uf04c";
inline constexpr const char* step = "\uf051";
inline constexpr const char* step_back = "\uf048";
inline constexpr const char* rewind = "\uf049";
inline constexpr const char* gamepad = "\uf11b";
inline constexpr const char* dice = "\uf074";
inline constexpr const char* warning = "\uf071";
inline constexpr const char* error = "\uf057";
inline constexpr const char* check = "\uf00c";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* up = "\uf148";
inline constexpr const char* expanded = "\uf0d7";
inline constexpr const char* collapsed = "\uf0da";
inline constexpr const char* people = "\uf0c0";
inline constexpr const char* pin = "\uf08d";
inline constexpr const char* flame = "\uf06d";
inline constexpr const char* scales = "\uf24e";
inline constexpr const char* remove = "\uf00d";
inline constexpr const char* arrow = "\uf178";
inline constexpr const char* globe = "\uf0ac";
inline constexpr const char* binoculars = "\uf1e5";

} // namespace wd::icon
