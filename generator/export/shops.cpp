#include "generator/export/shops.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "generator/pipeline/printout.hpp"

namespace hustings {
namespace {

enum class Cut : std::uint8_t { rectangle, round, hex, other };

struct Product {
  Cut cut;
  Size piece;
  PixelSize pixels;  ///< At 300 to the inch.
};

/// Its decks, and then the chits and tiles of other sizes.
constexpr std::array kGameCrafter{Product{Cut::rectangle, {2.5_in, 3.5_in}, {825, 1125}},
                                  Product{Cut::rectangle, {63.0_mm, 88.0_mm}, {825, 1125}},
                                  Product{Cut::rectangle, {2.25_in, 3.5_in}, {750, 1125}},
                                  Product{Cut::rectangle, {56.0_mm, 87.0_mm}, {750, 1125}},
                                  Product{Cut::rectangle, {52.0_mm, 87.0_mm}, {750, 1125}},
                                  Product{Cut::rectangle, {2.0_in, 3.5_in}, {675, 1125}},
                                  Product{Cut::rectangle, {1.75_in, 3.5_in}, {600, 1125}},
                                  Product{Cut::rectangle, {3.0_in, 3.5_in}, {975, 1125}},
                                  Product{Cut::rectangle, {1.75_in, 2.5_in}, {600, 825}},
                                  Product{Cut::rectangle, {1.25_in, 1.75_in}, {450, 600}},
                                  Product{Cut::rectangle, {2.75_in, 4.75_in}, {900, 1500}},
                                  Product{Cut::rectangle, {3.5_in, 5.5_in}, {1125, 1725}},
                                  Product{Cut::rectangle, {2.5_in, 2.5_in}, {825, 825}},
                                  Product{Cut::rectangle, {70.0_mm, 70.0_mm}, {900, 900}},
                                  Product{Cut::rectangle, {3.5_in, 3.5_in}, {1125, 1125}},
                                  Product{Cut::round, {3.5_in, 3.5_in}, {1125, 1125}},
                                  Product{Cut::hex, {3.75_in, 3.25_in}, {1200, 1050}},
                                  Product{Cut::rectangle, {0.5_in, 0.5_in}, {225, 225}},
                                  Product{Cut::rectangle, {0.75_in, 0.75_in}, {300, 300}},
                                  Product{Cut::rectangle, {1.0_in, 1.0_in}, {375, 375}},
                                  Product{Cut::rectangle, {1.25_in, 1.25_in}, {450, 450}},
                                  Product{Cut::rectangle, {2.0_in, 2.0_in}, {675, 675}},
                                  Product{Cut::rectangle, {1.0_in, 2.0_in}, {375, 675}},
                                  Product{Cut::rectangle, {2.0_in, 4.0_in}, {675, 1275}},
                                  Product{Cut::round, {0.5_in, 0.5_in}, {225, 225}},
                                  Product{Cut::round, {0.75_in, 0.75_in}, {300, 300}},
                                  Product{Cut::round, {1.0_in, 1.0_in}, {375, 375}},
                                  Product{Cut::round, {1.25_in, 1.25_in}, {450, 450}},
                                  Product{Cut::hex, {1.25_in, 1.08_in}, {450, 450}},
                                  Product{Cut::hex, {2.0_in, 1.75_in}, {675, 600}},
                                  Product{Cut::hex, {2.5_in, 2.17_in}, {825, 750}}};

Cut cut_of(const CutShape& shape) {
  if (shape.is_rectangular()) return Cut::rectangle;
  if (shape.is_hex()) return Cut::hex;
  return shape.kind == CutShape::Kind::round ? Cut::round : Cut::other;
}

Size upright(Size size) { return size.width > size.height ? size.turned() : size; }

/// It hides what is under the piece, but for the rim of its bleed.
FramePtr on_white(const FramePtr& bled) {
  const Shape paper{Path::rectangle(Rect{{}, bled->size}.grown(-kBleed / 4)), Colour{255, 255, 255}};
  return std::make_shared<const Frame>(Frame{bled->size, {paper, Group{{}, bled}}});
}

}  // namespace

std::optional<Size> game_crafter_canvas(Size piece, const CutShape& shape) {
  constexpr Length kTolerance = 0.6_mm;
  const auto is_alike = [&](const Product& product) {
    const Size own = upright(product.piece);
    const Size wanted = upright(piece);
    return product.cut == cut_of(shape) &&
           distance({own.width, own.height}, {wanted.width, wanted.height}) < kTolerance;
  };
  const auto* product = std::ranges::find_if(kGameCrafter, is_alike);
  if (product == kGameCrafter.end()) return std::nullopt;
  return Size{1.0_in * (product->pixels.across / 300.0), 1.0_in * (product->pixels.down / 300.0)};
}

std::string game_crafter_sizes(const CutShape& shape) {
  Names sizes;
  for (const Product& product : kGameCrafter) {
    if (product.cut == cut_of(shape))
      sizes.push_back(fmt::format("{:.3g}x{:.4g}", product.piece.width.mm(), product.piece.height.mm()));
  }
  return sizes.empty() ? "it cuts rectangles, discs and hexes"
                       : fmt::format("in mm, it has {}", fmt::join(sizes, ", "));
}

Size upright_canvas(Size piece, Length bleed) { return Rect{{}, upright(piece)}.grown(bleed).size; }

Frame on_canvas(const Deck::Side& side, Size canvas, bool is_back) {
  const Size piece = side.art->size;
  // A square canvas is for a hex with a flat top, if it is not for a square.
  const bool is_wide = canvas.width > canvas.height || (canvas.width == canvas.height && side.outline);
  const bool turns = is_wide ? piece.height > piece.width + kSlack : piece.width > piece.height + kSlack;
  const Size room = turns ? canvas.turned() : canvas;
  const auto bled = std::make_shared<const Frame>(shop_page(side));
  Frame page{room};
  // Where a shop wants more bleed than there is, a stretched copy fills the rest, which is all cut away.
  if (!room.fits_in(bled->size))
    page.items.emplace_back(
        Group{Transform::scale(room.width / bled->size.width, room.height / bled->size.height), bled});
  page.items.emplace_back(Group{Transform::move(centred(bled->size, room).origin), on_white(bled)});
  if (!turns) return page;
  const Transform turn =
      is_back ? Transform{0, -1, 1, 0, {{}, room.width}} : Transform{0, 1, -1, 0, {room.height, {}}};
  return {canvas, {Group{turn, std::make_shared<const Frame>(std::move(page))}}};
}

}  // namespace hustings
