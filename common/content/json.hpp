#pragma once

#include "common/content/level.hpp"
#include "common/content/rules.hpp"
#include "common/content/scenario.hpp"

// The archives are slow to compile, so they stay behind this header. Each function is defined for Level, Rules and
// Scenario.
namespace wd {

/// Throws an Error of the form `FILE:LINE: turrets[3].type: what is wrong`.
template <Record T> T from_json(std::string_view text, const std::string& file_name);

template <Record T> std::string to_json(const T& record);

} // namespace wd
