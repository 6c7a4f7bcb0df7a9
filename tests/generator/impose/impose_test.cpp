#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "generator/impose/grid.hpp"
#include "generator/impose/tiles.hpp"

namespace hustings {
namespace {

Size any_size(Random& random, int least_mm, int most_mm) {
  const auto side = [&] {
    return Length::from_mm(least_mm + random.below(10 * (most_mm - least_mm)) / 10.0);
  };
  return {side(), side()};
}

Rect printable_area(Size sheet) { return centred(printable(sheet), sheet); }

TEST(Grid, PutsNinePokerCardsOnBothPapersEitherWayUp) {
  for (const Paper& paper : kPapers) {
    for (const Size card : {Size{2.5_in, 3.5_in}, Size{3.5_in, 2.5_in}})
      EXPECT_EQ(CardGrid::plan(card, paper.size, false, true)->capacity(), 9U);
    EXPECT_EQ(CardGrid::plan({2.5_in, 3.5_in}, paper.size, true, true)->capacity(), 4U);
    EXPECT_FALSE(CardGrid::plan({300.0_mm, 50.0_mm}, paper.size, false, false));
  }
}

TEST(Grid, LeavesRoomForBleedOnlyWhereItCostsNoCard) {
  EXPECT_EQ(CardGrid::plan({2.5_in, 3.5_in}, kPapers[0].size, false, true)->gap(), Length());
  EXPECT_EQ(CardGrid::plan({2.75_in, 4.75_in}, kPapers[0].size, false, true)->gap(), kBleed * 2);
  EXPECT_EQ(CardGrid::plan({2.75_in, 4.75_in}, kPapers[0].size, false, false)->gap(), Length());
}

/// The point of a sheet's front that lies behind a point of its back, once a printer has turned it on an
/// edge.
Point seen_through(Point on_back, Size sheet, Flip flip) {
  const bool about_upright_edge = (sheet.height > sheet.width) == (flip == Flip::long_edge);
  return about_upright_edge ? Point{sheet.width - on_back.x, on_back.y}
                            : Point{on_back.x, sheet.height - on_back.y};
}

void expect_same(Point a, Point b) {
  EXPECT_NEAR(a.x.mm(), b.x.mm(), 1e-6);
  EXPECT_NEAR(a.y.mm(), b.y.mm(), 1e-6);
}

void expect_apart_and_on_the_sheet(const std::vector<CardGrid::Slot>& slots, Size card, Size sheet) {
  for (std::size_t i = 0; i < slots.size(); ++i) {
    EXPECT_TRUE(printable_area(sheet).contains(slots[i].ink));
    EXPECT_TRUE(slots[i].ink.contains(slots[i].transform(Rect{{}, card})));
    for (std::size_t j = 0; j < slots.size(); ++j)
      EXPECT_TRUE(i == j || !slots[i].ink.overlaps(slots[j].trim));
  }
}

TEST(Grid, PutsEveryBackBehindItsFrontTheRightWayUpAndNothingOverlapsOrLeavesTheSheet) {
  Random random(1);
  int planned = 0;
  for (int trial = 0; trial < 800; ++trial) {
    const Size card = any_size(random, 25, 190);
    const Size paper = kPapers.at(static_cast<std::size_t>(random.below(2))).size;
    const Size sheet = random.below(2) == 0 ? paper : paper.turned();
    const auto flip = static_cast<Flip>(random.below(2));
    const bool folded = random.below(3) == 0;
    const auto grid = CardGrid::plan(card, sheet, folded, random.below(2) == 0);
    if (!grid) continue;
    ++planned;
    const auto count = 1 + static_cast<std::size_t>(random.below(static_cast<int>(grid->capacity())));
    std::vector<CardGrid::Slot> fronts;
    std::vector<CardGrid::Slot> backs;
    for (std::size_t place = 0; place < count; ++place) {
      const Transform front = fronts.emplace_back(grid->slot(place, count, false)).transform;
      const Transform back = (folded ? Transform() : turn_over(sheet, flip)) *
                             backs.emplace_back(grid->slot(place, count, true)).transform;
      const auto behind = [&](Point at) {
        return folded ? Point{sheet.width - at.x, at.y} : seen_through(at, sheet, flip);
      };
      // Turned over in the hand, a card's top left corner is behind its top right.
      expect_same(behind(back(Point{})), front(Point{card.width, {}}));
      expect_same(behind(back(Point{card.width, card.height})), front(Point{{}, card.height}));
      EXPECT_GT(back.xx * back.yy - back.xy * back.yx, 0) << "a back is never a mirror image";
    }
    if (folded) fronts.insert(fronts.end(), backs.begin(), backs.end());
    expect_apart_and_on_the_sheet(fronts, card, sheet);
    expect_apart_and_on_the_sheet(backs, card, sheet);
  }
  EXPECT_GT(planned, 600);
}

TEST(Booklet, ReadsInOrderOnceItIsFolded) {
  for (std::size_t pages = 1; pages <= 21; ++pages) {
    const auto sides = plan_booklet(pages);
    std::vector<std::size_t> read;
    read.reserve(2 * sides.size());
    for (std::size_t side = 0; side < sides.size(); ++side)
      read.push_back(side % 2 == 0 ? sides[side].second : sides[side].first);
    for (std::size_t side = sides.size(); side-- > 0;)
      read.push_back(side % 2 == 0 ? sides[side].first : sides[side].second);
    EXPECT_EQ(read.size(), (pages + 3) / 4 * 4);
    for (std::size_t page = 0; page < read.size(); ++page) EXPECT_EQ(read[page], page);
  }
}

TEST(Tiles, PutTheBoardOnFourSheetsOfBothPapers) {
  for (const Paper& paper : kPapers) EXPECT_EQ(plan_tiles({520.0_mm, 380.0_mm}, paper.size).size(), 4U);
}

TEST(Tiles, CoverThePageWithAnExactOverlapInsideTheMargins) {
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Size page = any_size(random, 100, 900);
    const std::vector<Tile> tiles = plan_tiles(page, kPapers.at(static_cast<std::size_t>(trial % 2)).size);
    EXPECT_EQ(tiles.front().source.origin, Point{});
    EXPECT_NEAR(tiles.back().source.right().mm(), page.width.mm(), 1e-9);
    EXPECT_NEAR(tiles.back().source.bottom().mm(), page.height.mm(), 1e-9);
    for (std::size_t i = 0; i < tiles.size(); ++i) {
      const Tile& tile = tiles[i];
      EXPECT_TRUE(printable_area(tile.sheet).contains({tile.at, tile.source.size}));
      const Length right = tile.has_right_flap() ? tiles[i + 1].source.left() + 8.0_mm : page.width;
      const Length below = tile.has_bottom_flap()
                               ? tiles[i + static_cast<std::size_t>(tile.columns)].source.top() + 8.0_mm
                               : page.height;
      EXPECT_NEAR(tile.source.right().mm(), right.mm(), 1e-9);
      EXPECT_NEAR(tile.source.bottom().mm(), below.mm(), 1e-9);
    }
  }
}

}  // namespace
}  // namespace hustings
