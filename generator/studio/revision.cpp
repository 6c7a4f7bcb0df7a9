#include "generator/studio/revision.hpp"

#include "generator/base/own_failure.hpp"

namespace hustings {

Revision::Revision(int number, const KitSource& source, const Workspace& parent)
    : number_(number), source_(source), files_(parent.files()), workspace_(parent, files_) {
  try {
    kit_.emplace(source.load(workspace_, true, problems_));
    locales_.emplace(*kit_, workspace_.bundle(), source.more_locales, problems_);
  } catch (const Error& error) {
    // An edit can make a right call wrong, as when it renames the column of `--column`.
    if (error.fault() == Fault::usage && number == 1) throw;
    for (const Diagnostic& problem : error.diagnostics()) problems_.add(problem);
  } catch (const std::exception& failure) {
    problems_.add(own_failure(failure));
  }
}

std::shared_ptr<const Language> Revision::language(const std::string& tag, Diagnostics& diagnostics) const {
  const Names tags = locales().to_print(tag);
  if (tags.size() != 1) fail_usage("the studio shows one language at a time");
  const std::scoped_lock guard(lock_);
  const auto [known, is_new] = editions_.try_emplace(tags.front());
  Edition& edition = known->second;
  if (is_new)
    edition.problems.attempt(
        [&] { edition.language = locales().edition(tags.front(), edition.problems, Reading::draft); });
  diagnostics.add(edition.problems);
  if (!edition.language) throw Error(edition.problems);
  return edition.language;
}

}  // namespace hustings
