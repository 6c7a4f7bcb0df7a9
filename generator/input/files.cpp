#include "generator/input/files.hpp"

#include <fmt/core.h>
#include <glib.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

namespace hustings {
namespace {

namespace fs = std::filesystem;

std::string decoded(const std::string& bytes, const char* charset) {
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<int>(bytes.size()), charset).toUTF8String(text);
}

std::string to_utf8(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return decoded(bytes, "UTF-16");
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  return bytes;
}

std::string with_lf_line_ends(std::string text) {
  std::size_t kept = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

void require_utf8(const std::string& name, const std::string& text) {
  const char* end = nullptr;
  if (g_utf8_validate_len(text.data(), text.size(), &end) != FALSE) return;
  const auto at = static_cast<std::size_t>(end - text.data());
  fail({make_source(name, text.substr(0, at) + "?"), at, 1},
       fmt::format("byte 0x{:02X} is not UTF-8 text", static_cast<unsigned char>(*end)),
       "save the file as UTF-8");
}

SourcePtr as_source(const fs::path& path, std::string text) {
  text = with_lf_line_ends(std::move(text));
  require_utf8(path.string(), text);
  return make_source(path.string(), std::move(text));
}

bool leads_out(const fs::path& real, const fs::path& root) {
  std::error_code problem;
  const fs::path inside = real.lexically_relative(fs::canonical(root, problem));
  return inside.empty() || *inside.begin() == "..";
}

[[noreturn]] void refuse_to_leave(const std::string& name, const fs::path& root, const Location& asked_at) {
  fail(asked_at, fmt::format("'{}' leads outside {}", name, root.string()),
       "a kit reads only its own folder and the bundled templates");
}

}  // namespace

std::string read_bytes(const fs::path& path, const Location& asked_at, std::uintmax_t limit) {
  const auto refuse = [&](const std::string& cause) {
    fail(asked_at, fmt::format("cannot read {}: {}", path.string(), cause));
  };
  std::error_code problem;
  if (fs::is_directory(path, problem)) refuse("it is a folder");
  std::ifstream file(path, std::ios::binary);
  if (!file) refuse(std::generic_category().message(errno));
  std::string bytes;
  std::string chunk(std::size_t{1} << 16U, '\0');
  while (file.read(chunk.data(), static_cast<std::streamsize>(chunk.size())) || file.gcount() > 0) {
    bytes.append(chunk, 0, static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > limit) refuse(fmt::format("it is over the limit of {} MB", limit >> 20U));
  }
  if (file.bad()) refuse("the device reported an error");
  return bytes;
}

SourcePtr decode_source(const fs::path& path, std::string bytes, const std::string& charset) {
  const bool is_marked =
      bytes.starts_with("\xEF\xBB\xBF") || bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (is_marked || charset.empty() || ucnv_compareNames(charset.c_str(), "utf-8") == 0)
    return as_source(path, to_utf8(std::move(bytes)));
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUConverterPointer converter(ucnv_open(charset.c_str(), &status));
  if (U_FAILURE(status) != 0)
    fail({}, fmt::format("cannot read {} in the unknown charset '{}'", path.string(), charset),
         "name one such as windows-1250, macintosh or shift_jis, or save it as UTF-8");
  ucnv_setToUCallBack(converter.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  const icu::UnicodeString wide(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
  if (U_FAILURE(status) != 0)
    fail({}, fmt::format("{} is not in {}, as it is said to be", path.string(), charset), "save it as UTF-8");
  std::string text;
  return as_source(path, wide.toUTF8String(text));
}

SourcePtr read_source(const fs::path& path, const Location& asked_at) {
  return as_source(path, to_utf8(read_bytes(path, asked_at)));
}

SourcePtr read_legacy_source(const fs::path& path, Diagnostics& diagnostics) {
  std::string text = to_utf8(read_bytes(path, {}));
  if (!is_utf8(text) && text.find('\0') == std::string::npos) {
    diagnostics.note({}, fmt::format("{} is not UTF-8, so it is read as Windows-1252", path.string()),
                     "if its letters print wrong, name its charset, as in --encoding windows-1251, or save "
                     "it as CSV UTF-8");
    text = decoded(text, "windows-1252");
  }
  return as_source(path, std::move(text));
}

std::optional<fs::path> Folder::find(const std::string& name, const Location& asked_at) const {
  const fs::path relative(name);
  if (relative.is_absolute() || std::ranges::count(relative, fs::path("..")) > 0)
    refuse_to_leave(name, root_, asked_at);
  std::error_code problem;
  const fs::path path = root_ / relative;
  if (!fs::is_regular_file(path, problem)) return std::nullopt;
  if (leads_out(fs::canonical(path, problem), root_)) refuse_to_leave(name, root_, asked_at);
  return path.lexically_normal();
}

fs::path Folder::place_for(const std::string& name) const {
  std::error_code problem;
  const fs::path path = root_ / name;
  const fs::path folder = fs::weakly_canonical(path.parent_path(), problem);
  const bool dangles =
      fs::is_symlink(path.parent_path(), problem) && !fs::exists(path.parent_path(), problem);
  if (dangles || leads_out(folder, root_)) refuse_to_leave(name, root_, {});
  return path.lexically_normal();
}

fs::path Folder::require(const std::string& name, const Location& asked_at) const {
  const auto path = find(name, asked_at);
  if (!path) fail(asked_at, fmt::format("there is no file {}", (root_ / name).string()));
  return *path;
}

SourcePtr Folder::read(const std::string& name, const Location& asked_at) const {
  return read_source(require(name, asked_at), asked_at);
}

Names Folder::list(const std::string& subfolder, const std::string& extension) const {
  Names names;
  std::error_code problem;
  const fs::path top = root_ / subfolder;
  for (fs::recursive_directory_iterator entry(top, problem), end; entry != end; entry.increment(problem)) {
    if (entry->path().extension() == extension) {
      names.push_back(entry->path().lexically_relative(top).replace_extension().generic_string());
    }
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace hustings
