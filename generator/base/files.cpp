#include "generator/base/files.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <system_error>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

/// The charset that a byte-order mark at the start stands for, or null.
const char* marked_charset(const std::string& bytes) {
  UErrorCode status = U_ZERO_ERROR;
  return ucnv_detectUnicodeSignature(bytes.data(), static_cast<int>(bytes.size()), nullptr, &status);
}

std::string to_utf8(const fs::path& path, const std::string& bytes, const std::string& charset) {
  if (charset.empty() || ucnv_compareNames(charset.c_str(), "utf-8") == 0) return bytes;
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
  return wide.toUTF8String(text);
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

}  // namespace

std::string read_bytes(const FileSystem& files, const fs::path& path, const Location& asked_at,
                       std::uintmax_t limit) {
  const auto refuse = [&](const std::string& cause) {
    fail(asked_at, fmt::format("cannot read {}: {}", path.string(), cause));
  };
  if (files.kind_of(path) == FileSystem::Kind::folder) refuse("it is a folder");
  std::string bytes;
  try {
    bytes = files.read(path, limit);
  } catch (const std::system_error& problem) {
    refuse(problem.code().message());
  }
  if (bytes.size() > limit) refuse(fmt::format("it is over the limit of {} MB", limit >> 20U));
  return bytes;
}

SourcePtr decode_source(const fs::path& path, const std::string& bytes, const std::string& charset) {
  constexpr std::string_view kMark = "\uFEFF";
  const char* marked = marked_charset(bytes);
  std::string text = with_lf_line_ends(to_utf8(path, bytes, marked == nullptr ? charset : marked));
  if (text.starts_with(kMark)) text.erase(0, kMark.size());
  require_utf8(path.string(), text);
  return make_source(path.string(), std::move(text));
}

SourcePtr read_source(const FileSystem& files, const fs::path& path, const Location& asked_at) {
  return decode_source(path, read_bytes(files, path, asked_at), {});
}

SourcePtr read_legacy_source(const FileSystem& files, const fs::path& path, Diagnostics& diagnostics) {
  const std::string bytes = read_bytes(files, path, {});
  const bool is_binary = bytes.find('\0') != std::string::npos;
  if (marked_charset(bytes) != nullptr || is_utf8(bytes) || is_binary) return decode_source(path, bytes, {});
  diagnostics.note(
      {}, fmt::format("{} is not UTF-8, so it is read as Windows-1252", path.string()),
      "if its letters print wrong, name its charset, as in --encoding windows-1251, or save it as CSV UTF-8");
  return decode_source(path, bytes, "windows-1252");
}

}  // namespace hustings
