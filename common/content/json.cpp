#include "common/content/json_document.hpp"

namespace wd {

constexpr Format format_of(const Level& /*unused*/) { return {"wizard-duel-level", 1}; }
constexpr Format format_of(const Rules& /*unused*/) { return {"wizard-duel-rules", 1}; }
constexpr Format format_of(const Scenario& /*unused*/) { return {"wizard-duel-scenario", 1}; }

template Level from_json(std::string_view, const std::string&);
template Rules from_json(std::string_view, const std::string&);
template Scenario from_json(std::string_view, const std::string&);
template std::string to_json(const Level&);
template std::string to_json(const Rules&);
template std::string to_json(const Scenario&);

} // namespace wd
