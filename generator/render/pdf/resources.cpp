#include "generator/render/pdf/resources.hpp"

#include <algorithm>
#include <cmath>

#include "generator/render/drawing.hpp"

namespace hustings {
namespace {

/// Tall enough for its filters to have print resolution, as far as memory allows.
int drawing_height(const Image& image, const Transform& transform) {
  constexpr double kFilterPpi = 300;
  constexpr double kMostFilterPixels = 36e6;
  const double printed = image.picture->has_filters ? pixels_at(kFilterPpi, image, transform).down : 0;
  const double aspect = image.picture->aspect;
  const double most = std::min(std::sqrt(kMostFilterPixels / aspect), kMaxPixelsAcross / aspect);
  return static_cast<int>(std::max(std::min(printed, most), kDrawingHeight));
}

}  // namespace

template <class Key, class T, class Make>
const T& PdfResources::prepared(std::map<Key, Slot<T>>& slots, const Key& key, Make make) {
  std::unique_lock finding(lock_);
  Slot<T>& slot = slots[key];
  finding.unlock();
  const std::scoped_lock making(slot.lock);
  if (!slot.made) slot.made = make();
  return *slot.made;
}

const PdfFont& PdfResources::font(const Face& face) {
  return prepared(fonts_, face, [&] { return std::make_unique<const PdfFont>(face); });
}

const PdfPicture& PdfResources::picture(const Image& image, const Transform& transform) {
  const Picture& own = *image.picture;
  PictureUse use{.picture = &own, .size = own.pixels, .is_recoloured = image.is_recoloured};
  if (own.tintable || image.is_recoloured) use.tint = image.tint;
  if (own.kind == Picture::Kind::svg) {
    use.size.down = drawing_height(image, transform);
    use.strength = image.strength;
    return prepared(pictures_, use, [&] { return prepare_drawing(image, use.size.down); });
  }
  // An emoji is small, and comes in many sizes.
  if (max_ppi_ && !own.is_emoji) use.size = pixels_to_keep(*max_ppi_, image, transform);
  return prepared(pictures_, use, [&] { return prepare_bitmap(image, use.size, spool_); });
}

const PdfPicture& PdfResources::picture(const Pixels& pixels) {
  const std::string_view bytes(reinterpret_cast<const char*>(pixels.samples.data()), pixels.samples.size());
  return prepared(made_pictures_, std::pair(pixels.size, std::hash<std::string_view>()(bytes)),
                  [&] { return prepare_pixels(pixels, spool_); });
}

}  // namespace hustings
