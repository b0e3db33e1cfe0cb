#pragma once

#include "common/core/command_line.hpp"
#include "editor/report/findings.hpp"

namespace wd {

// What `simulate`, `sweep`, `tune` and `merge` share.

struct FightOptions {
    void declare(CommandLine command, const std::string& fights_help);

    /// With no `--fights`, it runs `duels` duels or `sieges` sieges.
    Experiment experiment(int duels, int sieges) const;

    std::string level;
    Batch batch{.fights = 0};
    int team_size = 0;
    std::string bots = "normal,normal";
    Names changes;
};

struct VaryOptions {
    void declare(CommandLine command, const std::string& help);
    std::vector<ParameterBounds> bounds() const;

    bool with_steps = false;
    Names texts;
    bool no_symmetry = false;
};

struct OutputOptions {
    void declare(CommandLine command);
    void show(const Findings& findings) const;

    bool json = false;
    bool csv = false;
    std::string report;
};

struct StudyOptions {
    void declare(CommandLine command, bool can_shard);

    /// Runs the study, or its shard, and concludes it.
    int run(Study study) const;

    /// Shows the results, and throws an Error if they are unfinished or not as expected.
    int conclude(const Study& study) const;

    OutputOptions output;
    Names expected;
    std::string shard;
};

} // namespace wd
