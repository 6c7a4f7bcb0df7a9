#include "generator/translate/notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/l10n/markup.hpp"
#include "generator/translate/inline_codes.hpp"
#include "generator/translate/review.hpp"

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

bool has_kind(const Pattern& pattern, Segment::Kind kind) {
  return std::ranges::any_of(pattern, [&](const Segment& segment) {
    return segment.kind == kind || std::ranges::any_of(segment.cases, [&](const Segment::Case& each) {
             return has_kind(each.pattern, kind);
           });
  });
}

std::string describe_plural_forms(const Language& language, bool is_ordinal) {
  Names forms;
  for (const auto& [form, count] : plural_forms_of(language, is_ordinal))
    forms.push_back(fmt::format("{} (as for {})", form, count));
  if (std::ranges::none_of(forms, [](const std::string& form) { return form.starts_with("other"); }))
    forms.emplace_back("other (as for 1.5)");
  return fmt::format("{} forms in {}: {}.", is_ordinal ? "Ordinal" : "Plural", language.tag(),
                     fmt::join(forms, ", "));
}

/// A text may often grow much further, but only as pictures shrink and pages fill. No translation needs that.
int characters_offered(const TextRoom& room, const Message& message) {
  constexpr int kAlwaysEnough = 40;
  return std::min(room.characters, std::max(kAlwaysEnough, 2 * static_cast<int>(length_of(message.pattern))));
}

std::string describe_room(const TextRoom& room, const Message& message) {
  if (room.characters == 0)
    return fmt::format("Room: about {} characters a line; more lines push what follows.",
                       room.characters_in_line);
  const int offered = characters_offered(room, message);
  const bool is_all = offered == room.characters;
  const bool has_more = length_of(message.pattern) < characters_in(message.source);
  const bool wraps = room.characters_in_line > 0 && 2 * room.characters_in_line <= room.characters;
  return fmt::format("Room: {} {} characters{}{}{}{}.", is_all ? "about" : "over", offered,
                     has_more ? " besides placeholders and marks" : "",
                     wraps ? fmt::format(", in lines of about {}", room.characters_in_line) : "",
                     is_all ? ", at the smallest type" : "",
                     is_all && room.shared ? "; more if the texts beside it take less" : "");
}

std::string other_use_of(const Message& message, const Printed& all) {
  if (all.descriptions.contains(message.id) || message.id.starts_with(fmt::format("text.{}.", kAltTextGroup)))
    return "Describes a picture or an icon to a screen reader, and is not printed.";
  if (message.id.starts_with("text.at-terminal.") || message.id.starts_with("text.told."))
    return "Shown by 'play', and not printed.";
  if (message.id.starts_with("text.simulation-report.")) return "Printed in the report of 'simulate'.";
  return "Printed only with other rules, cards or print options.";
}

Printed printed_in(const std::vector<Pdf>& pdfs) {
  Printed all;
  for (const Pdf& pdf : pdfs) all += pdf.printed;
  return all;
}

Names notes_for(const Message& message, const Kit& kit, const Language& language,
                const std::vector<Pdf>& pdfs, const Printed& all) {
  if (is_glossary_term(message.id)) {
    return {"A term of the game, which is not printed. " + kit.glossary.at(message.id),
            "Give the word that the rules must use, or its stem. Put commas between other forms."};
  }
  Names parts;
  for (const Pdf& pdf : pdfs) {
    if (pdf.printed.messages.contains(message.id) && std::ranges::count(parts, pdf.part->id) == 0)
      parts.push_back(pdf.part->id);
  }
  Names notes{parts.empty() ? other_use_of(message, all)
                            : fmt::format("Printed in: {}.", fmt::join(parts, ", "))};
  Names described;
  const auto samples = all.samples.find(message.id);
  describe_placeholders(message.pattern,
                        samples == all.samples.end() ? std::map<std::string, std::string>() : samples->second,
                        described, notes);
  const bool has_language = language.tag() != kit.language;
  if (has_language && has_kind(message.pattern, Segment::Kind::plural))
    notes.push_back(describe_plural_forms(language, false));
  if (has_language && has_kind(message.pattern, Segment::Kind::selectordinal))
    notes.push_back(describe_plural_forms(language, true));
  if (const auto room = all.rooms.find(message.id);
      room != all.rooms.end() && room->second.characters + room->second.characters_in_line > 0)
    notes.push_back(describe_room(room->second, message));
  if (message.source.find('\t') != std::string::npos)
    notes.emplace_back("Keep each tab (\u21E5 in a spreadsheet): what stands before it hangs in the margin.");
  return notes;
}

}  // namespace

std::map<std::string, int> length_limits(const Kit& kit, const std::vector<Pdf>& pdfs) {
  std::map<std::string, int> limits;
  for (const auto& [id, room] : printed_in(pdfs).rooms) {
    const Message& message = *kit.catalogue.messages().at(id);
    const auto has_cases = [](const Segment& segment) { return !segment.cases.empty(); };
    if (room.characters == 0 || std::ranges::any_of(message.pattern, has_cases)) continue;
    limits[id] = room.characters + static_cast<int>(characters_in(message.source)) -
                 static_cast<int>(length_of(message.pattern));
  }
  return limits;
}

void annotate(PoFile& catalogue, const Kit& kit, const Language& language, const std::vector<Pdf>& pdfs) {
  const Printed all = printed_in(pdfs);
  for (PoEntry& entry : catalogue.entries) {
    if (entry.obsolete) continue;
    const Message& message = *kit.catalogue.messages().at(entry.context);
    entry.notes = notes_for(message, kit, language, pdfs, all);
    std::erase_if(entry.flags, [](const std::string& flag) { return flag.starts_with(kPlaceholdersFlag); });
    if (const std::string flag = placeholders_flag(message); !flag.empty()) entry.flags.push_back(flag);
    // A line number would change the file whenever the source grows.
    const std::filesystem::path file = message.where.source->name;
    entry.references = {
        kit.catalogue.is_default(message)
            ? "common/text.yaml"
            : file.lexically_proximate(kit.folder.root().lexically_normal()).generic_string()};
  }
}

}  // namespace hustings
