#include "generator/expression/text_functions.hpp"

#include <glib.h>

#include "generator/base/handle.hpp"
#include "generator/l10n/message_syntax.hpp"
#include "generator/l10n/wording.hpp"

namespace hustings {
namespace {

constexpr std::size_t kMaxBytes = 1'000'000;

std::string text_at(const Call& call, std::size_t index) {
  if (call[index].as<List>() != nullptr || call[index].as<Record>() != nullptr) call.refuse();
  return call[index].is_none() ? "" : call[index].as_name(call.where());
}

std::string sought_at(const Call& call, std::size_t index) {
  std::string text = text_at(call, index);
  if (text.empty()) fail(call.where(), "the text to look for is empty");
  return text;
}

std::string recased(const std::string& text, bool is_upper) {
  const auto length = static_cast<gssize>(text.size());
  return Handle<gchar, g_free>(is_upper ? g_utf8_strup(text.data(), length)
                                        : g_utf8_strdown(text.data(), length))
      .get();
}

/// The names of icons and of links' anchors stay as they are.
std::string markup_in_upper_case(const std::string& markup) {
  std::string words = markup;
  std::string upper = recased(markup, true);
  for (const std::string& mark : take_marks(words)) upper = replaced(upper, recased(mark, true), mark);
  return upper;
}

Value edited(const Call& call, decltype(Joined::edit) edit) {
  if (call[0].as<List>() != nullptr || call[0].as<Record>() != nullptr) call.refuse();
  return call[0].is_none() ? Value() : Joined{{call[0]}, {}, std::move(edit)};
}

/// A piece of a cell is markup, as the cell is, and its faults are the cell's.
Value piece_of(const Value& whole, const std::string& text) {
  if (text.empty()) return {};
  return whole.as<std::string>() != nullptr ? Value(text) : Joined{{Markup{text}}, origin_of(whole)};
}

}  // namespace

Value in_lower_case(const Call& call) {
  return edited(call, [](const std::string& text, bool /*is_markup*/) { return recased(text, false); });
}

Value in_upper_case(const Call& call) {
  return edited(call, [](const std::string& text, bool is_markup) {
    return is_markup ? markup_in_upper_case(text) : recased(text, true);
  });
}

Value replace_in_text(const Call& call) {
  const bool is_escaped = call[0].as<std::string>() != nullptr;
  const auto edit = [is_escaped, from = sought_at(call, 1), to = text_at(call, 2), where = call.where()](
                        const std::string& text, bool is_markup) {
    const std::string sought = is_markup && is_escaped ? escape_markup(from) : from;
    const std::size_t matches = (text.size() - replaced(text, sought, "").size()) / sought.size();
    if (matches * to.size() > kMaxBytes)
      fail(where, fmt::format("this text is over the limit of {} bytes", kMaxBytes));
    return replaced(text, sought, to);
  };
  return edited(call, edit);
}

Value split_text(const Call& call) {
  List pieces;
  for (const std::string& piece : split(text_at(call, 0), sought_at(call, 1))) {
    if (!piece.empty()) pieces.push_back(piece_of(call[0], piece));
  }
  return pieces;
}

Value join_texts(const Call& call) {
  List parts;
  for (const Value& item : call.get<List>(0)) {
    if (item.is_none()) continue;
    if (!parts.empty()) parts.emplace_back(Markup{text_at(call, 1)});
    parts.push_back(item);
  }
  return parts.empty() ? Value() : Joined{std::move(parts)};
}

Value text_contains(const Call& call) {
  return folded(text_at(call, 0)).find(folded(sought_at(call, 1))) != std::string::npos;
}

Value text_as_slug(const Call& call) {
  const std::string separator = call.size() > 1 ? text_at(call, 1) : "-";
  if (characters_in(separator) > 1) fail(call.where(), "a slug's separator is one character, or none");
  return piece_of(call[0], slug_in_any_script(text_at(call, 0), separator));
}

}  // namespace hustings
