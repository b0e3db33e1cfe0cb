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

} // namespace wd
