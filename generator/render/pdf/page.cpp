#include "generator/render/pdf/page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "generator/base/text.hpp"
#include "generator/render/drawing.hpp"
#include "generator/render/pdf/blank_font.hpp"
#include "generator/render/pdf/deflate.hpp"
#include "generator/render/pdf/text_layer.hpp"
#include "generator/render/shadow.hpp"
#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

/// A glyph is moved only if it would otherwise be this far from its place, in thousandths of an em.
constexpr double kGlyphTolerance = 2.5;

template <class T>
std::size_t place_in(std::vector<T>& known, const T& item) {
  const auto place = static_cast<std::size_t>(std::ranges::find(known, item) - known.begin());
  if (place == known.size()) known.push_back(item);
  return place;
}

/// Writes a content stream. Points are mapped here, so the stream's own matrix changes only for pictures.
class ContentWriter {
 public:
  ContentWriter(PdfResources& resources, bool is_tagged) : resources_(resources), is_tagged_(is_tagged) {}

  /// `preamble` must leave the settings as `Settings` has them at first.
  PdfContent write(const Frame& frame, const Transform& transform, const char* preamble) {
    out_ = preamble;
    paint(frame, transform, nullptr);
    end_mark();
    content_.marks = marker_.take();
    content_.stream = deflated(out_);
    return std::move(content_);
  }

 private:
  /// What the stream has set, so that it need not be set again.
  struct Settings {
    Colour fill{};
    Colour stroke{};
    double opacity = 1;
    Length width = 1.0_pt;
    std::vector<Length> dash{};
    std::tuple<std::size_t, FontRole, Length> font{};
  };

  struct UsedFont {
    Face face;
    std::vector<int> widths{};  // By glyph, and one more than the width once the glyph has been met.
    std::vector<bool> is_noted{};
  };

  /// Formatting numbers as floating point would be half of all the work.
  void number(double value, int decimals = 2) {
    static constexpr std::array<std::int64_t, 6> kScales{1, 10, 100, 1000, 10'000, 100'000};
    const std::int64_t scale = kScales.at(static_cast<std::size_t>(decimals));
    const double size = std::min(std::abs(value), 1e9) * static_cast<double>(scale);
    const auto scaled = size > 0 ? std::llrint(size) : 0;
    std::array<char, 32> text{};
    char* end = text.data();
    if (value < 0 && scaled > 0) *end++ = '-';
    end = std::to_chars(end, &text.back(), scaled / scale).ptr;
    if (std::int64_t rest = scaled % scale; rest > 0) {
      *end++ = '.';
      for (std::int64_t place = scale / 10; rest > 0; rest %= place, place /= 10)
        *end++ = static_cast<char>('0' + rest / place);
    }
    *end++ = ' ';
    out_.append(text.data(), static_cast<std::size_t>(end - text.data()));
  }

  void point(Point at) {
    number(at.x.points());
    number(at.y.points());
  }

  void matrix(const Transform& transform, const char* op) {
    for (const double entry : {transform.xx, transform.yx, transform.xy, transform.yy}) number(entry, 5);
    point(transform.shift);
    out_ += op;
  }

  void set_opacity(double opacity) {
    if (std::exchange(settings_.opacity, opacity) != opacity)
      out_ += fmt::format("/G{} gs ", place_in(content_.opacities, opacity));
  }

  void colour(Colour wanted, Colour& current, const char* op) {
    set_opacity(wanted.opacity());
    if (std::exchange(current, wanted.opaque()) == wanted.opaque()) return;
    for (const std::uint8_t channel : {wanted.red, wanted.green, wanted.blue}) number(channel / 255.0, 4);
    out_ += op;
  }

  void end_text() {
    if (std::exchange(in_text_, false)) out_ += "ET\n";
  }

  void trace(const Path& path, const Transform& transform) {
    auto next = path.points.begin();
    for (const Path::Verb verb : path.verbs) {
      const auto index = static_cast<std::size_t>(verb);
      for (int count = std::array{1, 1, 3, 0}.at(index); count > 0; --count) point(transform(*next++));
      out_ += std::array{"m ", "l ", "c ", "h "}.at(index);
    }
  }

  void mark(const TagPtr& tag, const Rect& bounds) {
    if (!is_tagged_) return;
    if (!marker_.is_open_for(tag)) end_text();
    marker_.mark(tag, bounds);
  }

  void end_mark() {
    end_text();
    marker_.close();
  }

