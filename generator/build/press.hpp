#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "generator/impose/paper.hpp"
#include "generator/kit/kit.hpp"
#include "generator/layout/pages.hpp"

namespace hustings {

/// What one part puts on paper.
struct Printout {
  struct Sheet {
    FramePtr front;
    FramePtr back{};  ///< Null if the back stays blank.
  };

  std::vector<Sheet> sheets;
  Printed printed;

  bool two_sided() const;
  /// The sides in print order. For a printer that turns every sheet, blank backs are pages too.
  std::vector<FramePtr> pages(bool blank_backs) const;
};

/// Turns the parts of a kit into sheets. Once it is made, threads may share it.
class Press {
 public:
  /// Reads every template that `parts` name.
  Press(const Kit& kit, const std::vector<Part>& parts, Record values, const Language& language,
        const Bundle& bundle, Diagnostics& diagnostics);

  /// The part's own pieces. `contents` is offered to its templates under that name.
  Printout print(const Part& part, const Paper& paper, const List& contents, Diagnostics& diagnostics) const;

  /// A message of the kit without its markup, for a PDF's title or a bookmark.
  std::string plain(const Value& message) const;
  const Language& language() const { return language_; }

 private:
  class Run;

  const Template& loaded(const std::string& name) const { return *templates_.at(name); }

  const Language& language_;
  const KitFonts& fonts_;
  Gallery gallery_;
  Record values_;
  std::map<std::string, std::shared_ptr<const Template>> templates_;
};

}  // namespace hustings
