#include "generator/render/painter.hpp"

#include <cairo-ft.h>

#include <algorithm>
#include <vector>

#include "generator/formats/pictures/colour_profile.hpp"
#include "generator/render/shadow.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

Handle<cairo_font_face_t, cairo_font_face_destroy> open(const Face& face) {
  const Handle<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
  FcPatternAddString(pattern.get(), FC_FILE, reinterpret_cast<const FcChar8*>(face.file.c_str()));
  FcPatternAddInteger(pattern.get(), FC_INDEX, face.index);
  return Handle<cairo_font_face_t, cairo_font_face_destroy>(
      cairo_ft_font_face_create_for_pattern(pattern.get()));
}

/// Cairo wants each colour multiplied by its alpha.
Surface surface_of(const Pixels& pixels) {
  Surface surface(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels.size.across, pixels.size.down));
  require_success(cairo_surface_status(surface.get()));
  auto* out = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface.get()));
  const std::size_t step = pixels.colours() == 1 ? 0 : 1;
  for (std::size_t place = 0; place < pixels.size.count(); ++place) {
    const std::uint8_t* pixel = &pixels.samples[place * pixels.channels];
    const std::uint32_t alpha = pixels.has_alpha() ? pixel[pixels.colours()] : 255;
    const auto channel = [&](std::size_t i) { return (pixel[i * step] * alpha + 127U) / 255U; };
    out[place] = alpha << 24U | channel(0) << 16U | channel(1) << 8U | channel(2);
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

void set_colour(cairo_t* cairo, Colour colour) {
  cairo_set_source_rgba(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
                        colour.opacity());
}

cairo_matrix_t matrix_of(const Transform& transform) {
  return {transform.xx,
          transform.yx,
          transform.xy,
          transform.yy,
          transform.shift.x.points(),
          transform.shift.y.points()};
}

void set_gradient(cairo_t* cairo, const Gradient& gradient, const Rect& box) {
  // Cairo places a pattern in fixed point, for which a unit is too short.
  constexpr double kLength = 256;
  const Handle<cairo_pattern_t, cairo_pattern_destroy> pattern(
      gradient.is_radial ? cairo_pattern_create_radial(0, 0, 0, 0, 0, kLength)
                         : cairo_pattern_create_linear(0, 0, kLength, 0));
  for (const auto& [at, colour] : gradient.stops)
    cairo_pattern_add_color_stop_rgba(pattern.get(), at, colour.red / 255.0, colour.green / 255.0,
                                      colour.blue / 255.0, colour.opacity());
  cairo_matrix_t matrix = matrix_of(gradient.laid_over(box) * Transform::scale(1 / kLength, 1 / kLength));
  require_success(cairo_matrix_invert(&matrix));
  cairo_pattern_set_matrix(pattern.get(), &matrix);
  cairo_set_source(cairo, pattern.get());
}

}  // namespace

Painter::Painter(cairo_t* cairo, double detail, double dpi)
    : cairo_(cairo), detail_(detail), pixels_per_point_(dpi / 72) {
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(cairo_, options.get());
}

void Painter::paint(const Frame& frame, const Transform& transform) {
  for (const Item& item : frame.items) {
    use(transform);
    item.visit([&](const Shape& shape) { draw(shape); }, [&](const TextRun& run) { draw(run); },
               [&](const Image& image) { draw(image, transform); },
               [&](const Group& group) { draw(group, transform * group.transform); },
               [&](const Shadow& shadow) { draw(shadow, transform); }, [](const Link&) {},
               [](const Destination&) {});
  }
}

void Painter::paint_without_shadows(const Frame& frame, const Transform& transform) {
  draws_shadows_ = false;
  paint(frame, transform);
  draws_shadows_ = true;
}

void Painter::draw(const Group& group, const Transform& transform) {
  const bool is_faded = group.opacity < 1;
  if (!group.clip && !is_faded) {
    paint(*group.frame, transform);
    return;
  }
  cairo_save(cairo_);
  use(transform);
  trace(group.clip ? *group.clip : Path::rectangle(bounds_of_items(*group.frame).grown(kGroupMargin)));
  cairo_clip(cairo_);
  if (is_faded) cairo_push_group(cairo_);
  paint(*group.frame, transform);
  if (is_faded) {
    cairo_pop_group_to_source(cairo_);
    cairo_paint_with_alpha(cairo_, group.opacity);
  }
  cairo_restore(cairo_);
}

void Painter::draw(const Shadow& shadow, const Transform& transform) const {
  if (!draws_shadows_) return;
  const auto [rect, pixels] = cast_shadow(shadow, transform.magnification() / pixels_per_point_);
  cairo_save(cairo_);
  use(transform * unit_square_of(rect));
  stretch(surface_of(pixels).get(), 1);
  cairo_restore(cairo_);
}

