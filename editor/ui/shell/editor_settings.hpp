#pragma once

#include "common/content/field.hpp"
#include "common/core/platform.hpp"

namespace wd {

#define WD_RECENT_FIELDS(FIELD) FIELD(std::string, path, "", range::path, required, "A level that was opened or saved.")

struct RecentFile {
    WD_RECORD(RecentFile, WD_RECENT_FIELDS)
};

inline constexpr Range pixels_range{"pixels", 50, 20'000};
inline constexpr int most_recent_files = 10;

#define WD_EDITOR_SETTINGS_FIELDS(FIELD) \
    FIELD(float, window_width, 1440, pixels_range, always, "Width of the window, on a desktop at scale 1.") \
    FIELD(float, window_height, 900, pixels_range, always, "Height of the window, on a desktop at scale 1.") \
    FIELD(float, scale, 0, (Range{"x", 0, 4}), always, "Size of the interface; 0 follows the screen.") \
    FIELD(float, left_width, 220, pixels_range, always, "Width of the outliner, at scale 1.") \
    FIELD(float, right_width, 290, pixels_range, always, "Width of the inspector, at scale 1.") \
    FIELD(float, bottom_height, 210, pixels_range, always, "Height of the tables, at scale 1.") \
    FIELD(float, lab_height, 300, pixels_range, always, "Height of the lab's tabs, at scale 1.") \
    FIELD(bool, live_win_rate, true, range::none, always, "Bots fight in the background after each edit.") \
    FIELD(float, grid, 20, range::extent, always, "Spacing of the grid that objects snap to.") \
    FIELD(bool, snap_to_grid, false, range::none, always, "Objects snap to the grid.") \
    FIELD(bool, snap_to_objects, true, range::none, always, "Objects line up with their neighbours.") \
    FIELD(bool, show_ranges, true, range::none, always, "Shows each turret's range.") \
    FIELD(bool, show_walkable, false, range::none, always, "Shows where a wizard cannot walk.") \
    FIELD(bool, show_paths, false, range::none, always, "Shows the paths between spawn zones.") \
    FIELD(int, host_port, 7777, (Range{"", 0, 65535}), always, "The UDP port of an online playtest; 0 picks one.") \
    FIELD(std::string, host_address, "", range::name, always, "The address that it listens on; by default all.") \
    FIELD(std::vector<RecentFile>, recent, {}, (Range{"files", 0, most_recent_files}), always, "Newest first.")

/// What the editor remembers from one run to the next.
struct EditorSettings {
    WD_RECORD(EditorSettings, WD_EDITOR_SETTINGS_FIELDS)

    void remember(const Path& file);
};

/// A damaged file is set aside, with a message on standard error, and the defaults are used.
EditorSettings load_editor_settings();
void save_editor_settings(const EditorSettings& settings);

} // namespace wd
