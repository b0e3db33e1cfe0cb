#include "editor/ui/app/app.hpp"

#include "common/core/error.hpp"
#include "editor/ui/app/clipboard.hpp"
#include "editor/ui/app/disk_changes.hpp"
#include "editor/ui/app/files.hpp"
#include "editor/ui/app/new_level_dialogs.hpp"
#include "editor/ui/app/workspace.hpp"
#include "editor/ui/panels/table_exchange.hpp"
#include "editor/ui/shell/dialogs.hpp"

#include <fmt/core.h>

#include <utility>

namespace wd {
namespace {

/// How often it looks at the disk and writes the autosave.
constexpr std::chrono::milliseconds file_poll_interval{500};

LevelFile first_level(const std::string& name) {
    // A path that is not there yet starts a new level of that name.
    if (has_ending(name, level_ending) && !std::filesystem::exists(name)) {
        LevelFile blank = blank_level();
        blank.file = name;
        return blank;
    }
    return open_level(find_level(name.empty() ? std::string(default_level) : name));
}

class App {
public:
    explicit App(LevelFile level)
        : window_("Wizard Duel editor", {settings_.window_width, settings_.window_height},
                  "Without one, wizard-tool checks, converts, generates and simulates levels, and wizard-server hosts "
                  "them."),
          editor_(window_, settings_, Document(std::move(level))) {}

    void run(bool with_start_screen) {
        catch_stop_signals();
        if (with_start_screen) show_start_screen(editor_);
        editor_.ui.attempt([&] {
            if (const auto orphans = editor_.autosave.find_orphans(); !orphans.empty())
                offer_recovery(editor_, orphans.front());
        });
        while (!editor_.quitting && !stop_requested()) {
            window_.set_scale(chosen_scale());
            const bool files_have_news = poll_files();
            if (editor_.hosting) editor_.ui.attempt([&] { editor_.hosting->update(editor_.document); });
            // While only the lab's figures change, a few frames a second leave the cores to the fights.
            const bool figures_change = editor_.lab.is_busy() || editor_.hosting;
            if (playtest_ || editor_.preview.is_busy() || files_have_news ||
                window_.wait(editor_.lab.live.is_busy() || editor_.hosting ? 0.08 : 0.35) || figures_change ||
                figures_changed_)
                frame();
            figures_changed_ = figures_change;
        }
        // Told to stop by a signal, it cannot ask, so the work waits to be recovered.
        if (editor_.quitting)
            editor_.autosave.discard();
        else
            editor_.autosave.update(editor_.document);
        settings_.window_width = std::max(std::round(window_.size_to_reopen().x), 800.F);
        settings_.window_height = std::max(std::round(window_.size_to_reopen().y), 500.F);
        save_editor_settings(settings_);
    }

private:
    /// It grows only as far as the toolbar still fits.
    float chosen_scale() const {
        const Vec2 room = window_.size() / Vec2{1280, 720};
        const float most = std::max(0.75F, std::floor(4 * std::min(room.x * 1.01F, room.y * 1.2F)) / 4);
        const float suited = std::max(window_.natural_scale(), std::min(room.x, room.y) >= 1.9F ? 1.5F : 1);
        return bounded(settings_.scale > 0 ? settings_.scale : suited, 0.75F, most);
    }

    /// Returns whether there is something new to show.
    bool poll_files() {
        const auto now = std::chrono::steady_clock::now();
        if (now - last_poll_ < file_poll_interval || editor_.viewport.tools().is_dragging() ||
            editor_.ui.field.dragging)
            return false;
        last_poll_ = now;
        const bool has_news = !editor_.ui.dialog && !playtest_ && check_disk(editor_.ui);
        const std::string shown = editor_.ui.status.text;
        const bool has_copy = editor_.ui.attempt([&] { editor_.autosave.update(editor_.document); });
        if (!std::exchange(had_copy_, has_copy) && has_copy) editor_.ui.tell("The recovery copy works again.");
        return has_news || editor_.ui.status.text != shown;
    }

    void frame() {
        window_.navigate_menus(playtest_ && !playtest_->is_replay());
        window_.limit_frame_rate();
        window_.begin_frame();
        const InputState& input = window_.input();
        if (input.close_requested) {
            playtest_.reset();
            guard_unsaved(editor_, [this] { editor_.quitting = true; });
        }
        editor_.lab.update(settings_.live_win_rate && !playtest_);
        if (playtest_)
            play();
        else
            edit();
        const Document& document = editor_.document;
        const std::string name = document.file().empty() ? "New level" : printable(short_name(document.file()));
        window_.set_title(fmt::format("{}{} - Wizard Duel editor", name, document.is_modified() ? " *" : ""));
        window_.end_frame();
    }

    void edit() {
        const InputState& input = window_.input();
        if (!input.dropped_files.empty()) open_file(editor_, input.dropped_files.front());
        if (editor_.tables.focus.is_typing && input.control() && input.pressed_label(GLFW_KEY_V))
            paste_cells(editor_.ui, editor_.tables.focus, clipboard_text());
        run_shortcuts(editor_.ui);
        workspace_.draw(editor_, renderer_);
        draw_dialog(editor_.ui);

        const bool nudging = std::ranges::any_of(std::array{GLFW_KEY_LEFT, GLFW_KEY_RIGHT, GLFW_KEY_UP, GLFW_KEY_DOWN},
                                                 [&](int key) { return input.held(key); });
        if (!input[Button::left].down) editor_.ui.field.dragging = false;
        if (!editor_.viewport.tools().is_dragging() && !editor_.ui.field.dragging && !ImGui::IsAnyItemActive() &&
            !nudging) {
            editor_.document.commit();
            if (!editor_.ui.field.error.empty()) editor_.ui.status = {editor_.ui.field.error, true};
            editor_.ui.field = {};
        }
        if (const auto request = std::exchange(editor_.playtest, {})) {
            editor_.ui.release_input();
            editor_.document.commit();
            editor_.ui.attempt([&] {
                playtest_ = std::make_unique<Playtest>(window_, renderer_, editor_.document, editor_.hosting.get(),
                                                       editor_.lab.batch.team_two, *request);
            });
        }
    }

    void play() {
        if (window_.input().pressed(GLFW_KEY_F11)) window_.set_full_screen(!window_.is_full_screen());
        bool goes_on = false;
        editor_.ui.attempt([&] { goes_on = playtest_->frame(); });
        if (!goes_on) playtest_.reset();
    }

    EditorSettings settings_ = load_editor_settings();
    Window window_;
    Renderer renderer_{window_};
    Editor editor_;
    Workspace workspace_;
    std::unique_ptr<Playtest> playtest_;
    bool figures_changed_ = true;
    bool had_copy_ = true;
    std::chrono::steady_clock::time_point last_poll_;
};

} // namespace

void run_editor(const std::string& level) { App(first_level(level)).run(level.empty()); }

} // namespace wd
