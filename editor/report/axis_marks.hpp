#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace wd {

/// About `count` round numbers from `low` to `high`, for an axis.
inline std::vector<double> round_marks(double low, double high, int count) {
    if (!(high > low)) return {low};
    const double rough = (high - low) / std::max(count, 1);
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 7 * power ? 10 : (rough > 3 * power ? 5 : (rough > 1.4 * power ? 2 : 1)));
    std::vector<double> marks;
    for (auto index = static_cast<std::int64_t>(std::ceil(low / step - 1e-6));
         static_cast<double>(index) * step <= high + step * 1e-6; ++index)
        marks.push_back(static_cast<double>(index) * step);
    return marks;
}

} // namespace wd
