#include "generator/cli/terminal_words.hpp"

#include "generator/l10n/markup.hpp"
#include "generator/l10n/wording.hpp"
#include "generator/translate/locales.hpp"

namespace hustings {
namespace {

/// On one line, without emphasis or icons, except that a die shows its number.
std::string for_terminal(const std::string& markup) {
  std::string text;
  for (const Span& span : parse_markup(markup, [](const std::string&) { return true; })) {
    const std::string words = span.icon.starts_with("die-") ? "[" + span.icon.substr(4) + "]" : span.text;
    for (const char c : words) {
      const bool is_space = c >= 0 && c <= ' ';
      if (!is_space || !(text.empty() || text.ends_with(' ') || text.ends_with("\u00A0")))
        text += is_space ? ' ' : c;
    }
  }
  return text;
}

}  // namespace

void declare_told_language(Arguments& arguments, std::string& tag) {
  arguments.text("--lang", "TAG", tag, "The language to tell the game in (default: the kit's)");
}

Say terminal_words(const Kit& kit, const std::string& tag, const std::string& more_locales,
                   const Invocation& call) {
  // What is wrong with a worked example is told when it is printed.
  const Value values = Value::deferred([&kit, workers = call.workspace.workers()] {
    Diagnostics of_examples;
    return Value(kit.offered_values(workers, of_examples));
  });
  const Locales locales(kit, call.workspace.bundle(), more_locales, call.diagnostics);
  return [values, language = locales.one_edition(tag, call.diagnostics)](const Value& value) {
    return for_terminal(word(value, Scope(*values.settled().as<Record>()), *language, {}).markup);
  };
}

}  // namespace hustings
