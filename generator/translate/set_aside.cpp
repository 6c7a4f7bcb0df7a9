#include "generator/translate/set_aside.hpp"

#include <algorithm>
#include <map>

#include "generator/base/text.hpp"
#include "generator/translate/merge.hpp"

namespace hustings {
namespace {

constexpr std::string_view kFaultLead = "To mend: ";
constexpr std::string_view kRefusedLead = "Not taken: ";

/// The last that starts before the place, in its file.
const PoEntry* entry_at(const Location& where, const PoFile& catalogue) {
  const PoEntry* found = nullptr;
  for (const PoEntry& entry : catalogue.entries) {
    const bool is_before =
        where.source && entry.where.source == where.source && entry.where.offset <= where.offset;
    if (is_before && is_current(entry) && (found == nullptr || entry.where.offset > found->where.offset))
      found = &entry;
  }
  return found;
}

void add_comment(PoEntry& entry, std::string_view lead, const std::string& text) {
  const std::string comment = std::string(lead) + replaced(text, "\n", "\\n");
  if (std::ranges::count(entry.comments, comment) == 0) entry.comments.push_back(comment);
}

}  // namespace

Diagnostics laid_at_entries(const Diagnostics& problems, const PoFile& catalogue) {
  Diagnostics laid;
  for (Diagnostic problem : problems.all()) {
    const bool is_error = problem.severity == Diagnostic::Severity::error;
    if (is_error && problem.entry.empty()) {
      if (const PoEntry* entry = entry_at(problem.where, catalogue)) {
        problem.entry = entry->context;
      } else {
        problem.severity = Diagnostic::Severity::warning;
        problem.details.emplace_back("No entry controls this, so it is for the kit's author to mend.");
      }
    }
    laid.add(std::move(problem));
  }
  return laid;
}

void set_aside_faulty(const Diagnostics& problems, const PoFile& stored, PoFile& catalogue,
                      Diagnostics& diagnostics) {
  std::map<std::string, Names> faults;
  for (Diagnostic problem : problems.all()) {
    if (problem.severity != Diagnostic::Severity::error) continue;
    faults[problem.entry].push_back(problem.message + (problem.hint.empty() ? "" : "; " + problem.hint));
    problem.severity = Diagnostic::Severity::warning;
    diagnostics.add(std::move(problem));
  }
  for (std::size_t i = 0; i < catalogue.entries.size() && !catalogue.entries[i].obsolete; ++i) {
    PoEntry& entry = catalogue.entries[i];
    if (!faults.contains(entry.context)) continue;
    const PoEntry& before = stored.entries[i];
    if (is_current(before) && before.text != entry.text) {
      diagnostics.note(entry.where,
                       "the entry '" + entry.context + "' keeps its stored text, with this one as a comment");
      add_comment(entry, kRefusedLead, entry.text);
      entry.text = before.text;
      entry.where = before.where;
    } else {
      entry.fuzzy = true;
    }
    add_comment(entry, kFaultLead, faults.at(entry.context).front());
  }
}

void forget_mended_faults(const PoFile& stored, PoFile& catalogue) {
  for (std::size_t i = 0; i < catalogue.entries.size() && !catalogue.entries[i].obsolete; ++i) {
    PoEntry& entry = catalogue.entries[i];
    const PoEntry& before = stored.entries[i];
    if (entry.fuzzy || (is_current(before) && before.text == entry.text)) continue;
    std::erase_if(entry.comments, [](const std::string& comment) {
      return comment.starts_with(kFaultLead) || comment.starts_with(kRefusedLead);
    });
  }
}

}  // namespace hustings