  void paint(const Frame& frame, const Transform& transform, const TagPtr& around) {
    const TagPtr& tag = tag_within(frame, around);
    const TextLayer layer = text_layer_of(frame);
    if (is_tagged_ && !layer.runs.empty()) end_mark();
    const std::size_t first_mark = marker_.count();
    for (const Item& item : frame.items) {
      const auto draw_marked = [&](const auto& own) {
        if (is_tagged_) mark(tag_of(own, tag), transform(bounds_of(item)));
        draw(own, transform);
      };
      const auto draw_text = [&](const TextRun& run) {
        if (std::ranges::count(layer.runs, &run) > 0) {
          mark(nullptr, {});
          draw_mute(run, transform);
        } else {
          draw_marked(run);
          draw_space_after(run, transform, tag);
        }
      };
      // Links and destinations are no part of the content. `Navigator` gathers them.
      item.visit([&](const Shape& shape) { draw_marked(shape); }, draw_text,
                 [&](const Image& image) { draw_marked(image); },
                 [&](const Group& group) { draw(group, transform * group.transform, tag); },
                 [&](const Shadow& shadow) { draw_marked(shadow); }, [](const Link&) {},
                 [](const Destination&) {});
    }
    if (layer.runs.empty()) return;
    draw(layer, transform, tag);
    if (!is_tagged_) return;
    end_mark();
    marker_.order_line(first_mark, layer.is_right_to_left());
  }

  void draw(const Group& group, const Transform& transform, const TagPtr& around) {
    if (!group.clip) {
      paint_inside(group, transform, around);
    } else if (!group.clip->verbs.empty()) {
      const Settings outside = settings_;
      end_mark();
      out_ += "q ";
      trace(*group.clip, transform);
      out_ += "W n\n";
      paint_inside(group, transform, around);
      end_mark();
      out_ += "Q\n";
      settings_ = outside;
    }
  }

  void paint_inside(const Group& group, const Transform& transform, const TagPtr& around) {
    if (group.opacity >= 1) {
      paint(*group.frame, transform, around);
      return;
    }
    const Rect bounds = transform(bounds_of_items(*group.frame).grown(kGroupMargin));
    end_text();
    mark(tag_of(group, around), bounds);
    set_opacity(group.opacity);
    out_ += fmt::format("/T{} Do\n", content_.groups.size());
    content_.groups.push_back(
        ContentWriter(resources_, false).write(*group.frame, transform, "0 g 0 G 1 w [] 0 d 0 J\n"));
    content_.groups.back().bounds = bounds;
  }

  void set_pen(const Shape& shape, double scale) {
    colour(*shape.stroke, settings_.stroke, "RG ");
    if (const Length width = shape.stroke_width * scale; std::exchange(settings_.width, width) != width) {
      number(width.points(), 3);
      out_ += "w ";
    }
    std::vector<Length> dash = shape.dash;
    for (Length& stretch : dash) stretch = stretch * scale;
    if (dash == settings_.dash) return;
    out_ += '[';
    for (const Length stretch : dash) number(stretch.points(), 3);
    // A dash of no length is a dot, which needs a round end to show.
    out_ += !dash.empty() && dash.front() == Length() ? "] 0 d 1 J " : "] 0 d 0 J ";
    settings_.dash = std::move(dash);
  }

  void draw(const Shape& shape, const Transform& transform) {
    const bool strokes = shape.stroke && shape.stroke_width > Length();
    if (shape.path.verbs.empty() || (!strokes && !shape.fill)) return;
    end_text();
    // One operator does both only if no colour shows through.
    const bool is_one_step =
        strokes && shape.fill && !shape.gradient && shape.fill->opacity() * shape.stroke->opacity() == 1;
    if (shape.gradient) {
      shade(shape.path, *shape.gradient, transform);
    } else if (shape.fill) {
      colour(*shape.fill, settings_.fill, "rg ");
      if (!is_one_step) {
        trace(shape.path, transform);
        out_ += "f\n";
      }
    }
    if (!strokes) return;
    set_pen(shape, transform.magnification());
    trace(shape.path, transform);
    out_ += is_one_step ? "B\n" : "S\n";
  }

  void shade(const Path& path, const Gradient& gradient, const Transform& transform) {
    const std::size_t place = place_in(content_.shadings, PdfShading(gradient));
    set_opacity(1);
    out_ += "q ";
    trace(path, transform);
    out_ += "W n ";
    matrix(transform * gradient.laid_over(path.bounds()), "cm ");
    if (!gradient.is_opaque()) out_ += fmt::format("/M{} gs ", place);
    out_ += fmt::format("/S{} sh Q\n", place);
  }

