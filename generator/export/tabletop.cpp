// Decks for Tabletop Simulator.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "generator/export/image_exporter.hpp"
#include "generator/formats/json.hpp"
#include "generator/render/png.hpp"

namespace hustings {
namespace {

constexpr int kMostColumns = 10;
constexpr int kMostRows = 7;
constexpr std::size_t kMostFaces = kMostColumns * kMostRows - 1;  // The last slot shows a hidden card.
constexpr int kMostPixels = 4096;
constexpr int kIdsInSheet = 100;

/// The grid that holds so many slots with the largest cards. The simulator needs two each way.
struct Grid {
  int columns = kMostColumns;
  int rows = kMostRows;
  PixelSize cell;

  Grid(std::size_t slots, Size card, int dpi) {
    double best = 0;
    for (int across = 2; across <= kMostColumns; ++across) {
      const int down = std::max((static_cast<int>(slots) + across - 1) / across, 2);
      const double fitting = kMostPixels / (std::max(card.width * across, card.height * down) / 1.0_in);
      if (down > kMostRows || fitting <= best) continue;
      best = fitting;
      columns = across;
      rows = down;
    }
    const auto pixels = [&](Length side) {
      return std::max(static_cast<int>(side / 1.0_in * std::min<double>(best, dpi) + 1e-6), 1);
    };
    cell = {pixels(card.width), pixels(card.height)};
  }
};

Record placed(double x, bool face_down) {
  return {{"posX", x},   {"posY", 1},   {"posZ", 0},
          {"rotX", 0},   {"rotY", 180}, {"rotZ", face_down ? 180 : 0},
          {"scaleX", 1}, {"scaleY", 1}, {"scaleZ", 1}};
}

/// The simulator's number for a deck's shape. It has none for a path.
int type_for(const CutShape& shape) {
  constexpr int kRoundedRectangle = 0;
  constexpr int kRectangle = 1;
  constexpr int kHex = 3;
  constexpr int kCircle = 4;
  if (shape.is_rectangular()) return kRoundedRectangle;
  if (shape.is_hex()) return kHex;
  return shape.kind == CutShape::Kind::round ? kCircle : kRectangle;
}

class DeckExporter {
 public:
  /// `sheets` counts those of all decks, whose numbers must differ.
  DeckExporter(const NamedDeck& named, ImageExporter& exporter, int& sheets)
      : named_(named),
        deck_(*named.deck),
        exporter_(exporter),
        first_sheet_(sheets + 1),
        hidden_(named.part_context->marks("hidden", deck_.size(), {{}, deck_.size()}, {}, exporter.log())) {
    sheets += static_cast<int>(sheet_count());
    if (deck_.shape().kind == CutShape::Kind::path)
      exporter.log().diagnostics.note(
          {},
          fmt::format("Tabletop Simulator has no cards of this shape, so '{}' is rectangles there",
                      named.name),
          "--to png gives cut-out images, which it takes as tokens");
  }

  Value run(double x) const {
    exporter_.make_files(sheet_count(),
                         [&](std::size_t sheet, LayoutLog& log) { return images(sheet, log); });
    Record sheets;
    for (std::size_t sheet = 0; sheet < sheet_count(); ++sheet) sheets.push_back(describe(sheet));
    List ids;
    List cards;
    for (const std::size_t design : deck_.cards()) {
      const std::size_t sheet = design / kMostFaces;
      ids.emplace_back((first_sheet_ + static_cast<int>(sheet)) * kIdsInSheet +
                       static_cast<int>(design % kMostFaces));
      cards.emplace_back(Record{{"Name", deck_.cards().size() == 1 ? "CardCustom" : "Card"},
                                {"Nickname", deck_.name_of(design)},
                                {"Transform", placed(x, true)},
                                {"CardID", ids.back()},
                                {"CustomDeck", Record{sheets[sheet]}}});
    }
    if (cards.size() == 1) return cards.front();
    return Record{{"Name", "DeckCustom"},
                  {"Nickname", named_.part_context->plain(named_.part_context->part().title)},
                  {"Transform", placed(x, true)},
                  {"DeckIDs", ids},
                  {"CustomDeck", sheets},
                  {"ContainedObjects", cards}};
  }

