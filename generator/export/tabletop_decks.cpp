// Decks for Tabletop Simulator.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "generator/export/tabletop.hpp"
#include "generator/render/png.hpp"

namespace hustings {
namespace {

constexpr int kMostColumns = 10;
constexpr int kMostRows = 7;
constexpr std::size_t kMostFaces = kMostColumns * kMostRows - 1;  // The last slot shows a hidden card.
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
      const double fitting =
          kMostTabletopPixels / (std::max(card.width * across, card.height * down) / 1.0_in);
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

/// Designs whose faces make one image.
struct CardSheet {
  int number = 0;  ///< In the saved object.
  std::vector<std::size_t> designs;
  std::string faces_name;
  std::string backs_name;
  bool has_own_backs = false;  ///< Whether those make a sheet too.
  bool draws_backs = true;     ///< False if an earlier sheet has the same.
};

class DeckExporter {
 public:
  DeckExporter(const NamedDeck& named, Tabletop& table)
      : named_(named),
        deck_(*named.deck),
        table_(table),
        exporter_(table.exporter()),
        is_sideways_(deck_.shape().is_rectangular() && deck_.size().width > deck_.size().height + kSlack),
        size_(is_sideways_ ? deck_.size().turned() : deck_.size()),
        hidden_(named.part_context->marks("hidden", size_, {{}, size_}, {}, exporter_.log())) {}

  void run() {
    if (deck_.shape().kind == CutShape::Kind::path)
      exporter_.log().diagnostics.note(
          {},
          fmt::format("Tabletop Simulator has no cards of this shape, so '{}' is rectangles there",
                      named_.name),
          "--to png gives cut-out images, which it takes as tokens");
    plan_sheets();
    exporter_.make_files(sheets_.size(),
                         [&](std::size_t sheet, LayoutLog& log) { return images(sheets_[sheet], log); });
    if (exporter_.log().diagnostics.errors() == 0) table_.add(describe_deck());
  }

 private:
  /// The designs, in groups whose backs look the same.
  std::vector<std::vector<std::size_t>> groups_by_back() const {
    std::vector<std::size_t> all(deck_.designs().size());
    std::iota(all.begin(), all.end(), 0);
    if (!deck_.has_backs() || deck_.has_one_back()) return {all};
    const auto make = [&](std::size_t design, LayoutLog& /*log*/) {
      LayoutLog told_with_its_sheet;
      const FramePtr back = image_of(deck_.card(design, told_with_its_sheet)->back);
      return ImageExporter::Files{{"", render_png(*back, grid_for(1).cell, png_options())}};
    };
    std::vector<std::vector<std::size_t>> groups;
    std::map<std::string, std::size_t> places;  // By checksum.
    exporter_.make_files(all.size(), make, [&](std::size_t design, const ImageExporter::Files& files) {
      const auto [known, is_new] = places.emplace(checksum_of(files.front().second), groups.size());
      if (is_new) groups.emplace_back();
      groups[known->second].push_back(design);
    });
    return groups;
  }

  /// The simulator hides a card's own back in a hand, so cards that share a back get sheets to themselves.
  void plan_sheets() {
    const std::vector<std::vector<std::size_t>> groups = groups_by_back();
    std::vector<std::size_t> with_own_backs;
    for (const std::vector<std::size_t>& group : groups) {
      if (groups.size() == 1) {
        add_sheets(group, named_.name + ".back.png");
      } else if (group.size() > 1) {
        add_sheets(group, fmt::format("{}.back-{}.png", named_.name, sheets_.size() + 1));
      } else {
        with_own_backs.push_back(group.front());
      }
    }
    add_sheets(with_own_backs, {});
  }

  void add_sheets(const std::vector<std::size_t>& designs, const std::optional<std::string>& shared_back) {
    for (std::size_t i = 0; i < designs.size(); ++i) {
      const std::size_t place = sheets_.size() + 1;
      if (i % kMostFaces == 0)
        sheets_.push_back(
            {.number = table_.next_sheet_number(),
             .designs = {},
             .faces_name = fmt::format("{}.faces-{}.png", named_.name, place),
             .backs_name = shared_back.value_or(fmt::format("{}.backs-{}.png", named_.name, place)),
             .has_own_backs = !shared_back,
             .draws_backs = !shared_back || i == 0});
      sheets_.back().designs.push_back(designs[i]);
    }
  }

