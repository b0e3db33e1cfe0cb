#include "editor/ui/app/app.hpp"

#include "common/core/error.hpp"
#include "editor/ui/shell/actions.hpp"
#include "editor/ui/shell/dialogs.hpp"
#include "editor/ui/app/hosting.hpp"
#include "editor/ui/app/playtest.hpp"
#include "editor/ui/app/workspace.hpp"

#include <fmt/core.h>

#include <utility>

namespace wd {
namespace {

/// How often it looks at the disk and writes the autosave.
constexpr std::chrono::milliseconds chore_interval{500};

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
          editor_{window_, settings_, Document(std::move(level))} {
        const Path& file = editor_.document.file();
        editor_.is_template = is_shipped(file);
        if (!editor_.is_template) settings_.remember(file);
        editor_.to_frame = editor_.document.level().bounds();
    }

    void run(bool with_start_screen) {
        catch_stop_signals();
        if (with_start_screen) show_start_screen(editor_);
        editor_.attempt([&] {
            if (const auto orphans = editor_.autosave.find_orphans(); !orphans.empty())
                offer_recovery(editor_, orphans.front());
        });
        while (!editor_.quitting && !stop_requested()) {
            window_.set_scale(chosen_scale());
            const bool chores_showed = do_chores();
            if (editor_.hosting) editor_.attempt([&] { editor_.hosting->update(editor_.document); });
            // While only the lab's figures change, a few frames a second leave the cores to the fights.
            const bool counting = editor_.lab.is_busy() || editor_.hosting;
            if (playtest_ || editor_.preview.is_busy() || chores_showed ||
                window_.wait(editor_.lab.live.is_busy() || editor_.hosting ? 0.08 : 0.35) || counting || was_counting_)
                frame();
            was_counting_ = counting;
        }
        // Told to stop by a signal, it cannot ask, so the work waits to be recovered.
        if (editor_.quitting)
            editor_.autosave.discard();
        else
            editor_.autosave.update(editor_.document, editor_.cast);
        settings_.window_width = std::max(std::round(window_.size_to_reopen().x), 800.F);
        settings_.window_height = std::max(std::round(window_.size_to_reopen().y), 500.F);
        save_settings(settings_);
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
    bool do_chores() {
        const auto now = std::chrono::steady_clock::now();
        if (now - last_chores_ < chore_interval || editor_.drag || editor_.field.dragging) return false;
        last_chores_ = now;
        const bool has_news = !editor_.dialog && !playtest_ && check_disk(editor_);
        const std::string shown = editor_.notice;
        const bool has_copy = editor_.attempt([&] { editor_.autosave.update(editor_.document, editor_.cast); });
        if (!std::exchange(had_copy_, has_copy) && has_copy) editor_.tell("The recovery copy works again.");
        return has_news || editor_.notice != shown;
    }

    void frame() {
        window_.navigate_menus(playtest_ && !playtest_->is_replay());
        window_.begin_frame();
        const InputState& input = window_.input();
        if (input.close_requested) {
            playtest_.reset();
            guard_unsaved(editor_, [](Editor& live) { live.quitting = true; });
        }
        editor_.lab.update(editor_.document, settings_.live_win_rate && !playtest_);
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
        if (editor_.table.is_typing && input.control() && input.pressed_label(GLFW_KEY_V))
            paste_cells(editor_, clipboard_text());
        run_shortcuts(editor_);
        workspace_.draw(editor_, renderer_);
        draw_dialog(editor_);

        const bool nudging = std::ranges::any_of(std::array{GLFW_KEY_LEFT, GLFW_KEY_RIGHT, GLFW_KEY_UP, GLFW_KEY_DOWN},
                                                 [&](int key) { return input.held(key); });
        if (!input[Button::left].down) editor_.field.dragging = false;
        if (!editor_.drag && !editor_.field.dragging && !ImGui::IsAnyItemActive() && !nudging) {
            editor_.document.commit();
            editor_.cast.commit(editor_.document);
            if (!editor_.field.error.empty()) editor_.attempt([&] { throw Error(editor_.field.error); });
            editor_.field = {};
        }
        if (const auto request = std::exchange(editor_.playtest, {})) {
            editor_.let_go();
            editor_.document.commit();
            editor_.attempt([&] { playtest_ = std::make_unique<Playroom>(editor_, renderer_, *request); });
        }
    }

    void play() {
        if (window_.input().pressed(GLFW_KEY_F11)) toggle_full_screen(editor_);
        bool goes_on = false;
        editor_.attempt([&] { goes_on = playtest_->frame(); });
        if (!goes_on) playtest_.reset();
    }

    Settings settings_ = load_settings();
    Window window_;
    Renderer renderer_;
    Editor editor_;
    Workspace workspace_;
    std::unique_ptr<Playroom> playtest_;
    bool was_counting_ = true;
    bool had_copy_ = true;
    std::chrono::steady_clock::time_point last_chores_;
};

} // namespace

void run_editor(const std::string& level) { App(first_level(level)).run(level.empty()); }

} // namespace wd
