#include "common/core/assert.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace wd {

void assertion_failed(const char* condition, const char* file, int line) {
    fmt::print(stderr, "{}:{}: assertion failed: {}\n", file, line, condition);
    std::abort();
}

} // namespace wd