  Record describe_deck() const {
    const Record transform =
        transform_of(table_.find_room(deck_.size()),
                     {.scale = size_.height / 3.5_in, .is_face_down = true, .is_sideways = is_sideways_});
    const auto object = [&](const char* kind, const std::string& name, bool is_card, const Record& more) {
      Record fields{{"Name", kind},     {"Nickname", name},         {"Transform", transform},
                    {"Hands", is_card}, {"HideWhenFaceDown", true}, {"SidewaysCard", is_sideways_}};
      fields.insert(fields.end(), more.begin(), more.end());
      return fields;
    };
    Record sheets;
    std::map<std::size_t, std::pair<int, std::size_t>> places;  // Each design's id and sheet.
    for (const CardSheet& sheet : sheets_) {
      int id = sheet.number * kIdsInSheet;
      for (const std::size_t design : sheet.designs) places[design] = {id++, sheets.size()};
      sheets.emplace_back(std::to_string(sheet.number), describe(sheet));
    }
    List ids;
    List cards;
    for (const std::size_t design : deck_.cards()) {
      const auto [id, sheet] = places.at(design);
      const Record own{{"CardID", id}, {"CustomDeck", Record{sheets[sheet]}}};
      if (deck_.cards().size() == 1) return object("CardCustom", deck_.name_of(design), true, own);
      ids.emplace_back(id);
      cards.emplace_back(object("Card", deck_.name_of(design), true, own));
    }
    return object("DeckCustom", named_.part_context->plain(named_.part_context->part().title), false,
                  {{"DeckIDs", ids}, {"CustomDeck", sheets}, {"ContainedObjects", cards}});
  }

  Record describe(const CardSheet& sheet) const {
    const Grid grid = grid_for(sheet.designs.size());
    return {{"FaceURL", table_.address_of(sheet.faces_name)},
            {"BackURL", table_.address_of(sheet.backs_name)},
            {"NumWidth", grid.columns},
            {"NumHeight", grid.rows},
            {"BackIsHidden", false},
            {"UniqueBack", sheet.has_own_backs},
            {"Type", type_for(deck_.shape())}};
  }

  Grid grid_for(std::size_t faces) const { return {faces + 1, size_, exporter_.request().dpi}; }
  PngOptions png_options() const { return {exporter_.request().build.options.max_ppi}; }

  /// The simulator cuts a shape out itself, so it gets the bleed. Its sideways cards are turned clockwise.
  FramePtr image_of(const Deck::Side& side) const {
    if (!is_sideways_) return side.outline ? side.with_bleed() : side.art;
    return std::make_shared<const Frame>(
        Frame{size_, {Group{Transform{0, 1, -1, 0, {size_.width, {}}}, side.art}}});
  }

  ImageExporter::Files images(const CardSheet& sheet, LayoutLog& log) const {
    const Grid grid = grid_for(sheet.designs.size());
    Frame faces{{size_.width * grid.columns, size_.height * grid.rows}};
    Frame backs = faces;
    const auto put = [&](Frame& image, const FramePtr& art, int slot) {
      const auto [row, column] = std::div(slot, grid.columns);
      image.items.emplace_back(Group{Transform::move({size_.width * column, size_.height * row}), art,
                                     Path::rectangle({{}, size_})});
    };
    FramePtr back = hidden_;
    int slot = 0;
    for (const std::size_t design : sheet.designs) {
      const auto made = deck_.card(design, log);
      if (deck_.has_backs()) back = image_of(made->back);
      put(faces, image_of(made->front), slot);
      put(backs, back, slot++);
    }
    log.diagnostics.stop_on_error();
    for (Frame* image : {&faces, &backs}) put(*image, hidden_, grid.columns * grid.rows - 1);
    const PixelSize whole{grid.cell.across * grid.columns, grid.cell.down * grid.rows};
    ImageExporter::Files files{{sheet.faces_name, render_png(faces, whole, png_options())}};
    if (sheet.draws_backs)
      files.emplace_back(sheet.backs_name, sheet.has_own_backs ? render_png(backs, whole, png_options())
                                                               : render_png(*back, grid.cell, png_options()));
    return files;
  }

  const NamedDeck& named_;
  const Deck& deck_;
  Tabletop& table_;
  ImageExporter& exporter_;
  bool is_sideways_;
  Size size_;  // Of a card in an image.
  FramePtr hidden_;
  std::vector<CardSheet> sheets_;
};

}  // namespace

void add_deck(const NamedDeck& named, Tabletop& table) { DeckExporter(named, table).run(); }

}  // namespace hustings
