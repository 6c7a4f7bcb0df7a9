#include "generator/translate/glossary.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

/// A translator's terms are all stems, since most languages inflect more than the glossary can list.
bool has_any_term(const Message& message, const Message& terms, bool all_are_stems) {
  std::string words = words_of(message.pattern);
  take_marks(words);
  words = folded(words);
  return std::ranges::any_of(split_at_commas({folded(terms.source)}), [&](const std::string& term) {
    return has_word(words, term.substr(0, term.find('*')), all_are_stems || term.ends_with('*'));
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
