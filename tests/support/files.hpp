#pragma once

#include "common/core/platform.hpp"

#include <functional>

namespace wd {

/// An empty folder that lasts as long as this does.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    const Path& path() const { return path_; }
    Path operator/(const Path& name) const { return path_ / name; }

    /// Makes any folders that the name needs.
    Path write(const Path& name, std::string_view bytes) const;

private:
    Path path_;
};

/// A file under tests/cases.
inline Path case_file(const Path& name) { return data_folder() / "test-cases" / name; }

/// The message of the Error that `action` throws, or `no error`.
std::string error_of(const std::function<void()>& action);

/// With its first `from` replaced. It throws if there is none.
std::string replaced(std::string text, std::string_view from, std::string_view to);

} // namespace wd
