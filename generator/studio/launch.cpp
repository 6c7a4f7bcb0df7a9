#include "generator/studio/launch.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>

#include "generator/base/diagnostic.hpp"
#include "generator/base/handle.hpp"
#include "generator/base/text.hpp"

namespace hustings {
namespace {

using Failure = Handle<GError, g_error_free>;

/// It has the studio's terminal, so an editor that needs one works too.
void start(Names words, const char* hint) {
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  GError* failure = nullptr;
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): they are flags.
  const auto flags =
      static_cast<GSpawnFlags>(unsigned{G_SPAWN_SEARCH_PATH} | unsigned{G_SPAWN_CHILD_INHERITS_STDIN});
  if (g_spawn_async(nullptr, arguments.data(), nullptr, flags, nullptr, nullptr, nullptr, &failure) == FALSE)
    fail({}, fmt::format("'{}' cannot be started: {}", words.front(), Failure(failure)->message), hint);
}

Names words_of(const std::string& command) {
  int count = 0;
  char** parsed = nullptr;
  GError* failure = nullptr;
  if (g_shell_parse_argv(command.c_str(), &count, &parsed, &failure) == FALSE)
    fail({}, fmt::format("the editor's command cannot be read: {}", Failure(failure)->message));
  const Handle<char*, g_strfreev> words(parsed);
  return {parsed, std::next(parsed, count)};
}

/// How the common editors are told a line.
Names usual_arguments(const std::string& program) {
  const std::string name = std::filesystem::path(program).filename().string();
  const auto is_among = [&](const Names& names) { return std::ranges::count(names, name) > 0; };
  if (is_among({"code", "codium", "code-insiders"})) return {"--goto", "{file}:{line}:{column}"};
  if (is_among({"subl", "zed", "hx"})) return {"{file}:{line}:{column}"};
  if (is_among({"kate", "kwrite", "geany"})) return {"--line", "{line}", "{file}"};
  if (is_among({"vi", "vim", "gvim", "nvim", "nano", "emacs", "emacsclient", "gedit", "micro"}))
    return {"+{line}", "{file}"};
  return {"{file}"};
}

}  // namespace

void open_on_desktop(const std::string& address_or_file) {
  start({"xdg-open", address_or_file}, "install xdg-utils, or name an editor with --editor");
}

void open_in_editor(const std::string& editor, const std::filesystem::path& file, int line, int column) {
  const Names not_text{".xlsx", ".ods", ".png", ".jpg", ".jpeg", ".webp"};
  if (editor.empty() || std::ranges::count(not_text, lower_case(file.extension().string())) > 0) {
    open_on_desktop(file.string());
    return;
  }
  Names words = words_of(editor);
  if (editor.find("{file}") == std::string::npos)
    std::ranges::copy(usual_arguments(words.front()), std::back_inserter(words));
  // The file comes last, since its name may hold braces too.
  for (std::string& word : words) {
    word = replaced(replaced(word, "{line}", std::to_string(line)), "{column}", std::to_string(column));
    word = replaced(word, "{file}", file.string());
  }
  start(words, "name another with --editor");
}

}  // namespace hustings
