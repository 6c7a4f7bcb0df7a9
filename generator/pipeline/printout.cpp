#include "generator/pipeline/printout.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/impose/grid.hpp"
#include "generator/impose/tiles.hpp"
#include "generator/layout/flow.hpp"
#include "generator/pipeline/large_print.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

using Form = Piece::Form;
using PageKind = PartContext::PageKind;

constexpr Length kPosterMargin = 10.0_mm;

/// `min_size` cannot guard text that a `scale` round it makes smaller.
void warn_of_tiny_type(const Frame& page, const Location& where, Diagnostics& diagnostics) {
  constexpr Length kSmallestLegible = 5.95_pt;
  bool warned = false;
  for_each_text_run(page, [&](const TextRun& run, const Transform& transform) {
    if (warned || run.size < kSmallestLegible) return;
    const Length size = run.size * transform.magnification();
    warned = size < kSmallestLegible;
    if (warned)
      diagnostics.warn(where, fmt::format("'{}' is scaled down to {:.1f} pt, which is hard to read", run.text,
                                          size.points()));
  });
}

/// A page of the paper's size has margins of its own, which were chosen for the usual printer.
void warn_of_text_in_margin(const PartContext& part_context, const Frame& page, Diagnostics& diagnostics) {
  const Length margin = part_context.options().margin;
  if (margin <= kPrinterMargin) return;
  const Rect room = centred(printable(page.size, margin), page.size);
  bool is_clear = true;
  for_each_text_run(page, [&](const TextRun& run, const Transform& transform) {
    is_clear = is_clear && room.contains(transform(run.bounds));
  });
  if (!is_clear)
    diagnostics.warn({},
                     fmt::format("{} has text within the printer's margin of {:.3g} mm",
                                 part_context.subject(), margin.mm()),
                     "its template sets its own margins");
}

FramePtr trimmed(const PartContext& part_context, const FramePtr& page, Size sheet, LayoutLog& log) {
  const Rect art = centred(page->size, sheet);
  return std::make_shared<const Frame>(
      Frame{sheet,
            {Group{Transform::move(art.origin), page, Path::rectangle({{}, page->size})},
             Group{{}, part_context.marks("trim", sheet, art, {}, log)}}});
}

FramePtr tiled(const PartContext& part_context, const Frame& page, const Tile& tile, LayoutLog& log) {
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
      Group{{}, part_context.marks("tile", tile.sheet, {tile.at, tile.source.size}, values, log)});
  return std::make_shared<const Frame>(std::move(sheet));
}

Size half_of(const Paper& paper) { return {paper.size.height / 2, paper.size.width}; }

/// A page that did not follow the smaller paper is scaled down to it.
std::vector<FramePtr> booklet_sides(const PartContext& part_context, const Piece& piece,
                                    const std::vector<FramePtr>& pages, LayoutLog& log) {
  const Size half = half_of(part_context.paper());
  std::vector<FramePtr> sides;
  for (auto [left, right] : plan_booklet(pages.size())) {
    if (part_context.language().right_to_left()) std::swap(left, right);
    Frame side{part_context.paper().size.turned()};
    for (const auto& [page, x] : {std::pair(left, Length()), std::pair(right, half.width)}) {
      if (page >= pages.size()) continue;
      const Size size = pages[page]->size;
      const double scale = std::min({1.0, half.width / size.width, half.height / size.height});
      const Point at = centred({size.width * scale, size.height * scale}, half).origin + Point{x, {}};
      side.items.emplace_back(Group{Transform::move(at) * Transform::scale(scale, scale), pages[page],
                                    Path::rectangle({{}, size})});
    }
    warn_of_tiny_type(side, piece.front.where, log.diagnostics);
    sides.push_back(std::make_shared<const Frame>(std::move(side)));
  }
  return sides;
}

std::vector<FramePtr> plain_sides(const PartContext& part_context, const Piece& piece,
                                  const std::vector<FramePtr>& pages, LayoutLog& log) {
  std::vector<FramePtr> sides;
  for (const FramePtr& page : pages) {
    warn_of_tiny_type(*page, piece.front.where, log.diagnostics);
    if (piece.form == Form::poster) {
      sides.push_back(trimmed(part_context, page, Rect{{}, page->size}.grown(kPosterMargin).size, log));
    } else {
      std::ranges::move(fit_to_paper(part_context, page, log), std::back_inserter(sides));
    }
    require_few_enough(sides.size(), piece);
  }
  return sides;
}

/// Ordinary pages are laid out for the long edge, whichever way up they are.
Transform turn_for(const PartContext& part_context, const Piece& piece, Size sheet) {
  const PrintOptions& options = part_context.options();
  if (piece.form == Form::booklet) return turn_over(sheet, options.flip);
  if (piece.form == Form::calibration) return turn_over(sheet, options.flip, options.back_offset);
  return options.flip == Flip::long_edge ? Transform() : half_turn(sheet);
}

