#pragma once

namespace wd {

/// Prints where, and aborts.
[[noreturn, gnu::cold]] void assertion_failed(const char* condition, const char* file, int line);

} // namespace wd

/// For an invariant of the code, never for input, which gets an Error. It is on in every build that has the tests.
#define WD_ASSERT(...) \
    (!WD_ASSERTIONS || static_cast<bool>(__VA_ARGS__) ? void() \
                                                      : ::wd::assertion_failed(#__VA_ARGS__, __FILE__, __LINE__))
