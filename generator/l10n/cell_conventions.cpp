#include "generator/l10n/cell_conventions.hpp"

#include <glib.h>
#include <unicode/ulocdata.h>
#include <unicode/unistr.h>

#include <array>
#include <map>
#include <optional>
#include <stdexcept>

#include "generator/base/files.hpp"
#include "generator/l10n/markup.hpp"

namespace hustings {
namespace {

constexpr auto kNowhere = std::string_view::npos;
/// Emoji keyboards add this to some characters and not to others, and nobody can see which.
constexpr std::string_view kEmojiSelector = "\uFE0F";

/// In one pass, so that nothing is replaced twice. The longest match wins.
std::string with_replacements(std::string_view cell, const CellConventions& conventions) {
  std::string text;
  while (!cell.empty()) {
    std::string_view from = first_character(cell);
    std::optional<std::string_view> to;
    for (const auto& [typed, markup] : conventions.replacements) {
      std::string_view core = typed;
      if (core.size() > kEmojiSelector.size() && core.ends_with(kEmojiSelector))
        core.remove_suffix(kEmojiSelector.size());
      if (!cell.starts_with(core) || (to && core.size() <= from.size())) continue;
      from = core;
      to = markup;
    }
    text += to.value_or(from);
    cell.remove_prefix(from.size());
    if (to && cell.starts_with(kEmojiSelector)) cell.remove_prefix(kEmojiSelector.size());
    if (text.size() > kMaxFileBytes)
      fail({}, "with its replacements, a cell is over the limit on a file's size");
  }
  return text;
}

struct Tag {
  std::string_view typed;
  std::string_view markup;
};

std::optional<Tag> tag_at(std::string_view rest) {
  static const std::map<std::string, std::string_view> kTags{{"br", "\n"},
                                                             {"br/", "\n"},
                                                             {"/br", "\n"},
                                                             {"b", kBoldSwitch.on},
                                                             {"/b", kBoldSwitch.off},
                                                             {"strong", kBoldSwitch.on},
                                                             {"/strong", kBoldSwitch.off},
                                                             {"i", kItalicSwitch.on},
                                                             {"/i", kItalicSwitch.off},
                                                             {"em", kItalicSwitch.on},
                                                             {"/em", kItalicSwitch.off},
                                                             {"u", kUnderlineSwitch.on},
                                                             {"/u", kUnderlineSwitch.off}};
  constexpr std::size_t kLongest = 10;
  const std::size_t end = rest.starts_with('<') ? rest.substr(0, kLongest).find('>') : kNowhere;
  if (end == kNowhere) return std::nullopt;
  const auto tag = kTags.find(replaced(lower_case(rest.substr(1, end - 1)), " /", "/"));
  return tag == kTags.end() ? std::nullopt : std::optional(Tag{rest.substr(0, end + 1), tag->second});
}

/// The whole of a placeholder with a dotted name, if one starts `rest`.
std::string_view placeholder_at(std::string_view rest) {
  if (!rest.starts_with('{') || g_ascii_islower(rest.size() > 1 ? rest[1] : ' ') == FALSE) return {};
  if (rest.substr(0, rest.find_first_of(" \n,{}", 1)).find('.') == kNowhere) return {};
  int depth = 0;
  for (std::size_t at = 0; at < rest.size(); ++at) {
    if (rest[at] == '{') ++depth;
    if (rest[at] == '}') --depth;
    if (depth == 0) return rest.substr(0, at + 1);
  }
  return rest;  // The message's parser says that it is not closed.
}

std::string quotation_mark(const std::string& language, ULocaleDataDelimiterType which) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalULocaleDataPointer data(ulocdata_open(language.c_str(), &status));
  std::array<UChar, 8> mark{};
  const int length = ulocdata_getDelimiter(data.getAlias(), which, mark.data(), mark.size(), &status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
  std::string text;
  return icu::UnicodeString(mark.data(), length).toUTF8String(text);
}

class Converter {
 public:
  Converter(const CellConventions& conventions, const std::string& language)
      : conventions_(conventions), language_(language) {}

