#include "common/replay/disk_budget.hpp"

#include <algorithm>
#include <functional>

namespace wd {

void trim_to_budget(const std::vector<Path>& files, std::uintmax_t budget) {
    // Another process may be trimming the same folder.
    std::error_code gone;
    std::vector<std::pair<std::filesystem::file_time_type, const Path*>> dated;
    dated.reserve(files.size());
    for (const Path& file : files) dated.emplace_back(std::filesystem::last_write_time(file, gone), &file);
    std::ranges::sort(dated, std::greater{});
    std::uintmax_t total = 0;
    for (const auto& [written, file] : dated) {
        const std::uintmax_t size = std::filesystem::file_size(*file, gone);
        // An empty one frees nothing, and its writer may be just about to lock it.
        if (gone || size == 0) continue;
        total += size;
        if (total > budget && FileLock(*file).is_held()) std::filesystem::remove(*file, gone);
    }
}

} // namespace wd
