#include "generator/template/box.hpp"

namespace hustings {

Box::Box(ElementKind its_kind, Location its_place) : kind(its_kind), where(std::move(its_place)) {
  switch (kind) {
    case ElementKind::text: details = TextDetails(); break;
    case ElementKind::image: details = ImageDetails(); break;
    case ElementKind::track: details = TrackDetails(); break;
    case ElementKind::hex_grid: details = HexGridDetails(); break;
    case ElementKind::row:
    case ElementKind::column:
    case ElementKind::grid:
    case ElementKind::table:
    case ElementKind::flow: details = ItemDetails(); break;
    default: break;
  }
}

}  // namespace hustings
