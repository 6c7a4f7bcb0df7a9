#include "generator/check/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "generator/build/build.hpp"
#include "generator/check/prose.hpp"

namespace hustings {
namespace {

/// A check that is made by loading or building the kit, before any problem has been filed under it.
Finding claim(const std::string& id) {
  static const std::map<std::string, std::string> kClaims{
      {"data-files", "the files can be read, and what they name in each other exists"},
      {"data-numbers", "no two rule numbers contradict each other"},
      {"board-reachable", "every space can be reached"},
      {"referee-tables", "the tables give one legal answer in every case"},
      {"fit", "every part can be printed, on both papers"},
      {"icons", "every icon in a text exists"},
      {"links", "every cross-reference leads somewhere"}};
  return Finding::from(id, kClaims.at(id), {});
}

/// Gives each problem to the finding of its check, which is added if it is not there. Those that name no
/// check belong to `usual`.
void file_under_checks(const Diagnostics& diagnostics, const std::string& usual, Findings& findings) {
  for (const Diagnostic& problem : diagnostics.all()) {
    if (problem.severity == Diagnostic::Severity::note) continue;
    const std::string& id = problem.check.empty() ? usual : problem.check;
    const auto known = std::ranges::find(findings, id, &Finding::id);
    Finding& finding = known != findings.end() ? *known : findings.emplace_back(claim(id));
    finding.status = Finding::Status::violated;
    finding.problems.push_back(problem);
  }
}

/// Builds every PDF in memory, so that whatever would stop `build` shows here.
void check_paper(const Kit& kit, const Bundle& bundle, const CheckRequest& request, Findings& findings) {
  request.progress("laying out every part on both papers");
  Diagnostics printing;
  std::vector<Pdf> pdfs;
  printing.attempt([&] {
    pdfs = build_kit(kit, bundle,
                     {{std::make_shared<const Language>(kit.language, kit.currency)},
                      {kPapers.begin(), kPapers.end()},
                      kit.part_ids(),
                      request.run.jobs},
                     printing);
  });
  // A build that stopped has proved nothing about what it did not reach.
  if (!pdfs.empty()) findings.insert(findings.end(), {claim("fit"), claim("icons"), claim("links")});
  file_under_checks(printing, "fit", findings);
  if (!pdfs.empty() && kit.ruleset) findings.push_back(check_rules_stated(kit, pdfs));
}

}  // namespace

Findings findings_of_unreadable_kit(const Diagnostics& loading) {
  Findings findings;
  file_under_checks(loading, "data-files", findings);
  return findings;
}

Findings check_kit(const Kit& kit, const Bundle& bundle, const CheckRequest& request,
                   const Diagnostics& loading) {
  if (request.as_written && !kit.ruleset)
    fail({}, fmt::format("'{}' has no rules.yaml, so it has no rulings to take away", kit.name));
  Findings findings;
  if (!request.as_written) findings.push_back(claim("data-files"));
  if (!request.as_written && kit.ruleset) findings.push_back(claim("data-numbers"));
  if (kit.ruleset) kit.ruleset->check(request, findings);
  if (request.as_written) return findings;
  file_under_checks(loading, "data-files", findings);
  if (kit.ruleset) {
    findings.push_back(check_typed_numbers(kit));
    if (!kit.ruleset->written().own_texts.empty()) findings.push_back(check_own_texts(kit));
  }
  check_paper(kit, bundle, request, findings);
  std::ranges::stable_partition(
      findings, [](const Finding& finding) { return finding.status != Finding::Status::note; });
  return findings;
}

}  // namespace hustings
