#include "common/content/json.hpp"
#include "editor/document/document.hpp"

// How a document and its two files are kept in step.
namespace wd {
namespace {

Rules parse_rules(std::string_view bytes, const Path& file) { return from_json<Rules>(bytes, file.string()); }

Path absolute_or_empty(const Path& file) { return file.empty() ? file : std::filesystem::absolute(file); }

/// What the level's own file holds.
std::shared_ptr<const Pack> version_of(const LevelFile& source) {
    return std::make_shared<const Pack>(
        Pack{source.pack.level, has_ending(source.file, pack_ending) ? source.pack.rules : Rules{}});
}

/// The state that recovered work is a step on top of.
LevelFile before_work(const Pack& work, const Path& file, const Baseline& baseline) {
    LevelFile source{baseline.level ? *baseline.level : Pack{settings_of(work.level), work.rules}, file};
    if (has_ending(file, pack_ending)) return source;
    source.pack.level.rules = work.level.rules;
    source.pack.rules = baseline.rules ? *baseline.rules : work.rules;
    return source;
}

template <class T> bool has_news(const TrackedFile<T>& file) {
    return file.state() == DiskState::changed && !file.is_undone;
}

template <class T> bool is_undone(const TrackedFile<T>& file) {
    return file.state() == DiskState::changed && file.is_undone;
}

template <class T> Conflict::Kind kind_of_change(const TrackedFile<T>& file) {
    return file.is_undone ? Conflict::Kind::undone : Conflict::Kind::edited;
}

} // namespace

Document::Document(LevelFile source)
    : shown_(std::move(source)), committed_(shown_.pack),
      level_file_(absolute_or_empty(shown_.file), parse_level, version_of(shown_), shown_.fingerprint.has_value(),
                  shown_.fingerprint) {
    shown_.file = level_file_.file();
    find_rules_file();
    if (!rules_path_.empty() && shown_.rules_error.empty())
        track_rules(rules_path_, std::make_shared<const Rules>(pack().rules));
    touch();
}

Document::Document(const Pack& work, const Path& file, const Baseline& baseline)
    : Document(before_work(work, file, baseline)) {
    replace("Recover unsaved work", work.level, work.rules);
    level_file_ = {shown_.file, parse_level, baseline.level, !file.empty()};
    level_file_.look(true);
    if (TrackedFile<Rules>* const rules = rules_file()) {
        rules->rebase(baseline.rules);
        rules->look(true);
    }
    note_disk_change();
}

void Document::find_rules_file() {
    rules_name_ = level().rules;
    rules_path_.clear();
    rules_name_error_.clear();
    if (rules_name_ == unsaved_rules || is_pack()) return;
    try {
        rules_path_ = std::filesystem::absolute(find_rules(rules_name_, folder_of(file())));
    } catch (const Error& error) {
        rules_name_error_ = error.what();
    }
}

/// A file that is new to it and has no base is read at once.
TrackedFile<Rules>& Document::track_rules(const Path& path, const std::shared_ptr<const Rules>& base) {
    const bool is_known = base != nullptr;
    const auto [entry, is_new] = rules_files_.try_emplace(path, path, parse_rules, base, is_known);
    if (is_new && !is_known) entry->second.look(true);
    return entry->second;
}

TrackedFile<Rules>* Document::rules_file() { return rules_path_.empty() ? nullptr : &track_rules(rules_path_); }

const TrackedFile<Rules>* Document::rules_file() const {
    return rules_path_.empty() ? nullptr : &rules_files_.at(rules_path_);
}

void Document::note_disk_change() {
    problems_.reset();
    is_modified_.reset();
    const TrackedFile<Rules>* const rules = rules_file();
    shown_.rules_error = rules != nullptr && !rules->base() ? rules->error() : rules_name_error_;
}

const Rules* Document::saved_rules() const {
    const TrackedFile<Rules>* const rules = rules_file();
    return rules != nullptr ? rules->base().get() : nullptr;
}

Baseline Document::baseline() const {
    const TrackedFile<Rules>* const rules = rules_file();
    return {level_file_.base(), rules != nullptr ? rules->base() : nullptr};
}

bool Document::level_differs_from(const Pack& version) const {
    return level() != version.level || (is_pack() && pack().rules != version.rules);
}

/// Rules that never loaded are empty until they are edited.
bool Document::has_rule_edits() const {
    const Rules* const saved = saved_rules();
    return !is_pack() && pack().rules != (saved != nullptr ? *saved : Rules{});
}

bool Document::is_modified() const {
    if (!is_modified_) {
        const TrackedFile<Rules>* const rules = rules_file();
        const DiskState state = level_file_.state();
        is_modified_ =
            !level_file_.base() || level_differs_from(*level_file_.base()) || is_undone(level_file_) ||
            state == DiskState::deleted || state == DiskState::unreadable || has_rule_edits() ||
            (rules != nullptr && rules->base() && (is_undone(*rules) || rules->state() == DiskState::deleted));
    }
    return *is_modified_;
}

/// Returns the step, or null if nothing has changed.
Document::Step* Document::replace(std::string label, const Level& level, const Rules& rules) {
    commit();
    const std::size_t before = position_;
    apply(std::move(label), [&](Draft& draft) {
        each_list(
            [&](ObjectKind, std::string_view, const auto& old, const auto& list) {
                if (old != list) draft.selection.clear();
            },
            draft.level, level);
        draft.level = level;
        draft.rules = rules;
        draft.mirrored = false;
    });
    return position_ > before ? &history_.back() : nullptr;
}

/// Takes the level with the rule set that it names, as that is on disk now.
Document::Step* Document::switch_rules(std::string label, const Level& level) {
    TrackedFile<Rules>* named = nullptr;
    try {
        named = &track_rules(std::filesystem::absolute(find_rules(level.rules, folder_of(file()))));
    } catch (const Error&) {
        return replace(std::move(label), level, {}); // The problems then say that the name is unknown.
    }
    named->look(true);
    auto old_base = named->rebase(named->on_disk());
    Step* const step = replace(std::move(label), level, named->on_disk() ? *named->on_disk() : Rules{});
    if (step != nullptr) step->rules_base = {named->file(), std::move(old_base)};
    return step;
}

void Document::use_rules(const std::string& name) {
    load_rules(find_rules(name, folder_of(file())));
    Level named = level();
    named.rules = name;
    switch_rules("Change the rule set", named);
}

void Document::take_level() {
    constexpr const char* label = "Reload the level from disk";
    const std::shared_ptr<const Pack> theirs = level_file_.on_disk();
    auto old_base = level_file_.rebase(theirs);
    Step* const step = !is_pack() && theirs->level.rules != level().rules
                           ? switch_rules(label, theirs->level)
                           : replace(label, theirs->level, is_pack() ? theirs->rules : Rules(pack().rules));
    if (step != nullptr) step->level_base = std::move(old_base);
}

void Document::take_rules(const Rules& merged) {
    TrackedFile<Rules>& rules = *rules_file();
    auto old_base = rules.rebase(rules.on_disk());
    if (Step* const step = replace("Reload the rule set from disk", Level(level()), merged))
        step->rules_base = {rules.file(), std::move(old_base)};
}

void Document::swap_bases(Step& step) {
    if (step.level_base) {
        step.level_base = level_file_.rebase(*step.level_base);
        level_file_.is_undone = true;
    }
    if (step.rules_base) {
        TrackedFile<Rules>& rules = track_rules(step.rules_base->first);
        step.rules_base->second = rules.rebase(step.rules_base->second);
        rules.is_undone = true;
    }
}

Document::News Document::sync_with_disk(bool thorough) {
    const std::uint64_t before = revision_;
    bool any = level_file_.look(thorough);
    if (has_news(level_file_)) {
        const Pack& theirs = *level_file_.on_disk();
        const bool is_untouched = level_file_.base() && !level_differs_from(*level_file_.base()) &&
                                  (theirs.level.rules == level().rules || !has_rule_edits());
        if (is_untouched || !level_differs_from(theirs)) take_level();
    }
    if (TrackedFile<Rules>* const rules = rules_file()) {
        any |= rules->look(thorough);
        if (has_news(*rules) && !has_rule_edits()) {
            take_rules(*rules->on_disk());
        } else if (has_news(*rules)) {
            const MergedRules merged = merge_rules(saved_rules(), pack().rules, *rules->on_disk(), Keep::mine);
            if (merged.clashes.empty()) take_rules(merged.rules);
        }
    }
    if (any) note_disk_change();
    return {revision_ != before, any || revision_ != before};
}

bool Document::is_saved_in(const Path& target) const {
    std::error_code missing;
    return !file().empty() &&
           (std::filesystem::absolute(target) == file() || std::filesystem::equivalent(target, file(), missing));
}

std::vector<Conflict> Document::conflicts(const Path& target) const {
    std::vector<Conflict> found;
    if (const DiskState state = level_file_.state(); state == DiskState::changed && is_saved_in(target)) {
        const Pack& old = level_file_.base() ? *level_file_.base() : pack();
        const Pack& theirs = *level_file_.on_disk();
        Names details = describe_changes(old.level, theirs.level);
        if (is_pack() && old.rules != theirs.rules)
            std::ranges::move(merge_rules(nullptr, pack().rules, theirs.rules, Keep::mine).clashes,
                              std::back_inserter(details));
        found.push_back({kind_of_change(level_file_), false, file(), std::move(details)});
    } else if (state == DiskState::unreadable && !level_file_.may_replace && is_saved_in(target)) {
        found.push_back({Conflict::Kind::unreadable, false, file(), {level_file_.error()}});
    }

    // A pack gets the rules itself, and so does a level whose rule set never loaded.
    const TrackedFile<Rules>* const rules = rules_file();
    if (rules == nullptr || has_ending(target, pack_ending) || !shown_.rules_error.empty()) return found;
    if (rules->state() == DiskState::changed)
        found.push_back(
            {kind_of_change(*rules), true, rules->file(),
             merge_rules(rules->is_undone ? nullptr : saved_rules(), pack().rules, *rules->on_disk(), Keep::mine)
                 .clashes});
    else if (rules->state() == DiskState::deleted && !rules->may_replace)
        found.push_back({Conflict::Kind::deleted, true, rules->file(), {}});
    else if (rules->state() == DiskState::unreadable && !rules->may_replace && has_rule_edits())
        found.push_back({Conflict::Kind::unreadable, true, rules->file(), {rules->error()}});
    return found;
}

void Document::settle(const Conflict& conflict, Keep keep) {
    if (conflict.kind == Conflict::Kind::unreadable || conflict.kind == Conflict::Kind::deleted) {
        (conflict.of_rules ? rules_file()->may_replace : level_file_.may_replace) = keep == Keep::mine;
    } else if (!conflict.of_rules && keep == Keep::theirs) {
        take_level();
    } else if (!conflict.of_rules) {
        level_file_.rebase(level_file_.on_disk());
    } else if (conflict.kind == Conflict::Kind::undone && keep == Keep::mine) {
        take_rules(Rules(pack().rules));
    } else {
        take_rules(merge_rules(saved_rules(), pack().rules, *rules_file()->on_disk(), keep).rules);
    }
    note_disk_change();
}

std::vector<Problem> Document::disk_problems() const {
    std::vector<Problem> found;
    const auto check = [&](const auto& tracked, const char* where) {
        if (tracked.state() == DiskState::unreadable)
            found.push_back({Severity::warning, where, "it no longer opens: " + tracked.error()});
        if (tracked.state() == DiskState::deleted)
            found.push_back({Severity::warning, where,
                             fmt::format("{} is gone from the disk; saving writes it back",
                                         printable(tracked.file().string(), 400))});
    };
    check(level_file_, "file");
    if (const TrackedFile<Rules>* const rules = rules_file(); rules != nullptr && rules->base()) check(*rules, "rules");
    return found;
}

void Document::save_as(const Path& target) {
    commit();
    level_file_.look(true);
    TrackedFile<Rules>* rules = rules_file();
    if (rules != nullptr) rules->look(true);
    note_disk_change();
    if (const std::vector<Conflict> found = conflicts(target); !found.empty())
        fail("{}: it has changed on disk since it was read, so nothing is saved", found.front().file.string());

    // Edits to a rule set that did not load have no file to go to, so they become the level's own.
    LevelFile source = shown_;
    if (!source.rules_error.empty() && has_rule_edits()) {
        source.pack.level.rules = unsaved_rules;
        source.rules_error.clear();
        rules = nullptr;
    }
    const bool rules_are_due = rules != nullptr && !has_ending(target, pack_ending) && source.rules_error.empty() &&
                               (has_rule_edits() || rules->state() == DiskState::deleted);
    const bool is_same_file = is_saved_in(target);
    LevelFile saved = save_level(std::move(source), std::filesystem::absolute(target));

    const Path old_rules_path = rules != nullptr ? rules_path_ : Path{};
    const bool is_renamed = saved.pack.level.rules != level().rules;
    level_file_.note_written(saved.file, version_of(saved), saved.fingerprint);
    for (Step& step : history_) {
        step.change.rename_rules(level().rules, saved.pack.level.rules);
        if (!is_same_file) step.level_base.reset();
    }
    committed_.level.rules = saved.pack.level.rules;
    shown_ = std::move(saved);
    if (is_renamed || !is_same_file) {
        find_rules_file();
        carry_rules_over(old_rules_path);
    }
    if (is_renamed) touch();
    note_disk_change();

    if (!rules_are_due) return;
    rules = rules_file();
    make_folder(folder_of(rules->file()));
    write_file(rules->file(), to_json(pack().rules));
    rules->note_written(rules->file(), std::make_shared<const Rules>(pack().rules));
    note_disk_change();
}

/// After saving, the rules may be in a new file, or in the old one by another path.
void Document::carry_rules_over(const Path& old_path) {
    if (rules_path_.empty() || rules_path_ == old_path) return;
    rules_files_.erase(rules_path_);
    if (old_path.empty()) {
        track_rules(rules_path_, std::make_shared<const Rules>(pack().rules));
        return;
    }
    rules_files_.emplace(rules_path_, rules_files_.at(old_path)).first->second.move_to(rules_path_);
    for (Step& step : history_)
        if (step.rules_base && step.rules_base->first == old_path) step.rules_base->first = rules_path_;
}

} // namespace wd
