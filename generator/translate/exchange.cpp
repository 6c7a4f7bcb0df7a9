#include "generator/translate/exchange.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "generator/base/files.hpp"
#include "generator/base/staging.hpp"
#include "generator/base/text.hpp"
#include "generator/translate/glossary.hpp"
#include "generator/translate/notes.hpp"
#include "generator/translate/set_aside.hpp"
#include "generator/translate/trial.hpp"
#include "generator/translate/worksheet.hpp"
#include "generator/translate/xliff.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

std::string ending_of(const fs::path& file) { return lower_case(file.extension().string()); }
bool is_po(const fs::path& file) { return ending_of(file) == ".po" || is_pot(file); }
bool is_xliff(const fs::path& file) { return ending_of(file) == ".xliff" || ending_of(file) == ".xlf"; }

bool has_content(const FileSystem& files, const fs::path& file) {
  return files.kind_of(file) == FileSystem::Kind::file && !files.read(file, 0).empty();
}

void require_language(const PoFile& given, const std::string& tag) {
  const std::string named = given.field("Language");
  const auto own = canonical_tag(named);
  if (own && !may_be_written_alike(*own, tag))
    fail(given.header_where.narrowed_to(named), fmt::format("this file is in {}, not {}", named, tag));
}

std::set<std::string> ids_printed_in(const std::vector<Pdf>& pdfs, bool with_optional) {
  std::set<std::string> ids;
  for (const Pdf& pdf : pdfs) {
    if (!with_optional && pdf.part->optional) continue;
    ids.insert(pdf.printed.messages.begin(), pdf.printed.messages.end());
    ids.insert(pdf.printed.descriptions.begin(), pdf.printed.descriptions.end());
  }
  return ids;
}

}  // namespace

bool is_pot(const fs::path& file) { return ending_of(file) == ".pot"; }

void Exchange::require_this_kit(const PoFile& given, const fs::path& file) const {
  std::set<std::string> sources;
  for (const auto& message : kit_.catalogue.messages()) sources.insert(message.second->source);
  const auto known = std::ranges::count_if(given.entries, [&](const PoEntry& entry) {
    return entry.context.empty() ? sources.contains(entry.source)
                                 : kit_.catalogue.messages().contains(entry.context);
  });
  if (known == 0)
    fail({}, fmt::format("{} has no entry of '{}'", file.string(), kit_.name),
         "start from 'translate export'");
  // A kit that has been copied or renamed still knows most of its entries.
  if (const std::string owner = given.field(kKitField);
      !owner.empty() && owner != kit_.name && 2 * known < std::ssize(given.entries))
    fail(given.header_where.narrowed_to(owner),
         fmt::format("this file is for the kit '{}', not '{}'", owner, kit_.name));
}

PoFile Exchange::read(const fs::path& file, const std::string& tag, const PoFile& stored) const {
  const FileSystem& files = workspace_.files();
  PoFile given;
  if (is_xliff(file)) {
    given = parse_xliff(read_source(files, file));
  } else {
    given = is_po(file) ? read_po(files, file) : read_worksheet(files, file, stored, diagnostics_);
  }
  diagnostics_.stop_on_error();
  // Translate Toolkit tells entries with one source apart by their references, in place of the ids that it
  // lost.
  for (PoEntry& entry : given.entries) {
    const bool is_reference =
        entry.references.size() == 1 && entry.context.starts_with(entry.references.front());
    if (is_reference && !kit_.catalogue.messages().contains(entry.context)) entry.context.clear();
  }
  require_language(given, tag);
  require_this_kit(given, file);

  std::set<std::pair<std::string, std::string>> were_live;
  for (const PoEntry& entry : given.entries) {
    if (!entry.obsolete) were_live.emplace(entry.context, entry.source);
  }
  PoFile current = merge(kit_.catalogue.translatable(), given);
  for (const PoEntry& entry : current.entries) {
    if (!entry.obsolete || !were_live.contains({entry.context, entry.source}) ||
        kit_.catalogue.messages().contains(entry.context))
      continue;
    diagnostics_.warn(entry.where,
                      fmt::format("the kit has no message '{}', so this entry is kept as obsolete",
                                  entry.context.empty() ? entry.source : entry.context));
  }
  return current;
}

PoFile Exchange::combined(const PoFile& given, const PoFile& stored) const {
  for (std::size_t i = 0; i < given.entries.size() && !given.entries[i].obsolete; ++i) {
    const PoEntry& entry = given.entries[i];
    if (is_outdated_by(entry, stored.entries[i]) && entry.text != stored.entries[i].text) {
      diagnostics_.warn(
          entry.where,
          fmt::format("the entry '{}' is for an earlier source, so it is kept only as a comment",
                      entry.context),
          "the stored translation is for the present source; export again, and change that");
    }
  }
  PoFile all = overlay(given, stored);
  for (const char* field : {"Language", kKitField}) all.set_field(field, stored.field(field));
  return all;
}

