#include "generator/layout/blame.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hustings {
namespace {

void gather(const Box& box, bool is_pseudo, std::vector<const Message*>& messages) {
  if (box.kind == ElementKind::text) {
    for (const Message* message : box.text().messages) {
      if ((message->original || is_pseudo) && std::ranges::count(messages, message) == 0)
        messages.push_back(message);
    }
  }
  for (const Box& item : box.items) gather(item, is_pseudo, messages);
}

/// A pseudo-language makes each message longer in proportion.
std::ptrdiff_t growth_of(const Message* message) {
  const std::size_t before = message->original ? length_of(message->original->pattern) : 0;
  return static_cast<std::ptrdiff_t>(length_of(message->pattern)) - static_cast<std::ptrdiff_t>(before);
}

}  // namespace

std::vector<const Message*> translations_in(const Box& box, const Language& language) {
  std::vector<const Message*> messages;
  if (language.is_translation()) gather(box, language.pseudo() != Pseudo::none, messages);
  std::ranges::stable_sort(messages, std::greater(), growth_of);
  return messages;
}

std::string in_brackets(const std::vector<const Message*>& suspects, const Language& language) {
  constexpr std::size_t kMostNamed = 3;
  if (!language.is_translation()) return {};
  if (suspects.empty()) return fmt::format(" ({}, where no translated entry prints)", language.tag());
  Names named;
  for (const Message* message : suspects) {
    const bool has_grown = growth_of(message) > 0;
    if (named.size() == kMostNamed || (!has_grown && !named.empty())) break;
    named.push_back(has_grown && message->original
                        ? fmt::format("{} grew from {} to {} characters", message->id,
                                      length_of(message->original->pattern), length_of(message->pattern))
                        : message->id);
  }
  return fmt::format(" ({}: {})", language.tag(), fmt::join(named, "; "));
}

}  // namespace hustings