  void draw(const Image& image, const Transform& transform) {
    if (image.rect.size.height < kSlack || image.rect.size.width < kSlack) return;
    end_text();
    // A drawing is faded already.
    set_opacity(image.picture->kind == Picture::Kind::svg ? 1 : image.strength);
    put(resources_.picture(image, transform), transform * unit_square_of(image));
  }

  void draw(const Shadow& shadow, const Transform& transform) {
    const auto [rect, pixels] = cast_shadow(shadow, transform.magnification());
    end_text();
    set_opacity(1);
    put(resources_.picture(pixels), transform * unit_square_of(rect));
  }

  void put(const PdfPicture& picture, const Transform& unit_square) {
    out_ += "q ";
    matrix(unit_square * Transform{1, 0, 0, -1, {{}, 1.0_pt}}, "cm ");
    // A drawing expects the settings that a page starts with.
    out_ += fmt::format("0 g 0 G [] 0 d /X{} Do Q\n", place_in(content_.pictures, &picture));
  }

  std::size_t use_font(const TextRun& run, FontRole role) {
    const auto place =
        static_cast<std::size_t>(std::ranges::find(used_, run.face, &UsedFont::face) - used_.begin());
    if (place == used_.size()) {
      content_.fonts.emplace_back(&resources_.font(run.face), FontUse());
      used_.push_back({run.face});
    }
    if (!std::exchange(in_text_, true)) out_ += "BT ";
    colour(run.colour, settings_.fill, "rg ");
    if (const std::tuple font(place, role, run.size); std::exchange(settings_.font, font) != font) {
      out_ += font_name(place, role) + ' ';
      number(run.size.points(), 3);
      out_ += "Tf ";
    }
    return place;
  }

  /// A cluster that its glyph alone would not give back is marked with its text, for copying and searching.
  void draw(const TextRun& run, const Transform& transform) {
    if (run.glyphs.empty()) return;
    const std::size_t font = use_font(run, FontRole::plain);
    auto glyph = run.glyphs.begin();
    std::string_view rest = run.text;
    for (std::size_t i = 0; i < run.clusters.size(); ++i) {
      const TextRun::Cluster cluster = run.clusters[run.right_to_left ? run.clusters.size() - 1 - i : i];
      const auto bytes = static_cast<std::size_t>(cluster.bytes);
      const std::string_view text = rest.substr(run.right_to_left ? rest.size() - bytes : 0, bytes);
      rest = rest.substr(run.right_to_left ? 0 : bytes, rest.size() - bytes);
      const std::span glyphs(glyph, static_cast<std::size_t>(cluster.glyphs));
      glyph += cluster.glyphs;
      auto& [face, use] = content_.fonts[font];
      const bool is_marked = glyphs.size() != 1 || (bytes != 1 && !face->stands_for(glyphs.front().id, text));
      if (is_marked) begin_meaning(text);
      for (const TextRun::Glyph& each : glyphs) {
        if (is_new(each.id, font) || text == " ")
          note_glyph(use.plain, each.id, is_marked ? face->share_of(each.id, text) : text);
        show(each, font, run.size, transform);
      }
      if (is_marked) end_meaning();
    }
    end_glyphs();
  }

  void draw_mute(const TextRun& run, const Transform& transform) {
    const std::size_t font = use_font(run, FontRole::mute);
    begin_meaning({});
    for (const TextRun::Glyph& glyph : run.glyphs) {
      content_.fonts[font].second.mute.insert(glyph.id);
      show(glyph, font, run.size, transform);
    }
    end_meaning();
  }

  /// Each stretch is scaled to its width, since a jump between two would end a reader's line.
  void draw(const TextLayer& layer, const Transform& transform, const TagPtr& around) {
    const Length size = layer.runs.front()->size;
    Point pen = layer.start;
    for (const auto& [characters, width, opens] : layer.stretches) {
      if (is_tagged_ && opens != nullptr) {
        end_mark();
        mark(tag_of(*opens, around), transform(opens->bounds));
        marker_.read_as(layer.reordered_words_from(*opens));
      }
      if (!in_text_ || &characters == &layer.stretches.front().characters) begin_blanks(size, pen, transform);
      show_blanks(characters, width / size);
      pen.x += width;
    }
    out_ += "100 Tz\n";
    const auto last = std::ranges::find_if(layer.runs, &TextRun::precedes_space);
    if (!is_tagged_ || last == layer.runs.end()) return;
    end_mark();
    draw_space(**last, {layer.is_right_to_left() ? layer.start.x - size * kBlankWidth : pen.x, pen.y},
               transform, around);
  }

