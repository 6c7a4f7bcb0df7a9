#include "generator/translate/glossary.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

/// Without case, soft hyphens, or the marks that Arabic and Hebrew writers may add or leave out.
std::string plain(const std::string& text) {
  std::string words;
  const std::string lower = folded(text);
  for (std::string_view rest = lower; !rest.empty(); rest.remove_prefix(first_character(rest).size())) {
    const char32_t code = character_at(rest, 0);
    const bool is_optional = code == U'\u00AD' || code == U'\u0640' ||
                             (code >= U'\u064B' && code <= U'\u0652') ||
                             (code >= U'\u05B0' && code <= U'\u05BC');
    if (!is_optional) words += first_character(rest);
  }
  return words;
}

/// A translator's term may stand anywhere in a word, since other languages inflect, prefix and compound more
/// than a glossary can list.
bool has_any_term(const Message& message, const Message& terms, bool is_translation) {
  std::string words = words_of(message.pattern);
  take_marks(words);
  words = plain(words);
  return std::ranges::any_of(split_at_commas({replaced(plain(terms.source), "\u060C", ",")}),
                             [&](const std::string& term) {
                               const std::string stem = term.substr(0, term.find('*'));
                               if (is_translation)
                                 return !stem.empty() && words.find(stem) != std::string::npos;
                               return has_word(words, stem, term.ends_with('*'));
                             });
}

}  // namespace

void check_glossary(const Translations& translations, const Catalogue& catalogue, Diagnostics& diagnostics) {
  for (const auto& [term_id, term] : translations) {
    if (!is_glossary_term(term_id)) continue;
    const Message& source_term = *catalogue.messages().at(term_id);
    for (const auto& [id, text] : translations) {
      const Message& source = *catalogue.messages().at(id);
      if (id.ends_with(".flavour") || id.ends_with(".title") || is_glossary_term(id) ||
          catalogue.is_default(source))
        continue;
      if (!has_any_term(source, source_term, false) || has_any_term(*text, *term, true)) continue;
      diagnostics.add(
          {fmt::format("the entry '{}' does not use the glossary's word for '{}'", id, source_term.source),
           text->where,
           fmt::format("write '{}', or add another form to '{}' after a comma", term->source, term_id),
           Diagnostic::Severity::warning, "glossary"});
    }
  }
}

}  // namespace hustings
