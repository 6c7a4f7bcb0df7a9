#include "generator/render/painter.hpp"

#include <cairo-ft.h>

#include <stdexcept>
#include <vector>

namespace hustings {
namespace {

Handle<cairo_font_face_t, cairo_font_face_destroy> open(const Face& face) {
  const Handle<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
  FcPatternAddString(pattern.get(), FC_FILE, reinterpret_cast<const FcChar8*>(face.file.c_str()));
  FcPatternAddInteger(pattern.get(), FC_INDEX, face.index);
  return Handle<cairo_font_face_t, cairo_font_face_destroy>(
      cairo_ft_font_face_create_for_pattern(pattern.get()));
}

void set_colour(cairo_t* cairo, Colour colour) {
  cairo_set_source_rgb(cairo, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

}  // namespace

cairo_status_t append_to_string(void* text, const unsigned char* bytes, unsigned length) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(bytes), length);
  return CAIRO_STATUS_SUCCESS;
}

void require_success(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("Cairo failed: ") + cairo_status_to_string(status));
}

Painter::Painter(cairo_t* cairo)
    : cairo_(cairo), pictures_(cairo_surface_get_type(cairo_get_target(cairo)) == CAIRO_SURFACE_TYPE_PDF) {
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_set_font_options(cairo_, options.get());
}

void Painter::paint_page(const Frame& page, const Transform& to_surface) {
  page_ = to_surface(Rect{{}, page.size});
  paint(page, to_surface);
  pictures_.end_page();
}

void Painter::paint(const Frame& frame, const Transform& transform) {
  for (const Item& item : frame.items) {
    if (const auto* group = std::get_if<Group>(&item)) {
      const Transform inner = transform * group->transform;
      if (group->clip) {
        cairo_save(cairo_);
        use(inner);
        trace(*group->clip);
        cairo_clip(cairo_);
      }
      paint(*group->frame, inner);
      if (group->clip) cairo_restore(cairo_);
      continue;
    }
    use(transform);
    if (const auto* shape = std::get_if<Shape>(&item)) draw(*shape);
    if (const auto* run = std::get_if<TextRun>(&item)) draw(*run);
    if (const auto* image = std::get_if<Image>(&item)) draw(*image, transform);
  }
}

void Painter::use(const Transform& transform) const {
  const cairo_matrix_t matrix{transform.xx,
                              transform.yx,
                              transform.xy,
                              transform.yy,
                              transform.shift.x.points(),
                              transform.shift.y.points()};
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
      (verb == Path::Verb::move ? cairo_move_to : cairo_line_to)(cairo_, point->x.points(),
                                                                 point->y.points());
      ++point;
    }
  }
}

void Painter::draw(const Shape& shape) const {
  if (shape.fill) {
    trace(shape.path);
    set_colour(cairo_, *shape.fill);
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
  std::vector<cairo_text_cluster_t> clusters;
  clusters.reserve(run.clusters.size());
  for (const auto& [bytes, count] : run.clusters) clusters.push_back({bytes, count});
  cairo_set_font_face(cairo_, face.get());
  cairo_set_font_size(cairo_, run.size.points());
  set_colour(cairo_, run.colour);
  cairo_show_text_glyphs(cairo_, run.text.data(), static_cast<int>(run.text.size()), glyphs.data(),
                         static_cast<int>(glyphs.size()), clusters.data(), static_cast<int>(clusters.size()),
                         run.right_to_left ? CAIRO_TEXT_CLUSTER_FLAG_BACKWARD : cairo_text_cluster_flags_t{});
}

void Painter::draw(const Image& image, const Transform& transform) {
  if (image.rect.size.height < kSlack) return;
  pictures_.draw(cairo_, image, page_.contains(transform(image.rect)));
}

}  // namespace hustings