 private:
  std::size_t sheet_count() const { return (deck_.designs().size() + kMostFaces - 1) / kMostFaces; }
  std::size_t faces_on(std::size_t sheet) const {
    return std::min(kMostFaces, deck_.designs().size() - sheet * kMostFaces);
  }
  Grid grid_of(std::size_t sheet) const {
    return {faces_on(sheet) + 1, deck_.size(), exporter_.request().dpi};
  }
  bool has_own_backs() const { return deck_.has_backs() && !deck_.has_one_back(); }
  std::string faces_name(std::size_t sheet) const {
    return fmt::format("{}.faces-{}.png", named_.name, sheet + 1);
  }
  std::string backs_name(std::size_t sheet) const {
    return has_own_backs() ? fmt::format("{}.backs-{}.png", named_.name, sheet + 1)
                           : named_.name + ".back.png";
  }

  std::string address_of(const std::string& name) const {
    const std::string& base = exporter_.request().address;
    if (base.empty())
      return "file://" +
             std::filesystem::absolute(exporter_.done().folder / name).lexically_normal().string();
    return base + (base.ends_with('/') ? "" : "/") + name;
  }

  std::pair<std::string, Value> describe(std::size_t sheet) const {
    const Grid grid = grid_of(sheet);
    return {std::to_string(first_sheet_ + static_cast<int>(sheet)),
            Record{{"FaceURL", address_of(faces_name(sheet))},
                   {"BackURL", address_of(backs_name(sheet))},
                   {"NumWidth", grid.columns},
                   {"NumHeight", grid.rows},
                   {"BackIsHidden", false},
                   {"UniqueBack", has_own_backs()},
                   {"Type", type_for(deck_.shape())}}};
  }

  ImageExporter::Files images(std::size_t sheet, LayoutLog& log) const {
    const Grid grid = grid_of(sheet);
    const Size card = deck_.size();
    Frame faces{{card.width * grid.columns, card.height * grid.rows}};
    Frame backs = faces;
    const auto put = [&](Frame& image, const FramePtr& art, int slot) {
      const auto [row, column] = std::div(slot, grid.columns);
      image.items.emplace_back(
          Group{Transform::move({card.width * column, card.height * row}), art, Path::rectangle({{}, card})});
    };
    // The simulator cuts a shape out itself, so it gets the bleed.
    const auto face_of = [](const Deck::Side& side) { return side.outline ? side.with_bleed() : side.art; };
    FramePtr back = hidden_;
    for (std::size_t slot = 0; slot < faces_on(sheet); ++slot) {
      const auto made = deck_.card(sheet * kMostFaces + slot, log);
      put(faces, face_of(made->front), static_cast<int>(slot));
      if (deck_.has_backs()) back = face_of(made->back);
      put(backs, back, static_cast<int>(slot));
    }
    log.diagnostics.stop_on_error();
    for (Frame* image : {&faces, &backs}) put(*image, hidden_, grid.columns * grid.rows - 1);
    const PixelSize whole{grid.cell.across * grid.columns, grid.cell.down * grid.rows};
    const PngOptions options{exporter_.request().build.options.max_ppi};
    ImageExporter::Files files{{faces_name(sheet), render_png(faces, whole, options)}};
    if (has_own_backs()) files.emplace_back(backs_name(sheet), render_png(backs, whole, options));
    if (!has_own_backs() && sheet == 0)
      files.emplace_back(backs_name(sheet), render_png(*back, grid.cell, options));
    return files;
  }

  const NamedDeck& named_;
  const Deck& deck_;
  ImageExporter& exporter_;
  int first_sheet_;
  FramePtr hidden_;
};

}  // namespace

void export_for_tabletop(const std::vector<NamedDeck>& decks, ImageExporter& exporter) {
  constexpr double kSpacing = 4;
  int sheets = 0;
  List objects;
  for (const NamedDeck& deck : decks)
    objects.push_back(
        DeckExporter(deck, exporter, sheets).run(kSpacing * static_cast<double>(objects.size())));
  const PartContext& part_context = *decks.front().part_context;
  const Kit& kit = part_context.build().kit();
  exporter.add(kit.name + (part_context.options().cards.empty() ? "" : "-selection") + ".json",
               to_json(Record{{"SaveName", part_context.plain(kit.title)}, {"ObjectStates", objects}}));
}

}  // namespace hustings