  /// A screen reader joins a paragraph's lines as they are, so each needs its last space.
  void draw_space_after(const TextRun& run, const Transform& transform, const TagPtr& around) {
    if (is_tagged_ && run.precedes_space && !run.glyphs.empty())
      draw_space(run, {run.bounds.right(), run.glyphs.back().at.y}, transform, around);
  }

  void draw_space(const TextRun& run, Point at, const Transform& transform, const TagPtr& around) {
    mark(tag_of(run, around), transform(Rect{at, {}}));
    begin_blanks(run.size, at, transform);
    show_blanks(u" ", kBlankWidth);
  }

  void begin_blanks(Length size, Point at, const Transform& transform) {
    if (!std::exchange(in_text_, true)) out_ += "BT ";
    out_ += "/B ";
    number(size.points(), 3);
    out_ += "Tf ";
    settings_.font = {};
    matrix(transform * Transform{1, 0, 0, -1, at}, "Tm ");
  }

  /// Leaves the text's horizontal scale as they need it.
  void show_blanks(const std::u16string& characters, double ems) {
    number(100 * ems / (kBlankWidth * static_cast<double>(characters.size())), 1);
    out_ += "Tz (";
    for (const char16_t character : characters) add_code(character);
    content_.blanks.insert(characters.begin(), characters.end());
    out_ += ") Tj ";
  }

  void begin_meaning(std::string_view text) {
    end_glyphs();
    out_ += fmt::format("/Span << /ActualText <feff{}> >> BDC ", utf16_in_hex(text));
  }

  void end_meaning() {
    end_glyphs();
    out_ += "EMC ";
  }

  /// Whether it has yet to be shown with its text.
  bool is_new(unsigned glyph, std::size_t font) {
    std::vector<bool>& is_noted = used_[font].is_noted;
    if (glyph >= is_noted.size()) is_noted.resize(glyph + 1);
    const bool was_noted = is_noted[glyph];
    is_noted[glyph] = true;
    return !was_noted;
  }

  void show(const TextRun::Glyph& glyph, std::size_t font, Length size, const Transform& transform) {
    const PdfFont* face = content_.fonts[font].first;
    std::vector<int>& widths = used_[font].widths;
    if (glyph.id >= widths.size()) widths.resize(glyph.id + 1);
    if (widths[glyph.id] == 0) widths[glyph.id] = face->width(glyph.id) + 1;

    if (pen_ && pen_->y != glyph.at.y) end_glyphs();
    if (!pen_) {
      pen_ = glyph.at;
      matrix(transform * Transform{1, 0, 0, -1, glyph.at}, "Tm [(");
    } else if (const double ahead = 1000 * ((pen_->x - glyph.at.x) / size);
               std::abs(ahead) > kGlyphTolerance) {
      out_ += ')';
      number(ahead, 0);
      out_.back() = '(';
      pen_->x -= size * (std::rint(ahead) / 1000);
    }
    pen_->x += size * ((widths[glyph.id] - 1) / 1000.0);
    add_code(face->code(glyph.id));
  }

  void add_code(unsigned code) {
    for (const auto byte : {static_cast<char>(code >> 8U), static_cast<char>(code)}) {
      if (byte == '(' || byte == ')' || byte == '\\' || byte == '\r') out_ += '\\';
      out_ += byte == '\r' ? 'r' : byte;
    }
  }

  void end_glyphs() {
    if (pen_) out_ += ")] TJ\n";
    pen_.reset();
  }

  PdfContent content_;
  PdfResources& resources_;
  bool is_tagged_;
  std::string out_;
  Marker marker_{out_};
  Settings settings_;
  std::vector<UsedFont> used_;
  bool in_text_ = false;
  std::optional<Point> pen_;  // Where the next glyph will go, while some are being shown.
};

}  // namespace

std::string font_name(std::size_t place, FontRole role) {
  return fmt::format("/{}{}", role == FontRole::mute ? 'Q' : 'F', place);
}

PdfPage draw_pdf_page(const Frame& page, PdfResources& resources, bool is_tagged) {
  const Transform from_the_foot{1, 0, 0, -1, {{}, page.size.height}};
  return {page.size, page.bleed, ContentWriter(resources, is_tagged).write(page, from_the_foot, "1 j\n")};
}

}  // namespace hustings
