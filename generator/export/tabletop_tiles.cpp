// Boards, mats and tokens for Tabletop Simulator.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "generator/export/tabletop.hpp"
#include "generator/render/png.hpp"

namespace hustings {
namespace {

/// At scale 1, in the simulator's units.
constexpr double kShorterSide = 2;
constexpr double kThickness = 0.1;

struct Tile {
  std::string name;
  Size size;
  FramePtr top;
  FramePtr bottom{};
};

void find_pieces(const Frame& frame, double scale, std::vector<Tile>& tiles) {
  const auto look_in = [&](const Group& group) {
    const double own = scale * group.transform.magnification();
    const Size size = group.frame->size;
    if (group.origin().piece.empty()) {
      find_pieces(*group.frame, own, tiles);
    } else if (size.width > Length() && size.height > Length()) {
      tiles.push_back({group.origin().piece, {size.width * own, size.height * own}, group.frame});
    }
  };
  for (const Item& item : frame.items) {
    item.visit(
        look_in, [](const Shape&) {}, [](const TextRun&) {}, [](const Image&) {}, [](const Shadow&) {},
        [](const Link&) {}, [](const Destination&) {});
  }
}

std::vector<Tile> tiles_of(const NamedPages& named) {
  std::vector<Tile> tiles;
  for (const FramePtr& page : named.pages) find_pieces(*page, 1, tiles);
  if (!tiles.empty()) return tiles;
  const std::string title = named.part_context->plain(named.part_context->part().title);
  for (std::size_t i = 0; i < named.pages.size(); i += named.two_sided ? 2 : 1) {
    const bool has_back = named.two_sided && i + 1 < named.pages.size();
    tiles.push_back({title, named.pages[i]->size, named.pages[i], has_back ? named.pages[i + 1] : nullptr});
  }
  return tiles;
}

std::string image_of(const Frame& side, Size size, const ExportRequest& request) {
  const double fitting = kMostTabletopPixels / (std::max(size.width, size.height) / 1.0_in);
  return render_png(side, PixelSize::of(size, std::min<double>(request.dpi, fitting)),
                    {request.build.options.max_ppi});
}

/// Tiles that look alike share their images, and lie on one another.
struct Pile {
  Tabletop::Spot spot;
  Names addresses;  ///< Of the top, and of the bottom if that differs.
  int count = 0;
};

Record describe(const Tile& tile, const Pile& pile) {
  const double scale = in_table_units(std::min(tile.size.width, tile.size.height)) / kShorterSide;
  return {
      {"Name", "Custom_Tile"},
      {"Nickname", tile.name},
      {"Transform", transform_of(pile.spot, {.scale = scale, .lower = pile.count})},
      {"Hands", false},
      {"HideWhenFaceDown", false},
      {"CustomImage",
       Record{{"ImageURL", pile.addresses.front()},
              {"ImageSecondaryURL", pile.addresses.back()},
              {"CustomTile",
               Record{{"Type", 0}, {"Thickness", kThickness}, {"Stackable", false}, {"Stretch", true}}}}}};
}

}  // namespace

void add_tiles(const NamedPages& named, Tabletop& table) {
  ImageExporter& exporter = table.exporter();
  const std::vector<Tile> tiles = tiles_of(named);
  const auto make = [&](std::size_t i, LayoutLog& /*log*/) {
    const Tile& tile = tiles[i];
    ImageExporter::Files files{{".png", image_of(*tile.top, tile.size, exporter.request())}};
    if (tile.bottom) files.emplace_back("-back.png", image_of(*tile.bottom, tile.size, exporter.request()));
    return files;
  };
  std::map<std::string, Pile> piles;  // By their images' checksums.
  exporter.make_files(tiles.size(), make, [&](std::size_t i, const ImageExporter::Files& files) {
    std::string look;
    for (const auto& [ending, bytes] : files) look += checksum_of(bytes);
    Pile& pile = piles[look];
    if (pile.count == 0) {
      pile.spot = table.find_room(tiles[i].size);
      for (const auto& [ending, bytes] : files) {
        const std::string name = fmt::format("{}.tile-{}{}", named.name, piles.size(), ending);
        exporter.add(name, bytes);
        pile.addresses.push_back(table.address_of(name));
      }
    }
    table.add(describe(tiles[i], pile));
    ++pile.count;
  });
}

}  // namespace hustings