void print_pages(const std::shared_ptr<const PartContext>& part_context, const Piece& piece,
                 Printout& printout, LayoutLog& log) {
  const std::vector<FramePtr> pages = pages_of(part_context, piece, log);
  const std::vector<FramePtr> sides = piece.form == Form::booklet
                                          ? booklet_sides(*part_context, piece, pages, log)
                                          : plain_sides(*part_context, piece, pages, log);

  bool two_sided = piece.two_sided && piece.form != Form::tuck_box;
  if (two_sided && sides.size() > pages.size() && piece.form != Form::booklet) {
    log.diagnostics.note(piece.front.where,
                         "pages that need several sheets are printed on one side, to be glued back to back");
    two_sided = false;
  }
  for (std::size_t i = 0; i < sides.size(); i += two_sided ? 2 : 1) {
    const bool has_back = two_sided && i + 1 < sides.size();
    printout.add(
        {sides[i],
         has_back ? transformed(sides[i + 1], turn_for(*part_context, piece, sides[i + 1]->size)) : nullptr});
  }
}

}  // namespace

void require_few_enough(std::size_t sheets, const Piece& piece) {
  if (sheets > kMaxPages)
    fail(piece.front.where, fmt::format("in tiles, this takes more than the limit of {} sheets", kMaxPages));
}

void Printout::add(Sheet sheet) {
  two_sided = two_sided || sheet.back;
  sheets.emplace_back([made = std::move(sheet)](LayoutLog& /*log*/) { return made; });
}

FramePtr transformed(FramePtr page, const Transform& transform) {
  if (transform == Transform()) return page;
  const Size size = page->size;
  return std::make_shared<const Frame>(Frame{size, {Group{transform, std::move(page)}}});
}

std::vector<FramePtr> fit_to_paper(const PartContext& part_context, const FramePtr& page, LayoutLog& log) {
  const Size paper = part_context.paper().size;
  if (page->size.is_about(paper) || page->size.is_about(paper.turned())) {
    warn_of_text_in_margin(part_context, *page, log.diagnostics);
    return {page};
  }
  const std::vector<Tile> tiles = plan_tiles(page->size, paper, part_context.options().margin);
  if (tiles.size() == 1) return {trimmed(part_context, page, tiles.front().sheet, log)};
  std::vector<FramePtr> sides(tiles.size());
  std::ranges::transform(tiles, sides.begin(),
                         [&](const Tile& tile) { return tiled(part_context, *page, tile, log); });
  return sides;
}

std::vector<FramePtr> pages_of(const std::shared_ptr<const PartContext>& part_context, const Piece& piece,
                               LayoutLog& log) {
  if (piece.form == Form::large_print) return large_print_pages(*part_context, piece.front, log);
  Record names;
  if (piece.form == Form::booklet)
    names = part_context->as_paper(half_of(part_context->paper()), PageKind::booklet);
  if (piece.form == Form::calibration && part_context->options().landscape_sheets)
    names = part_context->as_paper(part_context->paper().size.turned(), PageKind::usual);
  if (piece.form == Form::tuck_box) {
    LayoutLog of_cards;  // The box has none of their words.
    const Deck deck(part_context, piece, true, of_cards);
    log.diagnostics.add(of_cards.diagnostics);
    names = {{"box", Record{{"title", piece.title},
                            {"cards", static_cast<int>(deck.cards().size())},
                            {"card_width", deck.size().width},
                            {"card_height", deck.size().height}}}};
  }
  return part_context->lay_pages(piece.form == Form::tuck_box ? piece.box : piece.front, names, log);
}

Printout print_part(const std::shared_ptr<const PartContext>& part_context, LayoutLog& log) {
  Printout printout;
  for (const Piece& piece : part_context->part().pieces) {
    const bool is_pages = piece.form != Form::cards && piece.form != Form::proof;
    if (is_pages && part_context->part().has_cards()) {
      if (!part_context->options().cards.empty()) continue;  // A reprint is only cards.
      if (part_context->options().layout == Layout::shop) {
        log.diagnostics.note(piece.front.where, "this piece is not cards, so a shop's PDF leaves it out");
        continue;
      }
    }
    log.diagnostics.attempt([&] {
      if (is_pages) print_pages(part_context, piece, printout, log);
      if (piece.form == Form::cards) print_cards(part_context, piece, printout, log);
      if (piece.form == Form::proof) print_proof(part_context, piece, printout, log);
    });
  }
  return printout;
}

}  // namespace hustings
