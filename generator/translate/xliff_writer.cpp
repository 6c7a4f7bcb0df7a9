#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

#include "generator/translate/inline_codes.hpp"
#include "generator/translate/locales.hpp"
#include "generator/translate/xliff.hpp"

namespace hustings {
namespace {

/// A code has the id of the first like it in the source that is not taken, or else a new one.
class CodeIds {
 public:
  explicit CodeIds(const std::vector<Stretch>& source) {
    for (const Stretch& stretch : source) {
      if (stretch.is_code) spare_.push_back(stretch.text);
    }
  }

  std::size_t take(const std::string& code) {
    auto found = std::ranges::find(spare_, code);
    if (found == spare_.end()) found = spare_.insert(found, code);
    found->clear();
    return static_cast<std::size_t>(found - spare_.begin()) + 1;
  }

 private:
  Names spare_;
};

/// The indenting must not reach into a text, which it does not once an element starts with character data.
pugi::xml_node add_text(pugi::xml_node parent, const char* name, const std::string& text,
                        const Message& source) {
  pugi::xml_node element = parent.append_child(name);
  CodeIds ids(split_into_codes(source.source, source));
  for (const Stretch& stretch : split_into_codes(text, source)) {
    if (!stretch.is_code) {
      element.append_child(pugi::node_pcdata).set_value(stretch.text.c_str());
      continue;
    }
    element.append_child(pugi::node_pcdata);
    pugi::xml_node code = element.append_child("ph");
    code.append_attribute("id") = ids.take(stretch.text);
    code.text() = stretch.text.c_str();
    element.append_child(pugi::node_pcdata);
  }
  return element;
}

void add_notes(pugi::xml_node unit, const char* author, const Names& notes) {
  for (const std::string& text : notes) {
    pugi::xml_node note = unit.append_child("note");
    note.append_attribute("from") = author;
    note.text() = text.c_str();
  }
}

/// Of the states that ask for work, Weblate does not count `needs-review-translation`.
void fill_unit(pugi::xml_node unit, const PoEntry& entry, const Message& source) {
  unit.append_attribute("xml:space") = "preserve";
  const bool is_done = !entry.text.empty() && !entry.fuzzy;
  if (is_done) unit.append_attribute("approved") = "yes";
  add_text(unit, "source", entry.source, source);
  if (!entry.text.empty())
    add_text(unit, "target", entry.text, source).append_attribute("state") =
        is_done ? "translated" : "needs-l10n";
  add_notes(unit, "developer", entry.notes);
  add_notes(unit, "translator", entry.comments);
  if (entry.previous.empty()) return;
  pugi::xml_node earlier = unit.append_child("alt-trans");
  earlier.append_attribute("alttranstype") = "previous-version";
  add_text(earlier, "source", entry.previous, source);
  add_text(earlier, "target", entry.text, source);
}

}  // namespace

std::string write_xliff(const PoFile& file, const Catalogue& catalogue,
                        const std::map<std::string, int>& limits) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";
  pugi::xml_node root = document.append_child("xliff");
  root.append_attribute("version") = "1.2";
  root.append_attribute("xmlns") = "urn:oasis:names:tc:xliff:document:1.2";
  pugi::xml_node kit = root.append_child("file");
  kit.append_attribute("original") = file.field(kKitField).c_str();
  kit.append_attribute("source-language") = file.field(kSourceLanguageField).c_str();
  kit.append_attribute("target-language") = canonical_tag(file.field("Language")).value_or("").c_str();
  kit.append_attribute("datatype") = "plaintext";
  pugi::xml_node body = kit.append_child("body");
  for (const PoEntry& entry : file.entries) {
    if (entry.obsolete) continue;
    pugi::xml_node unit = body.append_child("trans-unit");
    unit.append_attribute("id") = entry.context.c_str();
    unit.append_attribute("resname") = entry.context.c_str();
    if (limits.contains(entry.context)) {
      unit.append_attribute("maxwidth") = limits.at(entry.context);
      unit.append_attribute("size-unit") = "char";
    }
    fill_unit(unit, entry, *catalogue.messages().at(entry.context));
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace hustings
