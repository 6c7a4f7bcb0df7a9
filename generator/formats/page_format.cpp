#include "generator/formats/page_format.hpp"

#include <algorithm>
#include <array>

#include "generator/base/text.hpp"
#include "generator/formats/quantity.hpp"

namespace hustings {
namespace {

struct CardSize {
  std::string_view name;
  Size size;
};

constexpr std::array kCardSizes{
    CardSize{"poker", {2.5_in, 3.5_in}},  CardSize{"bridge", {2.25_in, 3.5_in}},
    CardSize{"mini", {1.75_in, 2.5_in}},  CardSize{"tarot", {2.75_in, 4.75_in}},
    CardSize{"square", {2.5_in, 2.5_in}}, CardSize{"euro-poker", {63.0_mm, 88.0_mm}},
};

Length read_side(std::string text, const Location& where) {
  std::erase(text, ' ');
  const std::optional<Value> quantity = parse_quantity(text);
  const Length* length = quantity ? quantity->as<Length>() : nullptr;
  if (length == nullptr || *length < kShortestPage || *length > kLongestLength)
    fail(where, "expected a width and a height of 5 to 5000 mm", "such as 63x88mm or 2.5x3.5in");
  return *length;
}

}  // namespace

Names card_size_names() {
  Names names;
  for (const CardSize& card : kCardSizes) names.emplace_back(card.name);
  return names;
}

Size card_size(std::size_t index) { return kCardSizes.at(index).size; }

Size read_card_size(const Node& node) {
  if (node.is_list() && node.items.size() == 2)
    return {read_side(node.items[0].as_text(), node.where), read_side(node.items[1].as_text(), node.where)};
  const std::string& text = node.as_text();
  if (text.empty() || has_letters(text.substr(0, text.front() > 0 ? 1 : 0)))
    return card_size(node.as_choice(card_size_names(), "card size"));
  const std::size_t cross = text.find('x');
  const std::string height = cross == std::string::npos ? text : text.substr(cross + 1);
  std::string width = text.substr(0, cross);
  if (!has_letters(width))
    width += height.substr(std::min(height.find_first_not_of("0123456789. "), height.size()));
  return {read_side(width, node.where), read_side(height, node.where)};
}

}  // namespace hustings
