#include "generator/l10n/markup.hpp"

#include <glib.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace hustings {
namespace {

constexpr auto kNowhere = std::string_view::npos;

struct Token {
  enum class Kind : std::uint8_t { text, icon, bold, italic, link_start, link_end, style_switch };

  Kind kind = Kind::text;
  std::string text;  // As typed, until a mark finds its partner. Then an icon's or a link's name.
};

constexpr std::array kSwitches{kBoldSwitch, kItalicSwitch, kUnderlineSwitch};
/// The first bytes of all that can be markup. The last two are those of the word joiner and the switches.
constexpr std::string_view kMarkupStarts = "\\*:[]\xE2\xEF";

bool is_space(std::string_view text, std::size_t at) {
  return at >= text.size() || text[at] == ' ' || text[at] == '\n' || text[at] == '\t';
}

/// A name, and how many bytes it was typed in.
struct Name {
  std::string text;
  std::size_t length = 0;
};

/// The one that starts `text`, if `closer` ends it. A number in it, as in `:die-{n}:`, may have the digits of
/// any language.
Name name_before(std::string_view text, char closer) {
  Name name;
  while (name.length < text.size() && text[name.length] != closer) {
    const std::string_view character = first_character(text.substr(name.length));
    const int digit = name.text.empty() ? -1 : g_unichar_digit_value(character_at(character, 0));
    if (digit < 0 && std::string_view(kNameCharacters).find(character) == kNowhere) return {};
    name.text += digit < 0 ? character.front() : static_cast<char>('0' + digit);
    name.length += character.size();
  }
  return name.length < text.size() ? name : Name();
}

class Tokenizer {
 public:
  Tokenizer(std::string_view markup, const std::function<bool(const std::string&)>& is_icon)
      : markup_(markup), is_icon_(is_icon) {}

  std::vector<Token> run() {
    while (at_ < markup_.size()) {
      const std::string_view rest = markup_.substr(at_);
      if (rest.size() > 1 && rest[0] == '\\' && (kEscapable.find(rest[1]) != kNowhere || is_digit(rest, 1))) {
        take(Token::Kind::text, rest.substr(1, 1), 2);
      } else if (rest[0] == '*') {
        stars(std::min(rest.find_first_not_of('*'), rest.size()));
      } else if (rest[0] == '[') {
        open_link_ = tokens_.size();
        take(Token::Kind::text, "[", 1);
      } else if (rest.starts_with(kWordJoiner) && rest.substr(kWordJoiner.size()).starts_with('*')) {
        at_ += kWordJoiner.size();
      } else if (!icon(rest) && !link_end(rest) && !style_switch(rest) && !escaped_noncharacter(rest)) {
        const std::string_view text = rest.substr(0, rest.find_first_of(kMarkupStarts, 1));
        take(Token::Kind::text, text, text.size());
      }
    }
    return std::move(tokens_);
  }

 private:
  void take(Token::Kind kind, std::string_view text, std::size_t length) {
    tokens_.push_back({kind, std::string(text)});
    at_ += length;
  }

  bool icon(std::string_view rest) {
    const auto [name, length] = rest[0] == ':' ? name_before(rest.substr(1), ':') : Name();
    if (name.empty() || !is_icon_(name)) return false;
    take(Token::Kind::icon, name, length + 2);
    return true;
  }

  bool style_switch(std::string_view rest) {
    const std::string_view mark = first_character(rest);
    const auto is_this = [&](const StyleSwitch& each) { return mark == each.on || mark == each.off; };
    if (std::ranges::none_of(kSwitches, is_this)) return false;
    take(Token::Kind::style_switch, mark, mark.size());
    return true;
  }

  bool escaped_noncharacter(std::string_view rest) {
    constexpr std::size_t kSize = kNoncharacterEscape.size();
    if (!rest.starts_with(kNoncharacterEscape)) return false;
    if (!starts_with_markup_noncharacter(rest.substr(kSize))) return false;
    take(Token::Kind::text, rest.substr(kSize, kSize), kSize * 2);
    return true;
  }

  bool link_end(std::string_view rest) {
    const auto [name, length] = rest.starts_with("](#") ? name_before(rest.substr(3), ')') : Name();
    if (name.empty() || open_link_ == kNowhere) return false;
    tokens_[open_link_] = {Token::Kind::link_start, name};
    open_link_ = kNowhere;
    take(Token::Kind::link_end, "", length + 4);
    return true;
  }

  /// A mark opens before a word and closes after one, so `2 * 2` is arithmetic. So are `2**3` and `X*Y`.
  void stars(std::size_t count) {
    const bool may_open = !is_space(markup_, at_ + count);
    const bool may_close = at_ > 0 && !is_space(markup_, at_ - 1);
    const auto mark = [&](Token::Kind kind, std::string_view typed, std::size_t& opener) {
      if (may_close && opener != kNowhere) {
        tokens_[opener].kind = kind;
        opener = kNowhere;
        take(kind, typed, typed.size());
      } else {
        if (may_open) opener = tokens_.size();
        take(Token::Kind::text, typed, typed.size());
      }
    };
    const bool is_between_digits = at_ > 0 && is_digit(markup_, at_ - 1) && is_digit(markup_, at_ + count);
    if (count > 3 || is_between_digits || is_star_inside_word(markup_, at_)) {
      take(Token::Kind::text, markup_.substr(at_, count), count);
      return;
    }
    if (count >= 2) mark(Token::Kind::bold, "**", open_bold_);
    if (count != 2) mark(Token::Kind::italic, "*", open_italic_);
  }

  std::string_view markup_;
  const std::function<bool(const std::string&)>& is_icon_;
  std::size_t at_ = 0;
  std::vector<Token> tokens_;
  std::size_t open_bold_ = kNowhere;
  std::size_t open_italic_ = kNowhere;
  std::size_t open_link_ = kNowhere;
};

bool continues(const Span& span, const Span& style) {
  return span.icon.empty() && span.bold == style.bold && span.italic == style.italic &&
         span.underlined == style.underlined && span.link == style.link;
}

void switch_style(std::string_view mark, Span& style) {
  for (const StyleSwitch& each : kSwitches) {
    if (mark == each.on || mark == each.off) style.*each.style = mark == each.on;
  }
}

}  // namespace

RichText parse_markup(std::string_view markup, const std::function<bool(const std::string&)>& is_icon) {
  RichText spans;
  Span style;
  for (const Token& token : Tokenizer(markup, is_icon).run()) {
    switch (token.kind) {
      case Token::Kind::bold: style.bold = !style.bold; break;
      case Token::Kind::italic: style.italic = !style.italic; break;
      case Token::Kind::style_switch: switch_style(token.text, style); break;
      case Token::Kind::link_start:
      case Token::Kind::link_end: style.link = token.text; break;
      case Token::Kind::icon:
        spans.push_back(style);
        spans.back().icon = token.text;
        break;
      case Token::Kind::text:
        if (spans.empty() || !continues(spans.back(), style)) spans.push_back(style);
        spans.back().text += token.text;
        break;
    }
  }
  return spans;
}

std::string plain_text(const RichText& text) {
  std::string words;
  for (const Span& span : text) words += span.text;
  words.erase(0, words.find_first_not_of(' '));
  return words;
}

}  // namespace hustings
