#include "tests/support/files.hpp"

#include "common/core/error.hpp"

#include <cstdlib>

namespace wd {

TempFolder::TempFolder() {
    std::string name = (std::filesystem::temp_directory_path() / "wizard-duel-XXXXXX").string();
    if (::mkdtemp(name.data()) == nullptr) fail("cannot make a temporary folder");
    path_ = std::filesystem::canonical(name);
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path TempFolder::write(const Path& name, std::string_view bytes) const {
    make_folder((path_ / name).parent_path());
    write_file(path_ / name, bytes);
    return path_ / name;
}

std::string error_of(const std::function<void()>& action) {
    try {
        action();
        return "no error";
    } catch (const Error& error) {
        return error.what();
    }
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

} // namespace wd