PoFile Exchange::blank_template(const fs::path& file, const std::string& tag) const {
  const FileSystem& files = workspace_.files();
  if (has_content(files, file) && std::ranges::any_of(read_po(files, file).entries, holds_work))
    fail({}, fmt::format("{} has a translator's work in it, which a template would erase", file.string()),
         "rename it to a .po file");
  PoFile blank = merge(kit_.catalogue.translatable(), {});
  fill_header(blank, kit_, tag);
  blank.set_field("Language", "");
  return blank;
}

Progress Exchange::export_to(const fs::path& file, const std::string& tag,
                             const ExportRequest& request) const {
  if (!is_po(file) && !is_xliff(file) && ending_of(file) != ".csv")
    fail_usage(fmt::format("cannot tell what to write in '{}'", file.string()),
               "end its name with .po, .pot, .xliff or .csv");
  PoFile catalogue = is_pot(file) ? blank_template(file, tag) : locales_.merged(tag);
  std::set<std::string> worked_on;
  if (!is_pot(file) && has_content(workspace_.files(), file)) {
    const PoFile given = read(file, tag, catalogue);
    for (const PoEntry& entry : given.entries) {
      if (holds_work(entry)) worked_on.insert(entry.context);
    }
    catalogue = combined(given, catalogue);
    diagnostics_.note({}, fmt::format("{} was there already, so any work in it is kept", file.string()));
  }

  const Trial trial(kit_, workspace_, locales_);
  std::vector<Pdf> pdfs = trial.survey(tag, request.parts);
  if (pdfs.empty() && !request.parts.empty())
    fail({}, "those parts do not build, so it is not known what they print", "'check' says why");
  if (pdfs.empty() && !kit_.usual_parts().empty())
    diagnostics_.warn({}, "the kit does not build, so the notes cannot say where texts appear",
                      "'check' says why");
  const std::set<std::string> printed = ids_printed_in(pdfs, !request.parts.empty());
  std::erase_if(catalogue.entries, [&](const PoEntry& entry) {
    if (worked_on.contains(entry.context)) return false;
    if (entry.obsolete) return !request.parts.empty();
    const Message& message = *kit_.catalogue.messages().at(entry.context);
    if (printed.contains(message.id)) return !request.wants_all && !kit_.catalogue.needs_translation(message);
    return !request.parts.empty() || !(request.wants_all || is_offered(message, kit_));
  });

  // A text of these parts may have less room in another.
  if (!request.parts.empty() && !kit_.is_lone_deck)
    std::ranges::move(trial.survey(tag, {}), std::back_inserter(pdfs));
  annotate(catalogue, kit_, Language(tag, kit_.currency), pdfs);
  std::string text;
  if (is_xliff(file)) {
    text = write_xliff(catalogue, kit_.catalogue, length_limits(kit_, pdfs));
  } else {
    text = is_po(file) ? write_po(catalogue) : write_worksheet(catalogue);
  }
  write_file(file, text, workspace_.interruptions());
  Progress progress;
  for (const PoEntry& entry : catalogue.entries) progress.count(entry);
  return progress;
}

Progress Exchange::import_from(const fs::path& file, const std::string& tag,
                               const ImportRequest& request) const {
  const fs::path place = locales_.place_for(tag);
  const std::optional<std::string> before = bytes_if_there(place);
  const PoFile stored = locales_.merged(tag);
  PoFile catalogue = combined(read(file, tag, stored), stored);
  forget_mended_faults(stored, catalogue);
  const Trial trial(kit_, workspace_, locales_);
  const auto find_problems = [&] {
    Diagnostics problems;
    const std::shared_ptr<const Language> language =
        locales_.edition(tag, catalogue, Reading::import, problems);
    check_glossary(language->translations(), kit_.catalogue, problems);
    trial.lay_out(language, problems);
    return laid_at_entries(problems, catalogue);
  };
  // Setting one entry aside can show another's fault, or mend it.
  Diagnostics problems = find_problems();
  for (; request.is_partial && problems.errors() > 0; problems = find_problems())
    set_aside_faulty(problems, stored, catalogue, diagnostics_);
  diagnostics_.add(problems);
  if (diagnostics_.errors() > 0)
    fail({}, fmt::format("nothing was stored in {}", place.string()),
         "--partial stores the good entries, and marks the others for review");
  if (request.is_strict && diagnostics_.has_warnings())
    fail({}, fmt::format("nothing was stored in {}, because --strict makes warnings fail", place.string()));

  PoFile kept = locales_.for_storage(tag, catalogue);
  annotate(kept, kit_, Language(tag, kit_.currency), trial.survey(tag, {}));
  replace_unchanged(place, before, write_po(kept), workspace_.interruptions());
  return progress_of(catalogue, kit_);
}

}  // namespace hustings
