#include "generator/translate/exchange.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "generator/base/staging.hpp"
#include "generator/base/text.hpp"
#include "generator/translate/glossary.hpp"
#include "generator/translate/notes.hpp"
#include "generator/translate/worksheet.hpp"

namespace hustings {
namespace {

namespace fs = std::filesystem;

bool is_po(const fs::path& file) { return lower_case(file.extension().string()) == ".po"; }

void require_language(const PoFile& given, const std::string& tag) {
  const std::string named = given.field("Language");
  const auto own = canonical_tag(named);
  const auto language_of = [](const std::string& whole) { return whole.substr(0, whole.find('-')); };
  if (own && language_of(*own) != language_of(tag))
    fail(given.header_where.narrowed_to("Language: "), fmt::format("this file is in {}, not {}", named, tag));
}

}  // namespace

PoFile Exchange::combined(const fs::path& file, const std::string& tag) const {
  const PoFile stored = locales_.merged(tag);
  const PoFile given = is_po(file) ? read_po(workspace_.files(), file)
                                   : read_worksheet(workspace_.files(), file, stored, diagnostics_);
  diagnostics_.stop_on_error();
  require_language(given, tag);
  const auto is_known = [&](const PoEntry& entry) {
    const auto message = kit_.catalogue.messages().find(entry.context);
    return message != kit_.catalogue.messages().end();
  };
  const auto known = std::ranges::count_if(given.entries, is_known);
  if (known == 0)
    fail({}, fmt::format("{} has no entry of '{}'", file.string(), kit_.name),
         "start from 'translate export'");
  // A kit that has been copied or renamed still knows most of its entries.
  if (const std::string owner = given.field(kKitField);
      !owner.empty() && owner != kit_.name && 2 * known < std::ssize(given.entries))
    fail(given.header_where.narrowed_to(kKitField),
         fmt::format("this file is for the kit '{}', not '{}'", owner, kit_.name));

  std::set<std::string> were_live;
  for (const PoEntry& entry : given.entries) {
    if (!entry.obsolete) were_live.insert(entry.context);
  }
  const PoFile current = merge(kit_.catalogue.translatable(), given);
  for (const PoEntry& entry : current.entries) {
    if (entry.obsolete && were_live.contains(entry.context) && !is_known(entry))
      diagnostics_.warn(
          entry.where,
          fmt::format("the kit has no message '{}', so this entry is kept as obsolete", entry.context));
  }
  for (std::size_t i = 0; i < current.entries.size() && !current.entries[i].obsolete; ++i) {
    const PoEntry& entry = current.entries[i];
    if (is_outdated_by(entry, stored.entries[i]) && entry.text != stored.entries[i].text) {
      diagnostics_.warn(
          entry.where,
          fmt::format("the entry '{}' is for an earlier source, so it is kept only as a comment",
                      entry.context),
          "the stored translation is for the present source; export again, and change that");
    }
  }
  PoFile all = overlay(current, stored);
  for (const char* field : {"Language", kKitField}) all.set_field(field, stored.field(field));
  return all;
}

void Exchange::add_notes(PoFile& catalogue) const {
  Diagnostics building;
  std::vector<Pdf> pdfs;
  BuildRequest request{{locales_.edition(kit_.language, building)}, {kPapers.front()}, kit_.usual_parts()};
  request.purpose = Purpose::survey;
  if (!building.attempt([&] { pdfs = build_kit(kit_, workspace_, request, building); }))
    diagnostics_.warn({}, "the kit does not build, so the notes cannot say where texts appear",
                      "'check' says why");
  annotate(catalogue, kit_, pdfs);
}

Progress Exchange::export_to(const fs::path& file, const std::string& tag) const {
  if (!is_po(file) && lower_case(file.extension().string()) != ".csv")
    fail_usage(fmt::format("cannot tell what to write in '{}'", file.string()),
               "end its name with .po or .csv");
  const FileSystem& files = workspace_.files();
  const bool has_work = files.kind_of(file) == FileSystem::Kind::file && !files.read(file, 0).empty();
  PoFile catalogue = has_work ? combined(file, tag) : locales_.merged(tag);
  if (has_work)
    diagnostics_.note({}, fmt::format("{} was there already, so any work in it is kept", file.string()));
  add_notes(catalogue);
  write_file(file, is_po(file) ? write_po(catalogue) : write_worksheet(catalogue),
             workspace_.interruptions());
  return progress_of(catalogue);
}

Progress Exchange::import_from(const fs::path& file, const std::string& tag, bool strict) const {
  const fs::path place = locales_.place_for(tag);
  const std::optional<std::string> before = bytes_if_there(place);
  PoFile catalogue = combined(file, tag);
  const std::shared_ptr<const Language> language = locales_.edition(tag, catalogue, diagnostics_);
  check_glossary(language->translations(), kit_.catalogue, diagnostics_);
  BuildRequest request{{language}, {kPapers.begin(), kPapers.end()}, kit_.usual_parts()};
  request.purpose = Purpose::trial;
  Diagnostics printing;
  printing.attempt([&] { build_kit(kit_, workspace_, request, printing); });
  diagnostics_.add(printing);
  if (diagnostics_.errors() > 0 || (strict && diagnostics_.has_warnings()))
    fail({}, fmt::format("nothing was stored in {}{}", place.string(),
                         diagnostics_.errors() > 0 ? "" : ", because --strict makes warnings fail"));

  add_notes(catalogue);
  replace_unchanged(place, before, write_po(locales_.for_storage(tag, catalogue)),
                    workspace_.interruptions());
  return progress_of(catalogue);
}

}  // namespace hustings
