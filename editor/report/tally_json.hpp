#pragma once

#include "common/content/json_writer.hpp"
#include "editor/balance/statistics.hpp"

namespace wd {

// Each writes members into the JSON object that is open.

void write_tally(JsonWriter& json, const Tally& tally, const Content& content);
void write_remarks(JsonWriter& json, const Names& remarks);
void write_estimate(JsonWriter& json, std::string_view key, const Estimate& estimate);

} // namespace wd
