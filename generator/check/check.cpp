#include "generator/check/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/build/build.hpp"
#include "generator/check/prose.hpp"

namespace hustings {
namespace {

/// The diagnostics that belong to a check. Those that name none belong to `usual`.
Finding gather(const Diagnostics& diagnostics, const std::string& id, const std::string& claim,
               const std::string& usual) {
  std::vector<Diagnostic> problems;
  std::ranges::copy_if(diagnostics.all(), std::back_inserter(problems), [&](const Diagnostic& problem) {
    return problem.severity != Diagnostic::Severity::note &&
           (problem.check.empty() ? usual : problem.check) == id;
  });
  return Finding::from(id, claim, std::move(problems));
}

Findings data_findings(const Diagnostics& loading, bool has_rules) {
  Findings findings{
      gather(loading, "data-files", "the files can be read, and every name in them exists", "data-files")};
  if (has_rules)
    findings.push_back(
        gather(loading, "data-numbers", "no two rule numbers contradict each other", "data-files"));
  Finding board = gather(loading, "board-reachable", "every space can be reached", "data-files");
  if (board.status == Finding::Status::violated) findings.push_back(std::move(board));
  return findings;
}

/// Builds every PDF in memory, so that whatever would stop `build` shows here.
void check_paper(const Kit& kit, const Bundle& bundle, const CheckRequest& request, Findings& findings) {
  request.progress("laying out every part on both papers");
  Diagnostics printing;
  std::vector<Pdf> pdfs;
  printing.attempt([&] {
    pdfs = build_kit(kit, bundle,
                     {kit.language, {kPapers.begin(), kPapers.end()}, kit.part_ids(), request.run.jobs},
                     printing);
  });
  Findings found{gather(printing, "fit",
                        fmt::format("every part can be printed in {}, on both papers", kit.language), "fit"),
                 gather(printing, "icons", "every icon in a text exists", "fit"),
                 gather(printing, "links", "every cross-reference leads somewhere", "fit")};
  for (Finding& finding : found) {
    // A build that stopped has proved nothing about what it did not reach.
    if (!pdfs.empty() || finding.status == Finding::Status::violated) findings.push_back(std::move(finding));
  }
  const Finding numbers = gather(printing, "data-numbers", {}, "fit");
  if (numbers.status == Finding::Status::violated) {
    Finding& earlier = *std::ranges::find(findings, numbers.id, &Finding::id);
    earlier.status = numbers.status;
    earlier.problems.insert(earlier.problems.end(), numbers.problems.begin(), numbers.problems.end());
  }
  if (!pdfs.empty() && kit.ruleset) findings.push_back(check_rules_stated(kit, pdfs));
}

}  // namespace

Findings findings_of_unreadable_kit(const Diagnostics& loading) {
  Findings findings = data_findings(loading, true);
  std::erase_if(findings, [](const Finding& finding) { return finding.status != Finding::Status::violated; });
  return findings;
}

Findings check_kit(const Kit& kit, const Bundle& bundle, const CheckRequest& request,
                   const Diagnostics& loading) {
  if (request.as_written && !kit.ruleset)
    fail({}, fmt::format("'{}' has no rules.yaml, so it has no rulings to take away", kit.name));
  Findings findings = request.as_written ? Findings() : data_findings(loading, kit.ruleset != nullptr);
  if (kit.ruleset) kit.ruleset->check(request, findings);
  if (request.as_written) return findings;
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
