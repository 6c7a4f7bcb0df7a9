#include "generator/impose/packing.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <ranges>

#include "engine/core/random.hpp"
#include "generator/impose/grid.hpp"

namespace hustings {
namespace {

using Kind = CutShape::Kind;

/// Points round a piece's outline, in its own space.
std::vector<Point> rim_of(const CutShape& shape, Size piece) {
  const Point centre{piece.width / 2, piece.height / 2};
  const bool is_round = shape.kind == Kind::round;
  const int count = is_round ? 72 : 6;
  const double start = shape.kind == Kind::hex ? std::numbers::pi / 6 : 0;
  const Length radius = std::max(piece.width, piece.height) / 2;
  std::vector<Point> rim;
  for (int i = 0; i < count; ++i) {
    const double angle = start + 2 * std::numbers::pi * i / count;
    rim.push_back({centre.x + radius * std::cos(angle), centre.y + radius * std::sin(angle)});
  }
  return rim;
}

std::vector<Point> moved(std::vector<Point> points, const Transform& transform) {
  for (Point& point : points) point = transform(point);
  return points;
}

/// How far, in mm, a point is to the outer side of the line through two corners of a clockwise outline.
double outside(Point from, Point to, Point point) {
  const double across = (to.x - from.x).mm();
  const double down = (to.y - from.y).mm();
  return (down * (point.x - from.x).mm() - across * (point.y - from.y).mm()) / std::hypot(across, down);
}

/// The widest clear strip between two convex outlines, along a side of the first. Negative if they overlap.
double clearance(const std::vector<Point>& first, const std::vector<Point>& second) {
  double widest = -1000;
  for (std::size_t i = 0; i < first.size(); ++i) {
    double nearest = 1000;
    for (const Point point : second)
      nearest = std::min(nearest, outside(first[i], first[(i + 1) % first.size()], point));
    widest = std::max(widest, nearest);
  }
  return widest;
}

void expect_apart_and_on_the_sheet(const std::vector<std::vector<Point>>& rims, Length gap, Size sheet) {
  const Size room = printable(sheet);
  for (std::size_t i = 0; i < rims.size(); ++i) {
    for (const Point point : rims[i]) {
      ASSERT_LE(std::abs((point.x - sheet.width / 2).mm()), room.width.mm() / 2 + 1e-6);
      ASSERT_LE(std::abs((point.y - sheet.height / 2).mm()), room.height.mm() / 2 + 1e-6);
    }
    for (std::size_t j = 0; j < i; ++j) ASSERT_GE(clearance(rims[i], rims[j]), gap.mm() - 0.15);
  }
}

void expect_mirrored(Point on_back, Point on_front, Size sheet) {
  EXPECT_NEAR((sheet.width - on_back.x).mm(), on_front.x.mm(), 1e-6);
  EXPECT_NEAR(on_back.y.mm(), on_front.y.mm(), 1e-6);
}

TEST(Packing, PutsEveryBackBehindItsFrontTheRightWayUpAndNothingOverlapsOrLeavesTheSheet) {
  Random random(3);
  int planned = 0;
  for (int trial = 0; trial < 90; ++trial) {
    const CutShape shape{
        std::array{Kind::round, Kind::hex, Kind::flat_hex}.at(static_cast<std::size_t>(trial % 3))};
    const Length side = Length::from_mm(35 + random.below(1000) / 10.0);
    const Size piece = shape.page_in({side, side}, true);
    const Size paper = kPapers.at(static_cast<std::size_t>(random.below(2))).size;
    const Size sheet = random.below(2) == 0 ? paper : paper.turned();
    const bool folded = random.below(3) == 0;
    const auto packing = Packing::plan(shape, piece, sheet, folded, 12);
    if (!packing) continue;
    ++planned;
    std::vector<std::vector<Point>> rims;
    for (std::size_t place = 0; place < packing->capacity(); ++place) {
      const Transform front = packing->slot(place, false);
      const Transform back = packing->slot(place, true);
      expect_mirrored(back(Point{}), front(Point{piece.width, {}}), sheet);
      expect_mirrored(back(Point{piece.width, piece.height}), front(Point{{}, piece.height}), sheet);
      EXPECT_GT(back.xx * back.yy - back.xy * back.yx, 0) << "a back is never a mirror image";
      rims.push_back(moved(rim_of(shape, piece), front));
      if (folded) rims.push_back(moved(rim_of(shape, piece), back));
    }
    expect_apart_and_on_the_sheet(rims, packing->gap(), sheet);
  }
  EXPECT_GT(planned, 70);
}

TEST(Packing, HoldsMoreDiscsThanAGridOfTheirSquares) {
  const Size disc{25.0_mm, 25.0_mm};
  const Size sheet = kPapers[0].size;
  const auto packing = Packing::plan({Kind::round}, disc, sheet, false, 100);
  EXPECT_GE(packing->gap(), 1.0_mm);
  EXPECT_GT(packing->capacity(), CardGrid::plan(disc, sheet, false, false)->capacity());
  EXPECT_FALSE(Packing::plan({Kind::round}, {250.0_mm, 250.0_mm}, sheet, false, 100));
}

TEST(Packing, LaysHexesSoThatNoCutGoesThroughAPieceUnlessAHoneycombSavesASheet) {
  const CutShape hex{Kind::hex};
  const auto crossings = [&](std::size_t pieces) {
    const Size piece = hex.page_in({50.0_mm, 50.0_mm}, true);
    const auto packing = Packing::plan(hex, piece, kPapers[0].size, false, pieces);
    std::vector<std::vector<Point>> rims;
    rims.reserve(packing->capacity());
    for (std::size_t place = 0; place < packing->capacity(); ++place)
      rims.push_back(moved(rim_of(hex, piece), packing->slot(place, false)));
    int count = 0;
    for (std::size_t i = 0; i < 6; ++i) {
      for (const std::vector<Point>& rim : rims) {
        const auto distance = [&](Point point) { return outside(rims[0][i], rims[0][(i + 1) % 6], point); };
        const auto [least, most] = std::ranges::minmax(rim | std::views::transform(distance));
        if (least < -0.01 && most > 0.01) ++count;
      }
    }
    return count;
  };
  EXPECT_EQ(crossings(19), 0);
  EXPECT_GT(crossings(100), 0);
}

}  // namespace
}  // namespace hustings
