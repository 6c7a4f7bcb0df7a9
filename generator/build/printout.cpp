#include "generator/build/printout.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "generator/impose/grid.hpp"
#include "generator/impose/tiles.hpp"
#include "generator/layout/flow.hpp"

namespace hustings {
namespace {

using Form = Piece::Form;

constexpr Length kPosterMargin = 10.0_mm;

/// `min_size` cannot guard text that a `scale` round it makes smaller.
void warn_of_tiny_type(const Frame& page, const Location& where, Diagnostics& diagnostics) {
  constexpr Length kSmallestLegible = 5.95_pt;
  bool warned = false;
  walk(page, [&](const Item& item, const Transform& transform) {
    const auto* run = std::get_if<TextRun>(&item);
    if (warned || run == nullptr || run->size < kSmallestLegible) return;
    const Length size = run->size * transform.magnification();
    warned = size < kSmallestLegible;
    if (warned)
      diagnostics.warn(where, fmt::format("'{}' is scaled down to {:.1f} pt, which is hard to read",
                                          run->text, size.points()));
  });
}

FramePtr trimmed(const Job& job, const FramePtr& page, Size sheet, Trace& trace) {
  const Rect art = centred(page->size, sheet);
  return std::make_shared<const Frame>(
      Frame{sheet,
            {Group{Transform::move(art.origin), page, Path::rectangle({{}, page->size})},
             Group{{}, job.marks("trim", sheet, art, {}, trace)}}});
}

FramePtr tiled(const Job& job, const Frame& page, const Tile& tile, Trace& trace) {
  Frame sheet{tile.sheet};
  sheet.place(crop(page, tile.art()), Transform::move(tile.at - tile.source.origin),
              Path::rectangle(tile.art()));
  const Record values{{"number", tile.row * tile.columns + tile.column + 1},
                      {"count", tile.rows * tile.columns},
                      {"column", tile.column},
                      {"row", tile.row},
                      {"columns", tile.columns},
                      {"rows", tile.rows},
                      {"overlap", kOverlap},
                      {"bleed", kFlapBleed},
                      {"label_below", tile.label_below}};
  sheet.items.emplace_back(
      Group{{}, job.marks("tile", tile.sheet, {tile.at, tile.source.size}, values, trace)});
  return std::make_shared<const Frame>(std::move(sheet));
}

Size half_of(const Paper& paper) { return {paper.size.height / 2, paper.size.width}; }

/// A page that did not follow the smaller paper is scaled down to it.
std::vector<FramePtr> booklet_sides(const Job& job, const Piece& piece, const std::vector<FramePtr>& pages,
                                    Trace& trace) {
  const Size half = half_of(job.paper());
  std::vector<FramePtr> sides;
  for (auto [left, right] : plan_booklet(pages.size())) {
    if (job.language().right_to_left()) std::swap(left, right);
    Frame side{job.paper().size.turned()};
    for (const auto& [page, x] : {std::pair(left, Length()), std::pair(right, half.width)}) {
      if (page >= pages.size()) continue;
      const Size size = pages[page]->size;
      const double scale = std::min({1.0, half.width / size.width, half.height / size.height});
      const Point at = centred({size.width * scale, size.height * scale}, half).origin + Point{x, {}};
      side.items.emplace_back(Group{Transform::move(at) * Transform::scale(scale, scale), pages[page],
                                    Path::rectangle({{}, size})});
    }
    warn_of_tiny_type(side, piece.front.where, trace.diagnostics);
    sides.push_back(std::make_shared<const Frame>(std::move(side)));
  }
  return sides;
}

/// Ordinary pages are laid out for the long edge, whichever way up they are.
Transform turn_for(const Job& job, const Piece& piece, Size sheet) {
  const PrintOptions& options = job.options();
  if (piece.form == Form::booklet) return turn_over(sheet, options.flip);
  if (piece.form == Form::calibration) return turn_over(sheet, options.flip, options.back_offset);
  return options.flip == Flip::long_edge ? Transform() : half_turn(sheet);
}

void print_pages(const std::shared_ptr<const Job>& job, const Piece& piece, Printout& printout,
                 Trace& trace) {
  const std::vector<FramePtr> pages = pages_of(job, piece, trace);
  std::vector<FramePtr> sides =
      piece.form == Form::booklet ? booklet_sides(*job, piece, pages, trace) : std::vector<FramePtr>();
  for (const FramePtr& page : piece.form == Form::booklet ? std::vector<FramePtr>() : pages) {
    warn_of_tiny_type(*page, piece.front.where, trace.diagnostics);
    if (piece.form == Form::poster) {
      sides.push_back(trimmed(*job, page, Rect{{}, page->size}.grown(kPosterMargin).size, trace));
    } else {
      std::ranges::move(fit_to_paper(*job, page, trace), std::back_inserter(sides));
    }
    require_few_enough(sides.size(), piece);
  }
  bool two_sided = piece.two_sided && piece.form != Form::tuck_box;
  if (two_sided && sides.size() > pages.size() && piece.form != Form::booklet) {
    trace.diagnostics.note(
        piece.front.where,
        "pages that need several sheets are printed on one side, to be glued back to back");
    two_sided = false;
  }
  for (std::size_t i = 0; i < sides.size(); i += two_sided ? 2 : 1) {
    const bool has_back = two_sided && i + 1 < sides.size();
    printout.add({sides[i],
                  has_back ? transformed(sides[i + 1], turn_for(*job, piece, sides[i + 1]->size)) : nullptr});
  }
}

}  // namespace

void require_few_enough(std::size_t sheets, const Piece& piece) {
  if (sheets > kMaxPages)
    fail(piece.front.where, fmt::format("in tiles, this takes more than the limit of {} sheets", kMaxPages));
}

void Printout::add(Sheet sheet) {
  two_sided = two_sided || sheet.back;
  sheets.emplace_back([made = std::move(sheet)](Trace& /*trace*/) { return made; });
}

FramePtr transformed(FramePtr page, const Transform& transform) {
  if (transform == Transform()) return page;
  const Size size = page->size;
  return std::make_shared<const Frame>(Frame{size, {Group{transform, std::move(page)}}});
}

std::vector<FramePtr> fit_to_paper(const Job& job, const FramePtr& page, Trace& trace) {
  const Size paper = job.paper().size;
  if (page->size.is_about(paper) || page->size.is_about(paper.turned())) return {page};
  const std::vector<Tile> tiles = plan_tiles(page->size, paper);
  if (tiles.size() == 1) return {trimmed(job, page, tiles.front().sheet, trace)};
  std::vector<FramePtr> sides(tiles.size());
  std::ranges::transform(tiles, sides.begin(),
                         [&](const Tile& tile) { return tiled(job, *page, tile, trace); });
  return sides;
}

std::vector<FramePtr> pages_of(const std::shared_ptr<const Job>& job, const Piece& piece, Trace& trace) {
  Record names;
  if (piece.form == Form::booklet) names = job->as_paper(half_of(job->paper()), true);
  if (piece.form == Form::calibration && job->options().landscape_sheets)
    names = job->as_paper(job->paper().size.turned(), false);
  if (piece.form == Form::tuck_box) {
    const Deck deck(job, piece, true, trace);
    names = {{"box", Record{{"title", piece.title},
                            {"cards", static_cast<int>(deck.cards().size())},
                            {"card_width", deck.size().width},
                            {"card_height", deck.size().height}}}};
  }
  const Reference& source = piece.form == Form::tuck_box ? piece.box : piece.front;
  Trace own;
  std::vector<FramePtr> pages;
  const bool is_finished =
      own.diagnostics.attempt([&] { pages = job->lay(source.name, names, job->subject(), own); });
  if (job->options().draft && !pages.empty()) own.make_errors_warnings();
  trace.add(own);
  if (!is_finished) throw Error();
  if (pages.empty() && trace.diagnostics.errors() == 0) fail(source.where, "this template makes no page");
  return pages;
}

Printout print_part(const std::shared_ptr<const Job>& job, Trace& trace) {
  Printout printout;
  for (const Piece& piece : job->part().pieces) {
    const bool is_pages = piece.form != Form::cards && piece.form != Form::proof;
    if (is_pages && job->part().has_cards()) {
      if (!job->options().cards.empty()) continue;  // A reprint is only cards.
      if (job->options().layout == Layout::shop) {
        trace.diagnostics.note(piece.front.where, "this piece is not cards, so a shop's PDF leaves it out");
        continue;
      }
    }
    trace.diagnostics.attempt([&] {
      if (is_pages) print_pages(job, piece, printout, trace);
      if (piece.form == Form::cards) print_cards(job, piece, printout, trace);
      if (piece.form == Form::proof) print_proof(job, piece, printout, trace);
    });
  }
  return printout;
}

}  // namespace hustings
