#include "generator/check/check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generator/balance/check_balance.hpp"
#include "generator/check/own_numbers.hpp"
#include "generator/check/prose.hpp"
#include "generator/pipeline/build.hpp"
#include "generator/translate/glossary.hpp"
#include "generator/translate/locales.hpp"

namespace hustings {
namespace {

/// A check that is made by loading or building the kit, before any problem has been filed under it.
Finding claim(const std::string& id) {
  static const std::map<std::string, std::string> kClaims{
      {"data-files", "the files can be read, and what they name in each other exists"},
      {"data-numbers", "no two rule numbers contradict each other"},

      {"referee-tables", "the tables give one legal answer in every case"},
      {"fit", "every usual part can be printed, in every language and on both papers"},
      {"safe-zone", "the cards' text is far enough from the cut"},
      {"translations", "every translation is complete, and agrees with its source"},
      {"glossary", "translated rules keep to the glossary"},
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
    if (std::ranges::count(findings, id, &Finding::id) == 0)
      findings.push_back(problem.claim.empty() ? claim(id) : Finding::from(id, problem.claim, {}));
    Finding& finding = *std::ranges::find(findings, id, &Finding::id);
    finding.status = Finding::Status::violated;
    const auto repeats = [&](const Diagnostic& filed) {
      return filed.where.offset == problem.where.offset && filed.message == problem.message;
    };
    if (std::ranges::none_of(finding.problems, repeats)) finding.problems.push_back(problem);
  }
}

/// Builds every PDF in memory, so that whatever would stop `build` shows here.
void check_paper(const KitWithRules& kit, const Workspace& workspace, const CheckRequest& request,
                 Findings& findings) {
  request.progress("laying out every part on both papers");
  Diagnostics printing;
  std::vector<Pdf> pdfs;
  printing.attempt([&] {
    Diagnostics told_with_translations;
    const auto source =
        Locales(kit, workspace.bundle(), {}, told_with_translations).edition(kit.language, printing);
    pdfs =
        build_kit(kit, workspace,
                  {{source}, {kPapers.begin(), kPapers.end()}, kit.usual_parts(), Purpose::check}, printing);
  });
  // A build that stopped has proved nothing about what it did not reach.
  if (!pdfs.empty()) findings.insert(findings.end(), {claim("fit"), claim("icons"), claim("links")});
  if (!pdfs.empty() && std::ranges::any_of(kit.parts, &Part::has_cards))
    findings.push_back(claim("safe-zone"));
  file_under_checks(printing, "fit", findings);
  const bool needs_rulebook =
      kit.ruleset && (!kit.ruleset->texts().are_open_ended || kit.folder.find("rulebook.md"));
  if (!pdfs.empty() && needs_rulebook) findings.push_back(check_rules_stated(kit, pdfs));
}

void check_translations(const KitWithRules& kit, const Workspace& workspace,
                        const std::filesystem::path& more_locales, const CheckRequest& request,
                        Findings& findings) {
  Diagnostics reading;
  BuildRequest trial{{}, {kPapers.begin(), kPapers.end()}, kit.usual_parts(), Purpose::trial};
  reading.attempt([&] {
    const Locales locales(kit, workspace.bundle(), more_locales, reading);
    for (const std::string& tag : locales.languages()) {
      reading.attempt([&] {
        check_glossary(trial.languages.emplace_back(locales.edition(tag, reading))->translations(),
                       kit.catalogue, reading);
      });
    }
  });
  if (!trial.languages.empty()) findings.push_back(claim("translations"));
  if (!trial.languages.empty() && !kit.glossary.empty()) findings.push_back(claim("glossary"));
  file_under_checks(reading, "translations", findings);
  if (trial.languages.empty()) return;
  request.progress("laying out the translations");
  Diagnostics printing;
  // What is missing is known only once all is laid out.
  if (!printing.attempt([&] { build_kit(kit, workspace, trial, printing); })) {
    std::erase_if(findings, [](const Finding& finding) {
      return finding.id == "translations" && finding.problems.empty();
    });
  }
  file_under_checks(printing, "fit", findings);
}

}  // namespace

Findings findings_of_unreadable_kit(const Diagnostics& loading) {
  Findings findings;
  file_under_checks(loading, "data-files", findings);
  return findings;
}

Findings check_kit(const KitWithRules& kit, const Workspace& workspace,
                   const std::filesystem::path& more_locales, const CheckRequest& request,
                   const Diagnostics& loading) {
  if (request.as_written && !kit.ruleset)
    fail({}, fmt::format("'{}' has no rules.yaml, so it has no rulings to take away", kit.name));
  Findings findings;
  if (!request.as_written) findings.push_back(claim("data-files"));
  if (!request.as_written && kit.ruleset && !kit.ruleset->texts().are_open_ended)
    findings.push_back(claim("data-numbers"));
  if (kit.ruleset) kit.ruleset->check(request, findings);
  if (request.as_written) return findings;
  file_under_checks(loading, "data-files", findings);
  if (kit.ruleset) {
    check_balance(kit, request, findings);
    findings.push_back(check_typed_numbers(kit));
    if (!kit.ruleset->texts().own_texts.empty()) findings.push_back(check_own_texts(kit));
  } else if (!kit.is_lone_deck) {
    findings.push_back(check_own_numbers(kit));
  }
  check_paper(kit, workspace, request, findings);
  check_translations(kit, workspace, more_locales, request, findings);
  std::ranges::stable_partition(
      findings, [](const Finding& finding) { return finding.status != Finding::Status::note; });
  return findings;
}

}  // namespace hustings
