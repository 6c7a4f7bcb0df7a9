// Laying a kit out to try a translation.

#pragma once

#include "generator/pipeline/build.hpp"
#include "generator/translate/locales.hpp"

namespace hustings {

/// Lays out the usual parts on both papers, and the booklet, box and calibration page if the kit can print
/// them.
class Trial {
 public:
  Trial(const Kit& kit, const Workspace& workspace, const Locales& locales);

  /// Records what does not fit, and warns of a part that has more pages than in the source language.
  void lay_out(const std::shared_ptr<const Language>& translation, Diagnostics& diagnostics) const;

  /// What is printed where, and the room that it has in a language. It is empty if the kit does not build.
  /// With no `parts`, it has all those of a trial.
  std::vector<Pdf> survey(const std::string& tag, const Names& parts) const;

 private:
  std::vector<Pdf> build(const std::shared_ptr<const Language>& language, const Names& parts, Purpose purpose,
                         Diagnostics& diagnostics) const;

  const Kit& kit_;
  const Workspace& workspace_;
  const Locales& locales_;
  Names parts_ = kit_.usual_parts();
  std::vector<Pdf> in_source_;
};

}  // namespace hustings
