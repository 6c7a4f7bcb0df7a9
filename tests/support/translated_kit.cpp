#include "tests/support/translated_kit.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hustings::test {

Translation::Translation() {
  write("kit/kit.yaml",
        "format: 1\ntitle: Small\nnumbers: {turns: 2}\nparts:\n  cards: {title: Cards, deck: cards.csv}\n  "
        "rules: {title: Rules, template: page}\n");
  write("kit/cards.csv", "id,title,text,cost\nrally,Rally,+1 vote {now},3\n");
  write("kit/glossary.yaml", "turn, turns: One go.\n");
  write("kit/text/words.yaml",
        "party: the Greens\nmiss: ':hourglass: {text.party} miss {numbers.turns, plural, one {# turn} "
        "other {# turns}} of 10.'\n");
  write("kit/rulebook.md", "# Play\n\nEach player draws five cards from the deck.\n\nThe youngest starts.\n");
  write("kit/templates/page.yaml",
        "format: 1\nimport: theme\nsize: paper\ncomponents:\n  p-heading: {text: '{block.text}'}\n  "
        "p-paragraph: {text: '{block.text}'}\n"
        "flow: {padding: 20mm, items: [text: '{text.miss}', markdown: {source: '{rulebook.blocks}', look: "
        "p}]}");
}

Texts Translation::french() {
  return {{"kit.title", "Petit"},
          {"parts.cards.title", "Cartes"},
          {"parts.rules.title", "Règles"},
          {"glossary.turn", "tour"},
          {"cards.rally.title", "Ralliement"},
          {"cards.rally.text", "+1 voix {vite}"},
          {"text.party", "{form, select, de {des Verts} number {plural} other {les Verts}}"},
          {"text.miss",
           ":hourglass: L'équipe {text.party.de} {text.party.number, select, plural {perdent} other {perd}} "
           "{numbers.turns, plural, one {# tour} other {# tours}} sur 10."},
          {"rulebook.play", "Jouer"},
          {"rulebook.play.each-player-draws-five", "Chacun pige cinq cartes."},
          {"rulebook.play.the-youngest-starts", "Le plus jeune commence."}};
}

Result Translation::translate(const std::string& command, const Names& more, const std::string& tag) const {
  Names arguments{"translate", command, path("kit"), "--lang", tag};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return hustings(arguments);
}

PoFile Translation::exported(const std::string& tag, Names more) const {
  std::filesystem::remove(path("work.po"));
  more.insert(more.end(), {"-o", path("work.po")});
  const Result result = translate("export", more, tag);
  if (result.code != 0) throw std::runtime_error(result.err);
  return read_po(disk(), path("work.po"));
}

PoEntry Translation::entry(const std::string& id, const std::string& tag) const {
  const PoFile file = exported(tag);
  const auto found = std::ranges::find(file.entries, id, &PoEntry::context);
  return found == file.entries.end() ? PoEntry() : *found;
}

Result Translation::import(const Texts& texts, const std::string& tag, Names more) const {
  PoFile file = exported(tag);
  for (PoEntry& each : file.entries) {
    if (texts.contains(each.context)) each.text = texts.at(each.context);
    if (each.context == "text.miss") each.comments = {"Ask about this."};
  }
  more.push_back(write("work.po", write_po(file)));
  return translate("import", more, tag);
}

Result Translation::build(const std::string& tag, Names more) const {
  more.insert(more.begin(), {"build", path("kit"), "--lang", tag, "-o", path("out")});
  return hustings(more);
}

PdfFile Translation::printed(const std::string& part, const std::string& tag) const {
  return PdfFile(path(fmt::format("out/kit/{}/letter/{}.pdf", tag, part)));
}

std::string Translation::count(const std::string& state) const {
  return at(json_of({"translate", "status", path("kit")}), "fr-CA." + state);
}

}  // namespace hustings::test
