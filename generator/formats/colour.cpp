#include "generator/formats/colour.hpp"

#include <pango/pango.h>

namespace hustings {

std::optional<Colour> parse_colour(const std::string& text) {
  const bool is_marked = text.starts_with('#');
  const std::string digits = text.substr(is_marked ? 1 : 0);
  const std::size_t length = digits.size();
  const bool is_hex = digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos &&
                      (length == 6 || (is_marked && (length == 3 || length == 4 || length == 8)));
  if (is_marked && !is_hex) return std::nullopt;
  PangoColor colour{};
  guint16 alpha = 0;
  if (pango_color_parse_with_alpha(&colour, &alpha, (is_hex ? "#" + digits : text).c_str()) == FALSE)
    return std::nullopt;
  const auto channel = [](guint16 wide) { return static_cast<std::uint8_t>(wide >> 8U); };
  return Colour{channel(colour.red), channel(colour.green), channel(colour.blue), channel(alpha)};
}

}  // namespace hustings
