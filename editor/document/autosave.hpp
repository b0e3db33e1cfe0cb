#pragma once

#include "editor/document/cast.hpp"

namespace wd {

/// Keeps a copy of unsaved work in a file of its own, which outlives a crash and nothing else.
class Autosave {
public:
    explicit Autosave(Path folder);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    ~Autosave();

    /// Writes the copy if anything has changed since the last call, or removes it if nothing is unsaved.
    void update(const Document& document, const Cast& cast);

    /// For when the user chooses to drop the work.
    void discard();

    /// Unsaved work of an editor that is no longer running.
    struct Orphan {
        Path copy;
        Path original; ///< Empty for a level that was never saved.
    };

    std::vector<Orphan> find_orphans() const;

    /// The original, with the unsaved work on top as one step. Call `forget` once that is safe again.
    static Document recover(const Orphan& orphan);
    static Cast recover_cast(const Orphan& orphan);
    static void forget(const Orphan& orphan);

private:
    Path folder_;
    Path copy_;
    std::optional<FileLock> lock_;
    std::uint64_t written_revision_ = 0;
    Scenario written_scenario_;
};

} // namespace wd
