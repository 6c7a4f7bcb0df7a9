// One part of a kit, laid out to be looked at.

#pragma once

#include "generator/pipeline/printout.hpp"
#include "generator/studio/revision.hpp"

namespace hustings {

struct ViewOptions {
  std::string language{};  ///< Empty for the kit's own.
  std::size_t paper = 0;   ///< In `kNamedPapers`.
  bool is_sheets = false;  ///< Whether it shows what is printed, in place of each card and page by itself.
  Layout layout = Layout::duplex;
  bool guides = false;
  bool low_ink = false;

  auto operator<=>(const ViewOptions&) const = default;
};

/// It is a draft, so what does not fit is marked. Threads may share it.
class PartView {
 public:
  struct Side {
    FramePtr frame;
    std::optional<Path> outline{};  ///< Of a piece that is no rectangle.
  };

  /// A card, page or sheet. It is laid out only when it is wanted.
  struct Entry {
    std::string key;     ///< It stays the same from one revision to the next.
    std::size_t piece;   ///< Its place among the part's.
    Size size;           ///< A sheet's is that of the first.
    const Deck* deck;    ///< Null unless it is a card.
    std::size_t number;  ///< From 0, among the designs, pages or sheets.
    std::function<std::vector<Side>(LayoutLog&)> sides;
  };

  /// Throws after recording why the part cannot be shown, or `Cancelled` if the revision is outdated
  /// meanwhile.
  PartView(std::shared_ptr<const Revision> revision, const std::string& part, const ViewOptions& options,
           bool tries_pictures, Diagnostics& diagnostics);

  const Revision& revision() const { return *revision_; }
  const PartContext& part() const { return *part_; }
  const std::vector<Entry>& entries() const { return entries_; }
  bool is_sheets() const { return is_sheets_; }
  /// What came of all that is laid out at once.
  const LayoutLog& log() const { return log_; }

 private:
  void lay_out(const Part& part, const ViewOptions& options, bool tries_pictures);
  void add_cards(std::size_t piece);
  void add_pages(std::size_t piece);
  void add_sheets(const Printout& printout);
  Printout front_matter();

  std::shared_ptr<const Revision> revision_;
  std::unique_ptr<Workspace> workspace_;
  std::shared_ptr<const Language> language_;
  std::optional<BuildContext> context_;
  std::shared_ptr<const PartContext> part_;
  bool is_sheets_;
  std::vector<Entry> entries_;
  LayoutLog log_;
};

/// Those that the studio can show.
std::vector<const Part*> viewable_parts(const Kit& kit);

}  // namespace hustings
