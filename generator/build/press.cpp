#include "generator/build/press.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "generator/impose/grid.hpp"
#include "generator/impose/tiles.hpp"
#include "generator/l10n/wording.hpp"
#include "generator/layout/fonts.hpp"

namespace hustings {
namespace {

// The templates of what is printed round the art: crop marks, flaps and labels.
constexpr const char* kCardMarks = "sheets/cards";
constexpr const char* kTileMarks = "sheets/tile";
constexpr const char* kTrimMarks = "sheets/trim";

constexpr Length kPosterMargin = 10.0_mm;

Record sheet_values(Size sheet, const Rect& art) {
  return {{"paper_width", sheet.width}, {"paper_height", sheet.height}, {"x", art.left()}, {"y", art.top()},
          {"width", art.size.width},    {"height", art.size.height}};
}

bool same_size(Size a, Size b) { return a.fits_in(b) && b.fits_in(a); }

/// `min_size` cannot guard text that a `scale` round it makes smaller.
void warn_of_tiny_type(const Frame& page, const Location& where, Diagnostics& diagnostics) {
  constexpr Length kSmallestLegible = 5.95_pt;
  bool warned = false;
  walk(page, [&](const Item& item, const Transform& transform) {
    const auto* run = std::get_if<TextRun>(&item);
    if (warned || run == nullptr || run->size < kSmallestLegible) return;
    const Length size = run->size * std::hypot(transform.xx, transform.yx);
    warned = size < kSmallestLegible;
    if (warned)
      diagnostics.warn(where, fmt::format("'{}' is scaled down to {:.1f} pt, which is hard to read",
                                          run->text, size.points()));
  });
}

}  // namespace

/// The printing of one part on one paper.
class Press::Run {
 public:
  Run(const Press& press, const Part& part, const Paper& paper, const Scope& scope, const Studio& studio)
      : press_(press),
        paper_(paper.size),
        scope_(scope),
        studio_(studio),
        subject_(fmt::format("the part '{}'", part.id)) {}

  std::vector<FramePtr> sides(const Piece& piece) const {
    if (!piece.deck.name.empty()) return deck(piece);
    std::vector<FramePtr> sides;
    for (const FramePtr& page : lay_out(press_.loaded(piece.front.name), scope_, studio_, subject_)) {
      warn_of_tiny_type(*page, piece.front.where, studio_.diagnostics);
      const Size size = page->size;
      if (piece.poster) {
        sides.push_back(trimmed(page, {size.width + kPosterMargin * 2, size.height + kPosterMargin * 2}));
      } else if (same_size(size, paper_) || same_size(size, paper_.turned())) {
        sides.push_back(page);
      } else if (const std::vector<Tile> tiles = plan_tiles(size, paper_); tiles.size() == 1) {
        sides.push_back(trimmed(page, tiles.front().sheet));
      } else {
        if (piece.two_sided) fail(piece.front.where, "pages that need several sheets cannot have 'sides: 2'");
        for (const Tile& tile : tiles) sides.push_back(tiled(*page, tile));
      }
    }
    return sides;
  }

 private:
  FramePtr marked(Frame sheet, const char* marks, const Rect& art, const Record& more) const {
    Record values = sheet_values(sheet.size, art);
    values.insert(values.end(), more.begin(), more.end());
    const Record names{{"sheet", std::move(values)}};
    for (FramePtr& page : lay_out(press_.loaded(marks), Scope(names, &scope_), studio_, subject_)) {
      sheet.items.emplace_back(Group{{}, std::move(page)});
    }
    return std::make_shared<const Frame>(std::move(sheet));
  }

  FramePtr trimmed(const FramePtr& page, Size sheet) const {
    const Rect art = centred(page->size, sheet);
    return marked({sheet, {Group{Transform::move(art.origin), page, Path::rectangle({{}, page->size})}}},
                  kTrimMarks, art, {});
  }

  FramePtr tiled(const Frame& page, const Tile& tile) const {
    Frame sheet{tile.sheet};
    sheet.place(crop(page, tile.art()), Transform::move(tile.at - tile.source.origin),
                Path::rectangle(tile.art()));
    return marked(std::move(sheet), kTileMarks, {tile.at, tile.source.size},
                  {{"number", tile.row * tile.columns + tile.column + 1},
                   {"count", tile.rows * tile.columns},
                   {"column", tile.column},
                   {"row", tile.row},
                   {"columns", tile.columns},
                   {"rows", tile.rows},
                   {"overlap", kOverlap},
                   {"bleed", kFlapBleed},
                   {"label_below", tile.label_below}});
  }

  /// One side of a card, or null after an error.
  FramePtr card_side(const Reference& side, const Value& card, Diagnostics& diagnostics) const {
    const Record names = card.is_none() ? Record() : Record{{"card", card}};
    FramePtr frame;
    diagnostics.attempt([&] {
      const Scope scope(names, &scope_);
      const std::vector<FramePtr> pages =
          lay_out(press_.loaded(side.name), scope,
                  {studio_.language, studio_.gallery, studio_.fonts, diagnostics, studio_.printed},
                  name_of(card, scope));
      if (pages.size() > 1) fail(side.where, "a card's template makes one page");
      if (pages.empty()) diagnostics.stop_on_error();
      if (pages.empty()) fail(side.where, "this template makes no page for " + name_of(card, scope));
      frame = pages.front();
    });
    return frame;
  }

