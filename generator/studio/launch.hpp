// Starting the user's browser and editor.

#pragma once

#include <filesystem>
#include <string>

namespace hustings {

/// With the desktop's program for it. Throws if that cannot be started.
void open_on_desktop(const std::string& address_or_file);

/// `editor` is a command line, in which `{file}`, `{line}` and `{column}` are filled in. No shell sees it.
/// A workbook or a bitmap, or any file if `editor` is empty, goes to the desktop's program for it.
void open_in_editor(const std::string& editor, const std::filesystem::path& file, int line, int column);

}  // namespace hustings
