#include "generator/cli/deck_arguments.hpp"

#include <fmt/format.h>

#include "generator/cli/command.hpp"
#include "generator/l10n/language_tag.hpp"

namespace hustings {
namespace {

Node text_node(std::string text) {
  if (!is_utf8(text)) fail_usage("an argument is not UTF-8 text");
  return {.kind = Node::Kind::scalar, .text = std::move(text)};
}

/// What `read` finds wrong with an argument is a wrong call.
void as_call(const char* option, const std::function<void()>& read) {
  try {
    read();
  } catch (const Error& error) {
    fail_usage(fmt::format("{}: {}", option, error.diagnostics().front().message),
               error.diagnostics().front().hint);
  }
}

/// The two sides of an argument's `=` at `sign`.
std::pair<Node, Node> sides_of(const std::string& argument, std::size_t sign, const char* example) {
  if (sign == 0 || sign == std::string::npos)
    fail({}, fmt::format("'{}' needs two sides and an = between", argument),
         fmt::format("as in {}", example));
  return {text_node(argument.substr(0, sign)), text_node(argument.substr(sign + 1))};
}

}  // namespace

void DeckArguments::declare(Arguments& arguments) {
  arguments.texts("--column", "ROLE=HEADER", columns_,
                  "Say what a column of the deck is for, as in text=Effect, qty=Amount or omit=Notes");
  arguments.texts("--sheet", "NAME|all", sheets_,
                  "Read this sheet of a workbook, or make a deck of every sheet");
  arguments.text("--encoding", "NAME", encoding_, "The charset of a .csv or .tsv deck, such as windows-1251");
  arguments.text("--source-lang", "TAG", language_,
                 "The language that a lone deck is written in (default: en)");
  arguments.text("--header", "NAME,...", header_, "Name the columns of a deck that has no header row");
  arguments.texts(
      "--markup", "KIND,...", markup_,
      "Read more in cells: breaks (\\n), tags (<br>, <b>, <i>, <u>), quotes (curled) or placeholders");
  arguments.texts("--replace", "TYPED=MARKUP", replacements_,
                  "Replace this in cells, as in [coin]=:money: or %n=\\n");
  arguments.text("--overflow", "back", overflow_, "Let text that is too long for a front run on to the back");
}

bool DeckArguments::any() const {
  return !columns_.empty() || !sheets_.empty() || !encoding_.empty() || !header_.empty() ||
         !markup_.empty() || !replacements_.empty() || !overflow_.empty();
}

DeckOptions DeckArguments::options() const {
  DeckOptions options;
  for (const std::string& sheet : sheets_) options.sheets.push_back(text_node(sheet));
  if (!encoding_.empty()) options.encoding = text_node(encoding_);
  if (!language_.empty()) options.language = tag_in_call(language_);
  if (!header_.empty()) {
    for (const std::string& name : split(header_, ",")) options.header.push_back(text_node(name));
  }
  as_call("--column", [&] {
    for (const std::string& argument : columns_) {
      const auto [role, header] = sides_of(argument, argument.find('='), "--column text=Effect");
      options.columns.push_back({read_role(role), header});
    }
  });
  as_call("--markup", [&] {
    for (const std::string& name : split_at_commas(markup_)) switch_on(text_node(name), options.conventions);
  });
  as_call("--replace", [&] {
    for (const std::string& argument : replacements_) {
      const auto [typed, markup] = sides_of(argument, argument.rfind('='), "--replace '[coin]=:money:'");
      options.conventions.replacements.emplace_back(typed.text, replaced(markup.text, "\\n", "\n"));
    }
  });
  if (!overflow_.empty())
    as_call("--overflow", [&] { options.runs_on = overflows_to_back(text_node(overflow_)); });
  return options;
}

}  // namespace hustings
