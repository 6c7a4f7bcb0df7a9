#include "generator/formats/colour.hpp"

#include <pango/pango.h>

namespace hustings {

std::optional<Colour> parse_colour(const std::string& text) {
  const bool is_marked = text.starts_with('#');
  const std::string digits = text.substr(is_marked ? 1 : 0);
  const bool is_hex = digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos &&
                      (digits.size() == 6 || (is_marked && digits.size() == 3));
  if (is_marked && !is_hex) return std::nullopt;
  PangoColor colour{};
  if (pango_color_parse(&colour, (is_hex ? "#" + digits : text).c_str()) == FALSE) return std::nullopt;
  const auto channel = [](guint16 wide) { return static_cast<std::uint8_t>(wide >> 8U); };
  return Colour{channel(colour.red), channel(colour.green), channel(colour.blue)};
}

}  // namespace hustings
