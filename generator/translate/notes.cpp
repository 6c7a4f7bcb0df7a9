#include "generator/translate/notes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/l10n/markup.hpp"

namespace hustings {
namespace {

void describe_placeholders(const Pattern& pattern, const std::map<std::string, std::string>& samples,
                           Names& described, Names& notes) {
  for (const Segment& segment : pattern) {
    if (segment.kind == Segment::Kind::literal || segment.kind == Segment::Kind::count) continue;
    if (std::ranges::count(described, segment.text) == 0) {
      described.push_back(segment.text);
      const auto sample = samples.find(segment.text);
      std::string note = fmt::format("{{{}}} is ", segment.text);
      if (segment.kind == Segment::Kind::select) {
        note += "a switch; translate what is inside the braces of each case";
      } else if (sample != samples.end()) {
        note += fmt::format("for instance \u201c{}\u201d",
                            plain_text(parse_markup(sample->second, [](const auto&) { return true; })));
      } else {
        note += segment.kind == Segment::Kind::value ? "a number or name that the kit fills in"
                                                     : "a number or a list that the kit fills in";
      }
      std::ranges::replace(note, '\n', ' ');
      notes.push_back(note + ".");
    }
    for (const Segment::Case& each : segment.cases)
      describe_placeholders(each.pattern, samples, described, notes);
  }
}

std::string describe_room(const TextRoom& room) {
  const char* sharing = room.shared ? ", with other text" : "";
  if (room.characters == 0)
    return fmt::format("Room: about {} characters a line; more lines push what follows{}.",
                       room.characters_in_line, sharing);
  return fmt::format("Room: about {} characters on {} {}, at the smallest type{}.", room.characters,
                     room.lines, room.lines == 1 ? "line" : "lines", sharing);
}

Names notes_for(const Message& message, const Kit& kit, const std::vector<Pdf>& pdfs, const Printed& all) {
  if (is_glossary_term(message.id)) {
    return {"A term of the game, which is not printed. " + kit.glossary.at(message.id),
            "Give the word that the rules must use, or its stem. Put commas between other forms."};
  }
  Names parts;
  for (const Pdf& pdf : pdfs) {
    if (pdf.printed.messages.contains(message.id)) parts.push_back(pdf.path.stem().string());
  }
  Names notes{parts.empty() ? "Printed only with other rules, cards or print options."
                            : fmt::format("Printed in: {}.", fmt::join(parts, ", "))};
  Names described;
  const auto samples = all.samples.find(message.id);
  describe_placeholders(message.pattern,
                        samples == all.samples.end() ? std::map<std::string, std::string>() : samples->second,
                        described, notes);
  if (const auto room = all.rooms.find(message.id); room != all.rooms.end())
    notes.push_back(describe_room(room->second));
  if (message.source.find('\t') != std::string::npos)
    notes.emplace_back("Keep each tab (\u21E5 in a spreadsheet): what stands before it hangs in the margin.");
  return notes;
}

}  // namespace

void annotate(PoFile& catalogue, const Kit& kit, const std::vector<Pdf>& pdfs) {
  Printed all;
  for (const Pdf& pdf : pdfs) all += pdf.printed;
  for (PoEntry& entry : catalogue.entries) {
    if (entry.obsolete) continue;
    const Message& message = *kit.catalogue.messages().at(entry.context);
    entry.notes = notes_for(message, kit, pdfs, all);
    // A line number would change the file whenever the source grows.
    const std::filesystem::path file = message.where.source->name;
    entry.references = {
        kit.catalogue.is_default(message)
            ? "common/text.yaml"
            : file.lexically_proximate(kit.folder.root().lexically_normal()).generic_string()};
  }
}

}  // namespace hustings
