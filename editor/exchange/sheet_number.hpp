#pragma once

#include <string>
#include <string_view>

namespace wd {

/// Reads the numbers of one sheet, which may have decimal points or commas, and separators of thousands.
class SheetNumbers {
public:
    /// Only a sheet of commas can be taken to have decimal points.
    explicit SheetNumbers(char separator) : presumes_points_(separator == ',') {}

    /// Show it each number first: one such as `0,5` tells what `1,250` is.
    void study(std::string_view cell);

    /// With a decimal point and nothing else, or as it is if it is no number. Throws an Error if it is ambiguous.
    std::string plain(std::string_view cell) const;

private:
    bool presumes_points_;
    bool has_points_ = false;
    bool has_commas_ = false;
};

} // namespace wd
