#pragma once

#include "editor/document/document.hpp"

namespace wd {

/// Keeps a copy of unsaved work in a file of its own, which outlives a crash and nothing else.
class Autosave {
public:
    explicit Autosave(Path folder);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    ~Autosave();

    /// Writes the copy if anything has changed since it was last written, or removes it if nothing is unsaved. After
    /// an Error, the next call tries again.
    void update(const Document& document);

    /// For when the user chooses to drop the work.
    void discard();

    /// Unsaved work of an editor that is no longer running.
    struct Orphan {
        Path copy;
        Path original; ///< Empty for a level that was never saved.
    };

    std::vector<Orphan> find_orphans() const;

    /// The files as they were read, with the unsaved work on top as one step. Call `forget` once that is safe again.
    static Document recover(const Orphan& orphan);
    static void forget(const Orphan& orphan);

private:
    struct Written {
        std::uint64_t revision;
        Path file;
        Baseline baseline;
        Scenario scenario;

        bool operator==(const Written&) const = default;
    };

    void write(const Pack& work, const Written& state);

    Path folder_;
    Path copy_;
    std::optional<FileLock> lock_;
    std::optional<Written> written_;
    Baseline encoded_baseline_;
    std::string baseline_bytes_;
};

} // namespace wd
