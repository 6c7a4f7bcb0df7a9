#include "generator/kit/decks/language_columns.hpp"

#include <algorithm>

#include "generator/formats/colour.hpp"
#include "generator/kit/decks/cell_kind.hpp"
#include "generator/l10n/language_tag.hpp"

namespace hustings {
namespace {

struct TaggedName {
  std::string base;
  std::string tag{};  ///< Empty if the header names no language.
  bool is_in_brackets = false;
};

TaggedName split_off_language(const std::string& name) {
  constexpr std::string_view kSeparators = "_-.:([";
  const bool is_in_brackets = name.ends_with(')') || name.ends_with(']');
  const std::string open = name.substr(0, name.size() - (is_in_brackets ? 1 : 0));
  for (std::size_t at = open.find_first_of(kSeparators, 1); at != std::string::npos;
       at = open.find_first_of(kSeparators, at + 1)) {
    const std::optional<std::string> tag = canonical_tag(open.substr(at + 1));
    if (!tag || !is_known_language(*tag)) continue;
    // Most short words of three letters are some language's code.
    const std::string language = tag->substr(0, tag->find('-'));
    if (language.size() > 2 && language != "fil" && !is_in_brackets) continue;
    return {open.substr(0, open.find_last_not_of(kSeparators, at) + 1), *tag, is_in_brackets};
  }
  return {name};
}

bool most_cells(const DeckTable& table, const Column& column, bool (*holds)(std::string_view)) {
  const std::vector<std::string_view> cells = table.cells_of(column);
  return 2 * std::ranges::count_if(cells, holds) > std::ssize(cells);
}

bool is_words(std::string_view cell) {
  return has_letters(cell) && !is_picture_file(cell) && !is_address(cell) && !parse_colour(std::string(cell));
}

bool has_space(std::string_view cell) { return cell.find(' ') != std::string_view::npos; }

/// `card_id` is seldom Indonesian, and `cost_hi` and `text_bg` hold no words.
bool is_translation(const DeckTable& table, const Column& column, const TaggedName& name) {
  if (name.tag == "id" && !name.is_in_brackets && !most_cells(table, column, has_space)) return false;
  return table.cells_of(column).empty() || name.is_in_brackets || most_cells(table, column, is_words);
}

}  // namespace

void assign_language_columns(DeckTable& table, const std::string& deck_language) {
  const auto is_in_own_language = [&](const TaggedName& name) {
    return name.tag.empty() || may_be_written_alike(name.tag, deck_language);
  };
  std::vector<TaggedName> names;
  names.reserve(table.columns.size());
  for (const Column& column : table.columns) names.push_back(split_off_language(column.name));
  for (std::size_t i = 0; i < names.size(); ++i) {
    Column& column = table.columns[i];
    if (names[i].tag.empty() || column.basis != Column::Basis::none) continue;
    const auto source = std::ranges::find_if(names, [&](const TaggedName& other) {
      return &other != &names[i] && other.base == names[i].base && is_in_own_language(other);
    });
    if (source == names.end() || !is_translation(table, column, names[i])) continue;
    const auto place = static_cast<std::size_t>(source - names.begin());
    if (names[i].tag == deck_language || (is_in_own_language(names[i]) && !source->tag.empty())) continue;
    if (holds_names(table.columns[place].role)) continue;
    column.language = names[i].tag;
    column.translates = place;
    column.role = Role::omit;
    column.basis = Column::Basis::inferred;
  }
}

}  // namespace hustings
