#include "editor/document/autosave.hpp"

#include "common/content/json.hpp"
#include "common/core/bytes.hpp"
#include "common/core/error.hpp"

#include <random>

// A copy is a pack. Beside it are the original's path, the baseline, any scenario that is set up, and a lock that tells
// a running editor's copy from an orphan.
namespace wd {
namespace {

Path beside(Path copy, std::string_view ending) { return copy.replace_extension(ending); }

/// It is named after the copy's bytes, so that a crash between two writes cannot pair work with a later baseline.
Path baseline_file(const Path& copy, std::string_view bytes) {
    std::string ending = ".";
    for (const char byte : hash_bytes(bytes)) ending += fmt::format("{:02x}", static_cast<unsigned char>(byte));
    return beside(copy, ending + ".base");
}

/// Removes the copy's files that have the ending, all but `spared`.
void remove_files(const Path& copy, std::string_view ending, const Path& spared = {}) {
    std::error_code already_gone;
    for (const Path& file : files_in(copy.parent_path(), ending))
        if (file != spared && file.filename().string().starts_with(copy.stem().string() + '.'))
            std::filesystem::remove(file, already_gone);
}

/// A letter each for whether the level and the rules are known, then a pack.
std::string encode_baseline(const Baseline& baseline) {
    Pack pack = baseline.level ? *baseline.level : Pack{};
    if (baseline.rules) pack.rules = *baseline.rules;
    return std::string{baseline.level ? 'y' : 'n', baseline.rules ? 'y' : 'n'} + encode_pack(pack);
}

Baseline load_baseline(const Path& file) {
    if (!std::filesystem::exists(file)) return {};
    const std::string bytes = read_file(file);
    Pack pack = decode_pack(std::string_view(bytes).substr(std::min<std::size_t>(2, bytes.size())), file.string());
    Baseline baseline;
    if (bytes[1] == 'y') baseline.rules = std::make_shared<const Rules>(std::exchange(pack.rules, {}));
    if (bytes[0] == 'y') baseline.level = std::make_shared<const Pack>(std::move(pack));
    return baseline;
}

} // namespace

Autosave::Autosave(Path folder)
    : folder_(std::move(folder)), copy_(folder_ / fmt::format("{:08x}{}", std::random_device{}(), pack_ending)) {}

Autosave::~Autosave() { remove_files(copy_, ".lock"); }

void Autosave::update(const Document& document) {
    if (!document.is_modified() && !document.has_unsaved_scenario()) {
        if (lock_) discard();
        return;
    }
    Written now{document.revision(), document.file(), document.baseline(), document.scenario()};
    if (now == written_) return;
    try {
        write(document.pack(), now);
    } catch (const Error& error) {
        fail("Unsaved work has no recovery copy: {}", error.what());
    }
    written_ = std::move(now);
}

void Autosave::write(const Pack& work, const Written& state) {
    make_folder(folder_);
    if (!lock_ || !lock_->is_held()) lock_.emplace(beside(copy_, ".lock"));
    // The baseline is as large as the work, and seldom changes.
    if (baseline_bytes_.empty() || state.baseline != encoded_baseline_) {
        baseline_bytes_ = encode_baseline(state.baseline);
        encoded_baseline_ = state.baseline;
    }
    Scenario scenario = state.scenario;
    scenario.level = copy_.filename();
    const std::string bytes = encode_pack(work);
    const Path baseline = baseline_file(copy_, bytes);
    write_file(beside(copy_, ".path"), state.file.native());
    write_file(beside(copy_, scenario_ending), to_json(scenario));
    write_file(baseline, baseline_bytes_);
    write_file(copy_, bytes);
    remove_files(copy_, ".base", baseline);
}

void Autosave::discard() {
    forget({copy_});
    lock_.reset();
    written_.reset();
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
    const std::string bytes = read_file(orphan.copy);
    Scenario scenario = blank_scenario();
    if (const Path file = beside(orphan.copy, scenario_ending); std::filesystem::exists(file)) {
        scenario = load_scenario(file);
        scenario.level.clear(); // It names the copy.
    }
    return {decode_pack(bytes, orphan.copy.string()), orphan.original, load_baseline(baseline_file(orphan.copy, bytes)),
            scenario};
}

void Autosave::forget(const Orphan& orphan) {
    // The copy goes first, so that it is never found without the rest.
    remove_files(orphan.copy, pack_ending);
    remove_files(orphan.copy, "");
}

} // namespace wd
