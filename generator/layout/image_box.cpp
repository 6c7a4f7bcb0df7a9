#include "generator/layout/image_box.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hustings {
namespace {

/// What print shops ask for, and so what art that has bleed nearly always has.
constexpr Length kUsualBleed = 0.125_in;

Size image_size(const Box& box, const Room& room) {
  const double aspect = box.image().picture->aspect;
  if (room.fill_height) return room.size_for({std::min(room.most.height * aspect, room.most.width), {}});
  const Length height = std::min(room.most.width / aspect, room.most.height);
  return room.size_for({height * aspect, height});
}

/// Whether a picture has the proportions of a card with its bleed, and not those of the card. Where the two
/// are alike, as in a square, it must have the very pixels of a usual resolution.
bool has_own_bleed(const Picture& picture, Size card) {
  constexpr double kTolerance = 0.005;
  const Size bled = Rect{{}, card}.grown(kUsualBleed).size;
  const auto is_like = [&](Size size) {
    return std::abs(picture.aspect * (size.height / size.width) - 1) < kTolerance;
  };
  if (!is_like(bled)) return false;
  if (!is_like(card)) return true;
  const auto has_pixels_for = [&](double ppi) {
    return std::abs(picture.pixels.across - ppi * (bled.width / 1.0_in)) < 1;
  };
  return has_pixels_for(300) || has_pixels_for(600) || has_pixels_for(1200);
}

Length bleed_of(const ImageDetails& image, Size box, Diagnostics& diagnostics) {
  constexpr Length kLargestCard = 160.0_mm;
  if (image.bleed) return *image.bleed;
  const bool fills_a_card = box.is_about(image.page) && box.fits_in({kLargestCard, kLargestCard});
  if (!fills_a_card || !has_own_bleed(*image.picture, box)) return {};
  diagnostics.add(
      {.message =
           "this picture has the size of the card with its bleed, so its outer 1/8 inch lies past the cut",
       .where = image.named_at,
       .hint = "if it has no bleed, give its image 'bleed: none'",
       .severity = Diagnostic::Severity::note});
  return kUsualBleed;
}

/// Where the whole picture lies, when it is fitted to `window` and then zoomed and panned.
Rect place_in(const Rect& window, const Box& box) {
  const ImageDetails& image = box.image();
  const double aspect = image.picture->aspect;
  const Size room = window.size;
  const bool as_wide = (room.width / aspect < room.height) != image.cover;
  const Size fitted =
      as_wide ? Size{room.width, room.width / aspect} : Size{room.height * aspect, room.height};
  const Size drawn{fitted.width * image.zoom, fitted.height * image.zoom};
  const auto place = [](Align align, Length spare) {
    return offset_for(align == Align::usual ? Align::centre : align, spare);
  };
  const Point aligned{place(box.align, room.width - drawn.width),
                      place(box.valign, room.height - drawn.height)};
  return {window.origin + aligned + Point{image.pan_x.in(room.width), image.pan_y.in(room.height)}, drawn};
}

}  // namespace

Frame arrange_image(const Box& box, const Room& room, Diagnostics& diagnostics) {
  const ImageDetails& image = box.image();
  Frame frame{image_size(box, room)};
  const Rect window = Rect{{}, frame.size}.grown(bleed_of(image, frame.size, diagnostics));
  const Rect drawn = place_in(window, box);
  if (!window.contains(drawn) && !window.overlaps(drawn) && window.overlaps(window))
    diagnostics.error(image.named_at, "this picture is panned right out of its window");

  const Transform flip = Transform::move({drawn.left() + drawn.right(), {}}) * Transform::scale(-1, 1);
  const Image placed{
      .rect = drawn, .picture = image.picture, .tint = box.style.colour, .where = image.named_at};
  Frame picture{frame.size};
  picture.place({frame.size, {painted_as(box.style, placed)}}, image.mirror ? flip : Transform());
  const bool is_cropped = image.cover || !window.contains(drawn);
  frame.place(std::move(picture), {}, is_cropped ? std::optional(Path::rectangle(window)) : std::nullopt);
  return frame;
}

Image painted_as(const TextStyle& style, Image image) {
  if (!style.tint) return image;
  image.tint = style.tint->opaque();
  image.strength = style.tint->opacity();
  image.is_recoloured = true;
  return image;
}

}  // namespace hustings
