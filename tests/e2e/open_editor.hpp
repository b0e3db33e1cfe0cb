#pragma once

#include "common/content/json.hpp"
#include "common/content/storage.hpp"
#include "common/gfx/camera.hpp"
#include "tests/support/desktop.hpp"

#include <fmt/format.h>

namespace wd {

/// Where things are in the editor's window at 1280 by 720.
namespace screen {
inline constexpr Rect viewport{{224, 57}, {986, 482}};
inline constexpr Vec2 red_radius{620, 579};
inline constexpr Rect win_rate{{990, 520}, {1280, 570}};
inline constexpr Rect timeline{{232, 434}, {978, 478}};
inline constexpr Vec2 first_field{1200, 97};
inline constexpr Vec2 level_width{1200, 156};
} // namespace screen

/// wizard-editor on a desktop of its own, with `arena.level.json` open.
class OpenEditor {
public:
    /// With no level, the file does not exist yet. `settings` are members of their JSON.
    explicit OpenEditor(const std::optional<Level>& level = {}, std::string_view settings = "",
                        const std::string& screen_size = "1280x720", WindowManager manager = WindowManager::none)
        : desktop(screen_size, manager), file(desktop.home() / "arena.level.json") {
        desktop.home().write("config/wizard-duel/editor.json",
                             fmt::format(R"({{"format": "wizard-duel-editor-settings", "version": 1, {}}})", settings));
        if (level) write_file(file, to_json(*level));
        const Rect bounds = level ? level->bounds() : Rect{{0, 0}, {2400, 1600}};
        camera_.frame(bounds.grown(bounds.size() * 0.04F));
        start();
    }

    void start() {
        desktop.move(screen::viewport.centre());
        program = desktop.start({"wizard-editor", "arena.level.json"}, "arena");
        settle();
    }

    void settle() const { Desktop::settle(*program); }
    Vec2 at(Vec2 world) const { return camera_.to_screen(world); }
    void click(Vec2 world) const { desktop.click(at(world)); }
    void drag(Vec2 from, Vec2 to) const { desktop.drag(at(from), at(to)); }

    void type_into(Vec2 field, const std::string& text) const {
        desktop.click(field);
        settle();
        desktop.type(text);
    }

    bool shows_unsaved() const {
        settle();
        return desktop.title().find('*') != std::string::npos;
    }

    /// What Ctrl+S writes.
    Level save() const {
        desktop.keys({"ctrl+s"});
        settle();
        return open_level(file).pack.level;
    }

    Desktop desktop;
    Path file;
    std::unique_ptr<Process> program;

private:
    Camera camera_{screen::viewport};
};

} // namespace wd
