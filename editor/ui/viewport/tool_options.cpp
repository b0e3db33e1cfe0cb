#include "editor/ui/shell/fields.hpp"
#include "editor/ui/app/files.hpp"
#include "editor/ui/panels/panels.hpp"
#include "editor/ui/viewport/tools.hpp"

namespace wd {
namespace {

constexpr FieldInfo radius_info{"radius", {"units", 10, 2000}, Presence::always, "How wide the stroke is."};
constexpr FieldInfo spacing_info{"spacing", {"units", 10, 2000}, Presence::always, "The least distance between trees."};
constexpr FieldInfo density_info{
    "density", {"share", 0.01, 1}, Presence::always, "1 is as thick as the spacing allows."};
constexpr FieldInfo variety_info{"variety", {}, Presence::always, "How new trees look."};
constexpr FieldInfo soil_info{"soil", {}, Presence::always, "What the brush paints."};
constexpr FieldInfo ornament_info{"ornament", {}, Presence::always, "What is placed."};
constexpr FieldInfo side_info{"team", {}, Presence::always, "By its place, the left or upper half is team 1's."};
constexpr FieldInfo type_info{"type", range::id, Presence::always, "A row of the rule set's table."};
constexpr FieldInfo zoom_info{"zoom", range::zoom, Presence::always, "The player's zoom."};

void choose_type(Editor& editor, std::string& chosen, const Names& types) {
    if (!types.empty() && std::ranges::find(types, chosen) == types.end()) chosen = types.front();
    field_row(editor, refer_to(type_info, chosen), [&](const std::string& value) { chosen = value; },
              {.choices = &types});
}

void choose_stamp(Editor& editor) {
    form_label("Stamp");
    if (!ImGui::BeginCombo("##stamp", editor.options.stamp_name.c_str())) return;
    for (const Path& file : files_in(stamps_folder(), level_ending)) {
        const ScopedId id(file.native());
        if (!plain_selectable(short_name(file), short_name(file) == editor.options.stamp_name)) continue;
        editor.attempt([&] {
            editor.options.stamp = open_level(file).pack.level;
            editor.options.stamp_name = short_name(file);
        });
    }
    ImGui::EndCombo();
}

} // namespace

void draw_tool_options(Editor& editor) {
    ToolOptions& options = editor.options;
    const Rules& rules = editor.document.pack().rules;
    const auto is = [&](std::initializer_list<Tool> tools) {
        return std::ranges::find(tools, editor.tool) != tools.end();
    };
    text_in(editor.window.fonts().strong, std::string(info_of(editor.tool).name) + " tool", palette::accent);
    if (is({Tool::spawn_zone, Tool::turret, Tool::core})) option_row(editor, refer_to(side_info, options.side));
    if (is({Tool::turret})) choose_type(editor, options.turret_type, ids_of(rules.turrets));
    if (is({Tool::camp})) choose_type(editor, options.camp_type, ids_of(rules.monsters));
    if (is({Tool::brush, Tool::eraser})) option_row(editor, refer_to(radius_info, options.brush.radius));
    if (is({Tool::brush, Tool::line})) option_row(editor, refer_to(spacing_info, options.brush.spacing));
    if (is({Tool::brush})) option_row(editor, refer_to(density_info, options.brush.density));
    if (is({Tool::tree, Tool::brush, Tool::line})) option_row(editor, refer_to(variety_info, options.brush.variety));
    if (is({Tool::paint})) option_row(editor, refer_to(soil_info, options.soil));
    if (is({Tool::paint})) option_row(editor, refer_to(radius_info, options.paint_radius));
    if (is({Tool::decorate})) option_row(editor, refer_to(ornament_info, options.ornament));
    if (is({Tool::sight})) option_row(editor, refer_to(zoom_info, options.sight_zoom));
    if (is({Tool::stamp})) choose_stamp(editor);
    if (is({Tool::cast})) draw_cast_options(editor);
}

} // namespace wd
