#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "generator/build/options.hpp"
#include "generator/layout/pages.hpp"

namespace hustings {

/// What a kit is made for. Each but the first notes what is printed, and looks at the cards' safe zones.
enum class Purpose : std::uint8_t {
  print,
  check,
  trial,   ///< Nothing is drawn.
  survey,  ///< Nothing is drawn, and what translators need to know is noted too.
};

/// What comes of laying something out, besides its pages.
struct Trace {
  Diagnostics diagnostics;
  Printed printed;

  void add(const Trace& other) {
    diagnostics.add(other.diagnostics);
    printed += other.printed;
  }
  /// For a draft, whose faults are marked on its pages.
  void make_errors_warnings() {
    const Diagnostics found = std::exchange(diagnostics, {});
    diagnostics.add_as_warnings(found);
  }
};

/// A kit with its templates, pictures and values, ready to print in any language. Threads may share it.
class Press {
 public:
  /// Reads every template that `parts` need. `extra` is offered to them besides the kit's values.
  Press(const Kit& kit, const Bundle& bundle, const std::vector<const Part*>& parts, PrintOptions options,
        Purpose purpose, int jobs, Diagnostics& diagnostics, const Record& extra = {});

  const Kit& kit() const { return kit_; }
  const PrintOptions& options() const { return options_; }
  Purpose purpose() const { return purpose_; }
  const Gallery& gallery() const { return gallery_; }
  const Record& values() const { return values_; }
  /// A template of the parts. Those in `sheets/`, and those that cards choose, are read when first needed.
  const Template& loaded(const std::string& name, Diagnostics& diagnostics,
                         const Location& asked_at = {}) const;

 private:
  void note_use_of_columns(const std::vector<const Part*>& parts, Diagnostics& diagnostics) const;
  void note_unshown(const DeckFile& deck, Diagnostics& diagnostics) const;

  const Kit& kit_;
  PrintOptions options_;
  Purpose purpose_;
  Gallery gallery_;
  Record values_;
  mutable std::mutex lock_;
  mutable TemplateLibrary library_;
  std::map<std::string, std::shared_ptr<const Template>> templates_;
  mutable std::map<std::string, std::pair<std::shared_ptr<const Template>, Diagnostics>> later_;
};

/// One part, in one language, on one paper.
class Job {
 public:
  /// `contents` is offered to its templates under that name.
  Job(const Press& press, const Part& part, const Language& language, const Paper& paper,
      const List& contents = {});
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  const Press& press() const { return press_; }
  const PrintOptions& options() const { return press_.options(); }
  const Part& part() const { return part_; }
  const Language& language() const { return language_; }
  const Paper& paper() const { return paper_; }
  const Scope& scope() const { return scope_; }
  /// "the part 'board'"
  std::string subject() const;
  /// The paper's value for templates, if they are to lay out for another size.
  Record as_paper(Size size, bool folded) const;

  /// The pages of a template, with `names` in reach.
  std::vector<FramePtr> lay(const std::string& name, const Record& names, const std::string& subject,
                            Trace& trace, const PageFormat& format = {}) const;
  /// A template of `sheets/` for a sheet with `art` on it. `more` goes into its `sheet`.
  FramePtr marks(const std::string& name, Size sheet, const Rect& art, const Record& more,
                 Trace& trace) const;
  /// A message without its markup, for a PDF's title, a bookmark or an error.
  std::string plain(const Value& message, const Record& names = {}) const;

 private:
  const Press& press_;
  const Part& part_;
  const Language& language_;
  const Paper& paper_;
  Scope outer_;
  Record names_;
  Scope scope_;
};

}  // namespace hustings
