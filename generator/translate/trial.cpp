#include "generator/translate/trial.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hustings {

Trial::Trial(const Kit& kit, const Workspace& workspace, const Locales& locales)
    : kit_(kit), workspace_(workspace), locales_(locales) {
  Diagnostics of_source;
  const std::shared_ptr<const Language> source = locales.edition(kit.language, of_source);
  in_source_ = build(source, parts_, Purpose::trial, of_source);
  for (const char* extra : {"booklet", "tuck-box", "calibration"}) {
    if (std::ranges::count(parts_, extra) == 0 && !build(source, {extra}, Purpose::trial, of_source).empty())
      parts_.emplace_back(extra);
  }
}

std::vector<Pdf> Trial::build(const std::shared_ptr<const Language>& language, const Names& parts,
                              Purpose purpose, Diagnostics& diagnostics) const {
  std::vector<Paper> papers(kPapers.begin(), kPapers.end());
  if (kit_.is_lone_deck && purpose == Purpose::survey) papers.resize(1);  // A card has the same room on any.
  std::vector<Pdf> pdfs;
  diagnostics.attempt(
      [&] { pdfs = build_kit(kit_, workspace_, {{language}, papers, parts, purpose}, diagnostics); });
  return pdfs;
}

void Trial::lay_out(const std::shared_ptr<const Language>& translation, Diagnostics& diagnostics) const {
  for (const Pdf& pdf : build(translation, parts_, Purpose::trial, diagnostics)) {
    const auto original = std::ranges::find_if(in_source_, [&](const Pdf& other) {
      return other.part == pdf.part &&
             other.path.parent_path().filename() == pdf.path.parent_path().filename();
    });
    if (original == in_source_.end() || pdf.pages <= original->pages || !pdf.part->contents.empty()) continue;
    diagnostics.warn({},
                     fmt::format("the part '{}' takes {} pages on {} paper in {}, and {} in {}", pdf.part->id,
                                 pdf.pages, pdf.path.parent_path().filename().string(), translation->tag(),
                                 original->pages, kit_.language),
                     "shorter texts would save the paper");
  }
}

std::vector<Pdf> Trial::survey(const std::string& tag, const Names& parts) const {
  Names wanted = parts.empty() ? parts_ : parts;
  for (const Part* whole : kit_.parts_among(parts))
    std::ranges::transform(whole->contents, std::back_inserter(wanted), &Reference::name);
  Diagnostics of_survey;
  return build(locales_.edition(tag, PoFile(), Reading::print, of_survey), wanted, Purpose::survey,
               of_survey);
}

}  // namespace hustings
