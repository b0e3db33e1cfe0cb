#pragma once

#include "common/core/command_line.hpp"

// Each adds one subcommand of wizard-tool, and has a file of its own.
namespace wd {

void add_check(CommandLine tool);
void add_convert(CommandLine tool);
void add_generate(CommandLine tool);
void add_trace(CommandLine tool);
void add_simulate(CommandLine tool);
void add_sweep(CommandLine tool);
void add_tune(CommandLine tool);
void add_merge(CommandLine tool);
void add_table(CommandLine tool);
void add_import(CommandLine tool);
void add_reference(CommandLine tool);
void add_replay(CommandLine tool);
void add_rooms(CommandLine tool);
void add_bots(CommandLine tool);

} // namespace wd
