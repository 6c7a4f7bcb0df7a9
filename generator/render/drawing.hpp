// What the PDF and the PNG writers both need of Cairo.

#pragma once

#include <cairo.h>

#include "generator/base/handle.hpp"
#include "generator/formats/pictures/bitmap.hpp"
#include "generator/scene/frame.hpp"

namespace hustings {

using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;

/// An SVG is drawn this tall and then scaled, because Cairo rounds coordinates to 1/256 and draws filters as
/// bitmaps.
inline constexpr double kDrawingHeight = 600;

/// A faded group is drawn apart, with this much room past its bounds for tall letters.
inline constexpr Length kGroupMargin = 0.5_in;

/// At the origin, with its tint and strength.
void draw_svg(cairo_t* cairo, const Image& image, double height = kDrawingHeight);

/// How many pixels a picture would have at this resolution, as it is stored. `transform` leads to points.
PixelSize pixels_at(double ppi, const Image& image, const Transform& transform);
/// Those, if a bitmap has well over that many, and otherwise its own.
PixelSize pixels_to_keep(double ppi, const Image& image, const Transform& transform);
/// A bitmap at that size, with its tint if it is recoloured.
DecodedBitmap decode_image(const Image& image, PixelSize size);

/// For Cairo to write into a `std::string`.
cairo_status_t append_to_string(void* text, const unsigned char* bytes, unsigned length);
void require_success(cairo_status_t status);

}  // namespace hustings
