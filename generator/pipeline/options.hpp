// The choices of how to print.

#pragma once

#include <optional>
#include <string>

#include "generator/formats/pictures/pixels.hpp"
#include "generator/impose/paper.hpp"
#include "generator/kit/kit.hpp"

namespace hustings {

enum class Layout : std::uint8_t { duplex, gutter_fold, fronts, shop };

inline Names layout_ids() { return {"duplex", "gutter-fold", "fronts", "shop"}; }
inline std::string id_of(Layout layout) { return layout_ids()[static_cast<std::size_t>(layout)]; }

/// How the user wants a kit printed.
struct PrintOptions {
  Layout layout = Layout::duplex;
  Flip flip = Flip::long_edge;
  Point back_offset{};
  bool landscape_sheets = false;
  Length margin = kPrinterMargin;
  bool backs_first = false;  ///< For a shop.
  bool low_ink = false;
  bool guides = false;
  bool draft = false;
  /// Whether a draft decodes each bitmap as it is named, so as to mark one that is damaged.
  bool tries_pictures = true;
  Names cards{};  ///< Ids, numbers and ranges. Empty for all.
  PageFormat card_format{};
  std::string size_name{};                    ///< As the user gave it.
  std::optional<int> max_ppi = kUsualMaxPpi;  ///< Of bitmaps, as they are printed.

  /// Cards with no backs have nothing to turn or fold.
  Layout layout_for(const Piece& deck) const {
    return deck.two_sided || layout == Layout::shop ? layout : Layout::fronts;
  }
  /// The part's id, with a suffix for each option that changes it.
  std::string file_stem(const Part& part, const Kit& kit) const;
};

}  // namespace hustings
