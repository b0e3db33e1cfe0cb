#pragma once

#include "common/content/json.hpp"
#include "common/core/error.hpp"
#include "common/core/platform.hpp"

#include <cstdio>

namespace wd {

/// A damaged file is set aside, with a message on standard error, and the defaults are used.
template <Record T> T load_settings_file(const Path& file) {
    std::error_code unreadable;
    if (!std::filesystem::exists(file, unreadable)) return {};
    try {
        return from_json<T>(read_file(file), file.string());
    } catch (const Error& error) {
        Path aside = file.string() + ".damaged";
        for (int number = 2; std::filesystem::exists(aside, unreadable); ++number)
            aside = fmt::format("{}.damaged-{}", file.string(), number);
        std::filesystem::rename(file, aside, unreadable);
        fmt::print(stderr, "{}\nThese settings are set aside as {}\n", error.what(), aside.string());
        return {};
    }
}

template <Record T> void save_settings_file(const Path& file, const T& settings) {
    make_folder(file.parent_path());
    write_file(file, to_json(settings));
}

} // namespace wd
