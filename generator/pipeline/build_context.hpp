// What all the parts of one build share.

#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "generator/kit/picture_library.hpp"
#include "generator/l10n/language.hpp"
#include "generator/pipeline/options.hpp"
#include "generator/pipeline/workspace.hpp"
#include "generator/template/template.hpp"

namespace hustings {

/// What a kit is made for. Each but the first notes what is printed, and looks at the cards' safe zones.
enum class Purpose : std::uint8_t {
  print,
  check,
  trial,   ///< Nothing is drawn.
  survey,  ///< Nothing is drawn, and what translators need to know is noted too.
};

/// A kit with its templates, pictures and values, ready to print in any language. Threads may share it.
class BuildContext {
 public:
  /// Reads every template that `parts` need. `extra` is offered to them besides the kit's values.
  BuildContext(const Kit& kit, const Workspace& workspace, const std::vector<const Part*>& parts,
               PrintOptions options, Purpose purpose, Diagnostics& diagnostics, const Record& extra = {});

  const Kit& kit() const { return kit_; }
  const PrintOptions& options() const { return options_; }
  Purpose purpose() const { return purpose_; }
  const PictureLibrary& pictures() const { return pictures_; }
  const Record& values() const { return values_; }
  const Workers& workers() const { return workers_; }
  FontPool& fonts() const { return *fonts_; }
  /// Throws if a font that the kit chooses for this language is not there.
  void require_fonts(const Language& language) const;
  /// A template of the parts. Those in `sheets/`, and those that cards choose, are read when first needed.
  const Template& loaded(const std::string& name, Diagnostics& diagnostics,
                         const Location& asked_at = {}) const;

 private:
  void note_use_of_columns(const std::vector<const Part*>& parts, Diagnostics& diagnostics) const;
  void note_unshown(const DeckFile& deck, Diagnostics& diagnostics) const;

  const Kit& kit_;
  PrintOptions options_;
  Purpose purpose_;
  Workers workers_;
  std::shared_ptr<FontPool> fonts_;
  PictureLibrary pictures_;
  Record values_;
  mutable std::mutex lock_;
  mutable TemplateLibrary library_;
  std::map<std::string, std::shared_ptr<const Template>> templates_;
  mutable std::map<std::string, std::pair<std::shared_ptr<const Template>, Diagnostics>> later_;
};

}  // namespace hustings
