#pragma once

#include "common/bots/fight.hpp"
#include "common/content/scenario.hpp"
#include "common/core/platform.hpp"

namespace wd {

/// Throws an Error, after `source_name`, for a repeated id or a spell or a bot that is not known.
Fight start_scenario(Scenario scenario, SharedContent content, const std::string& source_name);

/// Reads a scenario and its level.
Fight open_scenario(const Path& file);

} // namespace wd