void Painter::stretch(cairo_surface_t* bitmap, double strength) const {
  cairo_rectangle(cairo_, 0, 0, 1, 1);
  cairo_clip(cairo_);
  cairo_scale(cairo_, 1.0 / cairo_image_surface_get_width(bitmap),
              1.0 / cairo_image_surface_get_height(bitmap));
  cairo_set_source_surface(cairo_, bitmap, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cairo_), CAIRO_EXTEND_PAD);  // Or its edges would blur.
  cairo_paint_with_alpha(cairo_, strength);
}

void Painter::keep_only(const Path& outline, const Transform& transform) const {
  use(transform);
  trace(outline);
  cairo_set_operator(cairo_, CAIRO_OPERATOR_DEST_IN);
  cairo_set_source_rgb(cairo_, 0, 0, 0);
  cairo_fill(cairo_);
  cairo_set_operator(cairo_, CAIRO_OPERATOR_OVER);
}

void Painter::use(const Transform& transform) const {
  const cairo_matrix_t matrix = matrix_of(transform);
  cairo_set_matrix(cairo_, &matrix);
}

void Painter::trace(const Path& path) const {
  auto point = path.points.begin();
  for (const Path::Verb verb : path.verbs) {
    if (verb == Path::Verb::close) {
      cairo_close_path(cairo_);
    } else if (verb == Path::Verb::curve) {
      cairo_curve_to(cairo_, point[0].x.points(), point[0].y.points(), point[1].x.points(),
                     point[1].y.points(), point[2].x.points(), point[2].y.points());
      point += 3;
    } else {
      const auto go_to = verb == Path::Verb::move ? cairo_move_to : cairo_line_to;
      go_to(cairo_, point->x.points(), point->y.points());
      ++point;
    }
  }
}

void Painter::draw(const Shape& shape) const {
  if (shape.fill) {
    trace(shape.path);
    set_colour(cairo_, *shape.fill);
    if (shape.gradient) set_gradient(cairo_, *shape.gradient, shape.path.bounds());
    cairo_fill(cairo_);
  }
  if (!shape.stroke) return;
  std::vector<double> dashes;
  dashes.reserve(shape.dash.size());
  for (const Length dash : shape.dash) dashes.push_back(dash.points());
  // A dash of no length is a dot, which needs a round end to show.
  cairo_set_line_cap(cairo_,
                     !dashes.empty() && dashes.front() == 0 ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join(cairo_, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash(cairo_, dashes.data(), static_cast<int>(dashes.size()), 0);
  cairo_set_line_width(cairo_, shape.stroke_width.points());
  trace(shape.path);
  set_colour(cairo_, *shape.stroke);
  cairo_stroke(cairo_);
}

void Painter::draw(const TextRun& run) {
  if (run.glyphs.empty()) return;
  auto& face = faces_[run.face];
  if (!face) face = open(run.face);
  std::vector<cairo_glyph_t> glyphs;
  glyphs.reserve(run.glyphs.size());
  for (const auto& [id, at] : run.glyphs) glyphs.push_back({id, at.x.points(), at.y.points()});
  cairo_set_font_face(cairo_, face.get());
  cairo_set_font_size(cairo_, run.size.points());
  set_colour(cairo_, run.colour);
  if (fills_glyphs_) {
    cairo_glyph_path(cairo_, glyphs.data(), static_cast<int>(glyphs.size()));
    cairo_fill(cairo_);
  } else {
    cairo_show_glyphs(cairo_, glyphs.data(), static_cast<int>(glyphs.size()));
  }
}

void Painter::draw(const Image& image, const Transform& transform) {
  if (image.rect.size.height < kSlack || image.rect.size.width < kSlack) return;
  const Picture& picture = *image.picture;
  cairo_save(cairo_);
  use(transform * unit_square_of(image));
  if (picture.kind == Picture::Kind::svg) {
    cairo_scale(cairo_, 1 / (kDrawingHeight * picture.aspect), 1 / kDrawingHeight);
    cairo_set_dash(cairo_, nullptr, 0, 0);
    draw_svg(cairo_, image);
  } else {
    // Here a pixel stands where a point would, and an inch has 72.
    const PixelSize size = pixels_to_keep(72 * detail_, image, transform);
    const std::tuple key(&picture, size, image.is_recoloured ? std::optional(image.tint) : std::nullopt);
    if (key != latest_key_) latest_bitmap_ = surface_of(in_srgb(decode_image(image, size).pixels));
    latest_key_ = key;
    stretch(latest_bitmap_.get(), image.strength);
  }
  cairo_restore(cairo_);
}

}  // namespace hustings