  std::string name_of(const Value& card, const Scope& scope) const {
    const auto* fields = card.as<Record>();
    const Value* title = fields == nullptr ? nullptr : find_field(*fields, "title");
    if (title == nullptr) return "a card of " + subject_;
    return fmt::format("the card '{}'",
                       plain_text(parse_markup(word(*title, scope, studio_.language, {}).markup,
                                               [](const std::string&) { return false; })));
  }

  /// A back that can be laid out without its card is the same for all, and is made once.
  std::vector<FramePtr> card_sides(const Reference& side, const List& cards, bool may_be_shared) const {
    Diagnostics trial;
    const FramePtr shared = may_be_shared ? card_side(side, {}, trial) : nullptr;
    if (shared && trial.all().empty()) return {cards.size(), shared};
    std::vector<FramePtr> frames;
    frames.reserve(cards.size());
    for (const Value& card : cards) frames.push_back(card_side(side, card, studio_.diagnostics));
    return frames;
  }

  std::vector<FramePtr> deck(const Piece& piece) const {
    const auto* cards = scope_.get(piece.deck.name, piece.deck.where).as<List>();
    if (cards == nullptr || cards->empty() || cards->size() > kMaxDeck) {
      fail(piece.deck.where, fmt::format("'{}' is not a list of 1 to {} cards", piece.deck.name, kMaxDeck));
    }
    const std::vector<FramePtr> fronts = card_sides(piece.front, *cards, false);
    const std::vector<FramePtr> backs = piece.two_sided ? card_sides(piece.back, *cards, true) : fronts;
    studio_.diagnostics.stop_on_error();
    const Size size = fronts.front()->size;
    const auto differs = [&](const FramePtr& frame) { return !same_size(frame->size, size); };
    if (std::ranges::any_of(fronts, differs)) fail(piece.front.where, "the cards of a deck must be one size");
    if (std::ranges::any_of(backs, differs))
      fail(piece.back.where, "the backs are not the size of the fronts");

    const std::vector<CardSheet> plan = plan_grid(size, cards->size(), paper_, piece.two_sided);
    if (plan.empty()) fail(piece.front.where, "these cards are too big for the paper");
    std::vector<FramePtr> sides;
    for (const CardSheet& side : plan) {
      Frame sheet{paper_};
      for (const auto& [card, at] : side.slots) {
        sheet.items.emplace_back(
            Group{Transform::move(at), (side.is_back ? backs : fronts)[card], Path::rectangle({{}, size})});
      }
      sides.push_back(marked(std::move(sheet), kCardMarks, side.block,
                             {{"columns", side.columns}, {"rows", side.rows}, {"back", side.is_back}}));
    }
    return sides;
  }

  const Press& press_;
  Size paper_;
  const Scope& scope_;
  Studio studio_;
  std::string subject_;
};

bool Printout::two_sided() const {
  return std::ranges::any_of(sheets, [](const Sheet& sheet) { return sheet.back != nullptr; });
}

std::vector<FramePtr> Printout::pages(bool blank_backs) const {
  std::vector<FramePtr> sides;
  for (const auto& [front, back] : sheets) {
    sides.push_back(front);
    if (back || blank_backs) sides.push_back(back ? back : std::make_shared<const Frame>(Frame{front->size}));
  }
  return sides;
}

Press::Press(const Kit& kit, const std::vector<Part>& parts, Record values, const Language& language,
             const Bundle& bundle, Diagnostics& diagnostics)
    : language_(language),
      fonts_(kit.fonts),
      gallery_({kit.folder, bundle.templates()}),
      values_(std::move(values)) {
  Fonts::require(fonts_, language.tag());
  values_.emplace_back("language", Record{{"tag", language.tag()},
                                          {"script", language.script()},
                                          {"right_to_left", language.right_to_left()}});
  TemplateLibrary library({{kit.folder, "templates/"}, {bundle.templates(), ""}});
  const auto load = [&](const Reference& name) {
    if (!name.name.empty())
      diagnostics.attempt([&] { templates_[name.name] = library.load(name.name, name.where, diagnostics); });
  };
  for (const char* marks : {kCardMarks, kTileMarks, kTrimMarks}) load({marks, {}});
  for (const Part& part : parts) {
    for (const Piece& piece : part.pieces) {
      load(piece.front);
      load(piece.back);
    }
  }
  diagnostics.stop_on_error();
}

Printout Press::print(const Part& part, const Paper& paper, const List& contents,
                      Diagnostics& diagnostics) const {
  const Scope outer(values_);
  const Record names{
      {"paper", Record{{"id", paper.id}, {"width", paper.size.width}, {"height", paper.size.height}}},
      {"part", Record{{"id", part.id}, {"title", part.title}, {"note", part.note}}},
      {"contents", contents}};
  const Scope scope(names, &outer);
  Printout printout;
  printout.printed.surveyed = true;
  for (const Piece& piece : part.pieces) {
    diagnostics.attempt([&] {
      const std::vector<FramePtr> sides =
          Run(*this, part, paper, scope, {language_, gallery_, fonts_, diagnostics, &printout.printed})
              .sides(piece);
      for (std::size_t i = 0; i < sides.size(); i += piece.two_sided ? 2 : 1) {
        printout.sheets.push_back(
            {sides[i], piece.two_sided && i + 1 < sides.size() ? sides[i + 1] : nullptr});
      }
      if (sides.empty() && diagnostics.errors() == 0) fail(piece.front.where, "this template makes no page");
    });
  }
  return printout;
}

std::string Press::plain(const Value& message) const {
  return plain_text(parse_markup(word(message, Scope(values_), language_, {}).markup,
                                 [&](const std::string& name) { return gallery_.has_icon(name); }));
}

}  // namespace hustings
