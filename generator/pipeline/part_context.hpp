// Laying out templates for one part.

#pragma once

#include "generator/layout/pages.hpp"
#include "generator/pipeline/build_context.hpp"
#include "generator/pipeline/layout_log.hpp"

namespace hustings {

/// One part, in one language, on one paper.
class PartContext {
 public:
  enum class PageKind : std::uint8_t { usual, booklet, large_print };

  /// `contents` is offered to its templates under that name.
  PartContext(const BuildContext& context, const Part& part, const Language& language, const Paper& paper,
              const List& contents = {});
  PartContext(const PartContext&) = delete;
  PartContext& operator=(const PartContext&) = delete;

  const BuildContext& build() const { return context_; }
  const PrintOptions& options() const { return context_.options(); }
  const Part& part() const { return part_; }
  const Language& language() const { return language_; }
  const Paper& paper() const { return paper_; }
  const Scope& scope() const { return scope_; }
  /// "the part 'board'"
  std::string subject() const;
  /// The paper's value for templates, if they are to lay out for another size.
  Record as_paper(Size size, PageKind kind) const;

  /// The pages of a template, with `names` in reach.
  std::vector<FramePtr> lay(const std::string& name, const Record& names, const std::string& subject,
                            LayoutLog& log, const PageFormat& format = {}) const;
  /// Those of a piece that is not a deck. A draft gets whatever pages can be made.
  std::vector<FramePtr> lay_pages(const Reference& source, const Record& names, LayoutLog& log) const;
  /// A template of `sheets/` for a sheet with `art` on it. `more` goes into its `sheet`.
  FramePtr marks(const std::string& name, Size sheet, const Rect& art, const Record& more,
                 LayoutLog& log) const;
  /// A message without its markup, for a PDF's title, a bookmark or an error.
  std::string plain(const Value& message, const Record& names = {}) const;

 private:
  /// What a page that does not fit falls back on. Each takes in the one before.
  enum class Concession : std::uint8_t { none, line_heights, source_forms };

  std::vector<FramePtr> lay_with(Concession concession, const std::string& name, const Record& names,
                                 const std::string& subject, LayoutLog& log, const PageFormat& format) const;

  const BuildContext& context_;
  const Part& part_;
  const Language& language_;
  const Paper& paper_;
  Scope outer_;
  Record names_;
  Scope scope_;
};

}  // namespace hustings
