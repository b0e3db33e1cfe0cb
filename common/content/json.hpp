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

// A batch of files may hold json_document.hpp too, which must not make these again.
extern template Level from_json(std::string_view, const std::string&);
extern template std::string to_json(const Level&);
extern template Rules from_json(std::string_view, const std::string&);
extern template std::string to_json(const Rules&);
extern template Scenario from_json(std::string_view, const std::string&);
extern template std::string to_json(const Scenario&);

} // namespace wd
