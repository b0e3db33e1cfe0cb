#include "editor/document/autosave.hpp"

#include "common/content/json.hpp"
#include "common/core/error.hpp"

#include <random>

// A copy is a pack. Beside it are the original's path, any scenario that is set up, and a lock that tells a running
// editor's copy from an orphan.
namespace wd {
namespace {

Path beside(Path copy, std::string_view ending) { return copy.replace_extension(ending); }

void remove_files(const Path& copy, std::initializer_list<std::string_view> endings) {
    std::error_code already_gone;
    for (const std::string_view ending : endings) std::filesystem::remove(beside(copy, ending), already_gone);
}

} // namespace

Autosave::Autosave(Path folder)
    : folder_(std::move(folder)), copy_(folder_ / fmt::format("{:08x}{}", std::random_device{}(), pack_ending)) {}

Autosave::~Autosave() { remove_files(copy_, {".lock"}); }

void Autosave::update(const Document& document, const Cast& cast) {
    if (!document.is_modified() && !cast.is_modified()) {
        if (written_revision_ != 0) discard();
        return;
    }
    if (document.revision() == written_revision_ && cast.scenario == written_scenario_) return;
    written_revision_ = document.revision();
    written_scenario_ = cast.scenario;
    make_folder(folder_);
    if (!lock_) lock_.emplace(beside(copy_, ".lock"));
    write_file(beside(copy_, ".path"), document.file().native());
    Scenario scenario = cast.scenario;
    scenario.level = copy_.filename();
    write_file(beside(copy_, scenario_ending), to_json(scenario));
    write_file(copy_, encode_pack(document.pack()));
}

void Autosave::discard() {
    remove_files(copy_, {pack_ending, scenario_ending, ".path"});
    written_revision_ = 0;
}

std::vector<Autosave::Orphan> Autosave::find_orphans() const {
    std::vector<Orphan> orphans;
    for (const Path& copy : files_in(folder_, pack_ending)) {
        if (copy == copy_ || !FileLock(beside(copy, ".lock")).is_held()) continue;
        const Path note = beside(copy, ".path");
        orphans.push_back({copy, std::filesystem::exists(note) ? Path(read_file(note)) : Path{}});
    }
    return orphans;
}

Document Autosave::recover(const Orphan& orphan) {
    const Pack work = load_pack(orphan.copy);
    LevelFile original{{settings_of(work.level), work.rules}, orphan.original, ""};
    try {
        if (!orphan.original.empty()) original = open_level(orphan.original);
    } catch (const Error&) {
        original.file.clear(); // It is gone or broken, so the work must be saved under a new name.
    }
    Document document(std::move(original));
    try {
        // So that saving knows whether the rule set itself was edited.
        if (!has_ending(document.file(), pack_ending)) document.use_rules(work.level.rules);
    } catch (const Error&) {
        document.ignore_disk();
    }
    document.apply("Recover unsaved work", [&](Draft& draft) {
        draft.level = work.level;
        draft.rules = work.rules;
        draft.mirrored = false;
    });
    return document;
}

Cast Autosave::recover_cast(const Orphan& orphan) {
    Cast cast;
    if (const Path file = beside(orphan.copy, scenario_ending); std::filesystem::exists(file))
        cast.scenario = load_scenario(file);
    return cast;
}

void Autosave::forget(const Orphan& orphan) {
    remove_files(orphan.copy, {pack_ending, scenario_ending, ".path", ".lock"});
}

} // namespace wd
