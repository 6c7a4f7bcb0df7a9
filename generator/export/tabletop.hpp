// Saved objects for Tabletop Simulator.

#pragma once

#include "generator/export/image_exporter.hpp"

namespace hustings {

/// The simulator's units in a length. At scale 1 its cards are 3.06 tall, which stands for a poker card.
inline double in_table_units(Length length) { return length / 3.5_in * 3.06; }

inline constexpr int kMostTabletopPixels = 4096;

/// A saved object that is being filled, and the table on which its objects lie side by side.
class Tabletop {
 public:
  /// Where an object's middle is.
  struct Spot {
    double x = 0;
    double z = 0;
  };
  struct Pose {
    double scale = 1;
    bool is_face_down = false;
    bool is_sideways = false;  ///< Turned so that a card which is sideways in its image reads upright.
    int lower = 0;             ///< How many objects lie under it.
  };

  explicit Tabletop(ImageExporter& exporter) : exporter_(exporter) {}

  ImageExporter& exporter() const { return exporter_; }
  /// By which the simulator finds one of the export's files.
  std::string address_of(const std::string& name) const;
  /// Each sheet of cards needs a number of its own.
  int next_sheet_number() { return ++sheets_; }
  Spot find_room(Size size);
  void add(Value object) { objects_.push_back(std::move(object)); }
  void save(const PartContext& part_context) const;

 private:
  ImageExporter& exporter_;
  List objects_;
  int sheets_ = 0;
  Point pen_;
  Length row_height_;
};

/// An object's `Transform`.
Record transform_of(Tabletop::Spot spot, const Tabletop::Pose& pose);

/// Pages that are not a deck's, and a name for their files that is safe in a path.
struct NamedPages {
  std::string name;
  std::shared_ptr<const PartContext> part_context;
  std::vector<FramePtr> pages;
  bool two_sided = false;
};

/// As sheets of cards, and the deck that names them.
void add_deck(const NamedDeck& named, Tabletop& table);
/// A tile for each box that is marked as a piece or, if there is none, for each sheet.
void add_tiles(const NamedPages& named, Tabletop& table);

}  // namespace hustings
