#pragma once

#include "editor/ui/shell/ui_context.hpp"

namespace wd {

struct BrowseOptions {
    std::string title;
    Path folder;
    std::vector<std::string_view> endings;   ///< The first is added to a name that has none.
    std::optional<std::string> name_to_save; ///< Nothing when opening.
};

/// Opens a dialog that asks for a file. When saving, it also asks before it replaces one.
void browse(UiContext& ui, const BrowseOptions& options, std::function<void(const Path&)> on_chosen);

} // namespace wd
