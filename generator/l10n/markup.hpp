// Bold, italics, icons and links in a text.

#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "generator/base/tag.hpp"
#include "generator/base/text.hpp"

namespace hustings {

/// A stretch of text in one style, or one icon.
struct Span {
  std::string text{};
  std::string icon{};
  bool bold = false;
  bool italic = false;
  std::string link{};  ///< The anchor that it leads to.

  bool underlined = false;
  TagPtr tag{};  ///< Of a link or an icon, in a tagged part.

  bool operator==(const Span&) const = default;
};

using RichText = std::vector<Span>;

/// What a tag such as `<b>` becomes. Unlike stars, these hold wherever they stand. They are noncharacters,
/// which Unicode keeps for a program's own use.
struct StyleSwitch {
  bool Span::* style;
  std::string_view on;
  std::string_view off;
};
inline constexpr StyleSwitch kBoldSwitch{&Span::bold, "\uFDD0", "\uFDD1"};
inline constexpr StyleSwitch kItalicSwitch{&Span::italic, "\uFDD2", "\uFDD3"};
inline constexpr StyleSwitch kUnderlineSwitch{&Span::underlined, "\uFDD4", "\uFDD5"};

/// Reads `**bold**`, `*italic*`, `:icon:`, `[text](#anchor)` and backslash escapes. It never fails: whatever
/// is not complete markup, such as a lone star or an unknown icon, is text.
RichText parse_markup(std::string_view markup, const std::function<bool(const std::string&)>& is_icon);

/// The words alone, without icons.
std::string plain_text(const RichText& text);

}  // namespace hustings