  std::string convert(std::string_view rest) {
    while (!rest.empty()) rest.remove_prefix(take(rest));
    // A tag that is left open ends with its cell.
    for (const StyleSwitch& each : {kBoldSwitch, kItalicSwitch, kUnderlineSwitch}) {
      const std::size_t opened = out_.rfind(each.on);
      if (opened != kNowhere && out_.find(each.off, opened) == kNowhere) out_ += each.off;
    }
    return out_;
  }

 private:
  /// Converts what `rest` starts with, and returns its length.
  std::size_t take(std::string_view rest) {
    if (conventions_.breaks && rest.starts_with("\\n")) return put("\n", 2);
    if (rest.size() > 1 && rest[0] == '\\' && kEscapable.find(rest[1]) != kNowhere)
      return put(rest.substr(0, 2), 2);
    if (const auto tag = conventions_.tags ? tag_at(rest) : std::nullopt)
      return put(tag->markup, tag->typed.size());
    const std::string_view placeholder = conventions_.placeholders ? placeholder_at(rest) : "";
    if (!placeholder.empty()) return put(placeholder, placeholder.size());
    if (rest[0] == '{' || rest[0] == '}') return put(escape_markup(rest.substr(0, 1)), 1);
    if (conventions_.quotes && rest[0] == '"') return put(double_quote(), 1);
    if (conventions_.quotes && rest[0] == '\'') return put(single_quote(rest.substr(1)), 1);
    const std::string_view character = first_character(rest);
    return put(character, character.size());
  }

  std::size_t put(std::string_view markup, std::size_t length) {
    out_ += markup;
    const char32_t last = character_before(markup, markup.size());
    const bool is_emphasis = last == '*' || g_unichar_type(last) == G_UNICODE_UNASSIGNED;
    if (!is_emphasis) previous_ = last;
    return length;
  }

  bool starts_word() const {
    return g_unichar_isspace(previous_) != FALSE ||
           std::u32string_view(U"([/\u2013\u2014\u201C\u201E\u00AB").find(previous_) != kNowhere;
  }

  /// After a digit, a quote that closes nothing stands for inches.
  std::string double_quote() {
    if (!in_double_ && g_unichar_isdigit(previous_) != FALSE) return "\"";
    in_double_ = !in_double_;
    return quotation_mark(language_, in_double_ ? ULOCDATA_QUOTATION_START : ULOCDATA_QUOTATION_END);
  }

  /// It opens a quotation only if another follows to close it, since 'tis also starts with one.
  std::string single_quote(std::string_view after) {
    const auto ends_word = [&](std::size_t next) {
      return g_unichar_isalnum(character_at(after, next)) == FALSE;
    };
    if (in_single_ && ends_word(0)) {
      in_single_ = false;
      return quotation_mark(language_, ULOCDATA_ALT_QUOTATION_END);
    }
    std::size_t closer = starts_word() ? after.find('\'') : kNowhere;
    while (closer != kNowhere && !ends_word(closer + 1)) closer = after.find('\'', closer + 1);
    if (closer == kNowhere) return "\u2019";
    in_single_ = true;
    return quotation_mark(language_, ULOCDATA_ALT_QUOTATION_START);
  }

  const CellConventions& conventions_;
  const std::string& language_;
  std::string out_;
  char32_t previous_ = ' ';
  bool in_double_ = false;
  bool in_single_ = false;
};

}  // namespace

std::string as_message_syntax(std::string_view cell, const CellConventions& conventions,
                              const std::string& language) {
  return Converter(conventions, language).convert(with_replacements(cell, conventions));
}

std::string_view first_tag(std::string_view cell) {
  for (std::size_t at = cell.find('<'); at != kNowhere; at = cell.find('<', at + 1)) {
    if (const auto tag = tag_at(cell.substr(at))) return tag->typed;
  }
  return {};
}

}  // namespace hustings
