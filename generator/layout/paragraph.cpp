#include "generator/layout/paragraph.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <span>
#include <utility>

#include "generator/layout/fonts.hpp"

namespace hustings {
namespace {

constexpr std::string_view kIconMark = "\uFFFC";
constexpr double kIconEms = 1.12;
constexpr int kBold = 700;
constexpr double kWidestLayout = 1e9;  // In Pango's units, which are ints.

class ParagraphSetter {
 public:
  ParagraphSetter(const RichText& spans, const Box& box, Length size, const Studio& studio)
      : spans_(spans),
        box_(box),
        style_(box.style),
        size_(size),
        studio_(studio),
        families_(fonts_.families(style_)),
        layout_(fonts_.new_layout(style_, studio.language)) {
    fill_layout();
  }

  std::vector<Line> set(Length width) {
    wrap(width + kSlack);
    if (box_.balance) balance(width);
    std::vector<Line> lines;
    for (const GSList* line = pango_layout_get_lines_readonly(layout_.get()); line != nullptr;
         line = line->next) {
      lines.push_back(take_line(*static_cast<PangoLayoutLine*>(line->data)));
    }
    return lines;
  }

 private:
  Length from_pango(int units) const { return size_ * (static_cast<double>(units) / kShapingSize); }

  /// Styles go in as attributes. Users' text is never parsed as Pango markup.
  void fill_layout() {
    const Handle<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    const auto add = [&](PangoAttribute* attribute, std::size_t start) {
      attribute->start_index = static_cast<unsigned>(start);
      attribute->end_index = static_cast<unsigned>(text_.size());
      pango_attr_list_insert(attributes.get(), attribute);
    };
    const PangoRectangle icon{0, 0, static_cast<int>(kIconEms * kShapingSize), 1};
    for (const Span& span : spans_) {
      const bool follows_icon = text_.ends_with(kIconMark) && span.text.starts_with(' ');
      const std::size_t start = starts_.emplace_back(text_.size());
      const std::string words = follows_icon ? "\u00A0" + span.text.substr(1) : span.text;
      text_ += style_.upper_case ? studio_.language.upper_case(words) : words;
      if (!span.icon.empty()) text_ += kIconMark;
      if (!span.icon.empty()) add(pango_attr_shape_new(&icon, &icon), start);
      if (span.bold) add(pango_attr_weight_new(static_cast<PangoWeight>(weight_of(span))), start);
      if (span.italic)
        add(pango_attr_style_new(is_italic(span) ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL), start);
      if (!span.link.empty())
        add(pango_attr_foreground_new(0, 0, 0), start);  // Only to give it runs of its own.
    }
    // Some readers copy and search a ligature as one odd character.
    add(pango_attr_font_features_new(
            ("liga 0" + (style_.features.empty() ? "" : "," + style_.features)).c_str()),
        0);
    if (style_.tracking != 0)
      add(pango_attr_letter_spacing_new(static_cast<int>(style_.tracking * kShapingSize)), 0);
    pango_layout_set_text(layout_.get(), text_.data(), static_cast<int>(text_.size()));
    pango_layout_set_attributes(layout_.get(), attributes.get());
    // Otherwise a paragraph goes by its first letter, and an Arabic one may well start with a Latin name.
    if (studio_.language.right_to_left() && has_right_to_left())
      pango_layout_set_auto_dir(layout_.get(), FALSE);
  }

  bool has_right_to_left() const {
    for (const char* at = text_.c_str(); *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
      const UCharDirection direction = u_charDirection(static_cast<UChar32>(g_utf8_get_char(at)));
      if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) return true;
    }
    return false;
  }

  int weight_of(const Span& span) const { return span.bold ? std::max(style_.weight, kBold) : style_.weight; }
  bool is_italic(const Span& span) const { return span.italic != style_.italic; }

  int wrap(Length width) {
    pango_layout_set_width(layout_.get(),
                           static_cast<int>(std::clamp(width / size_ * kShapingSize, 1.0, kWidestLayout)));
    return pango_layout_get_line_count(layout_.get());
  }

  /// Narrows the paragraph as far as it can go without gaining a line.
  void balance(Length width) {
    const int lines = pango_layout_get_line_count(layout_.get());
    if (lines < 2) return;
    Length narrow = width / 2;
    for (int step = 0; step < 5; ++step) {
      const Length middle = (narrow + width) / 2;
      (wrap(middle) > lines ? narrow : width) = middle;
    }
    wrap(width + kSlack);
  }

  Line take_line(const PangoLayoutLine& source) {
    const Length height = size_ * style_.line_height;
    const Length baseline = (height + size_ * fonts_.main_face(style_).cap_height) / 2;
    Line line{{{{}, height}}, source.resolved_dir == PANGO_DIRECTION_RTL};
    Length& pen = line.frame.size.width;
    for (const GSList* node = source.runs; node != nullptr; node = node->next) {
      const auto& run = *static_cast<const PangoGlyphItem*>(node->data);
      const Span& span = span_at(run.item->offset);
      const Rect bounds{{pen, {}}, {from_pango(pango_glyph_string_get_width(run.glyphs)), height}};
      if (span.icon.empty()) {
        line.frame.items.emplace_back(take_run(run, span, bounds, baseline));
      } else {
        add_icons(run, bounds, line.frame);
      }
      if (!span.link.empty())
        line.frame.items.emplace_back(Link{bounds, span.link, box_.text_where.narrowed_to("#" + span.link)});
      pen += bounds.size.width;
    }
    return line;
  }

  const Span& span_at(int offset) const {
    const auto after = std::ranges::upper_bound(starts_, static_cast<std::size_t>(offset));
    return spans_[static_cast<std::size_t>(after - starts_.begin() - 1)];
  }

  void add_icons(const PangoGlyphItem& run, const Rect& bounds, Frame& line) const {
    const Length side = size_ * kIconEms;
    const Length step = bounds.size.width / run.glyphs->num_glyphs;
    for (int i = 0; i < run.glyphs->num_glyphs; ++i) {
      const std::string& name = span_at(run.item->offset + run.glyphs->log_clusters[i]).icon;
      const Point at{bounds.left() + step * i + (step - side) / 2, (bounds.size.height - side) / 2};
      line.items.emplace_back(Image{{at, {side, side}},
                                    studio_.gallery.picture(name, box_.text_where, studio_.diagnostics),
                                    style_.icon_colour.value_or(style_.colour)});
    }
  }

  TextRun take_run(const PangoGlyphItem& run, const Span& span, const Rect& bounds, Length baseline) {
    const FaceInfo& face = fonts_.inspect(run.item->analysis.font);
    TextRun out{
        text_.substr(static_cast<std::size_t>(run.item->offset), static_cast<std::size_t>(run.item->length)),
        face.face,
        size_,
        style_.colour,
        bounds,
        run.item->analysis.level % 2 == 1};
    require_face(face, span, out.text);
    const std::span glyphs(run.glyphs->glyphs, static_cast<std::size_t>(run.glyphs->num_glyphs));
    std::vector<int> offsets;  // Of each visible glyph's cluster.
    Length pen = bounds.left();
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
      const PangoGlyphInfo& glyph = glyphs[i];
      const int offset = run.glyphs->log_clusters[i];
      if ((glyph.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0)
        missing(out.text.substr(static_cast<std::size_t>(offset)));
      if (glyph.glyph != PANGO_GLYPH_EMPTY) {
        out.glyphs.push_back(
            {glyph.glyph,
             {pen + from_pango(glyph.geometry.x_offset), baseline + from_pango(glyph.geometry.y_offset)}});
        offsets.push_back(offset);
      }
      pen += from_pango(glyph.geometry.width);
    }
    if (out.right_to_left) std::ranges::reverse(offsets);
    find_clusters(out, offsets, glyphs.empty() ? 0 : run.glyphs->log_clusters[glyphs.size() - 1]);
    return out;
  }

  /// `offsets` are in reading order. The space at which a line broke has no glyph, and is dropped from the
  /// text.
  static void find_clusters(TextRun& run, const std::vector<int>& offsets, int last_offset) {
    if (!run.right_to_left && !offsets.empty() && last_offset > offsets.back() && run.text.ends_with(' '))
      run.text.pop_back();
    int start = 0;
    for (std::size_t i = 0; i < offsets.size(); ++i) {
      if (i == 0 || offsets[i] != offsets[i - 1]) run.clusters.push_back({0, 0});
      const int end = i + 1 < offsets.size() ? offsets[i + 1] : static_cast<int>(run.text.size());
      if (i + 1 == offsets.size() || end != offsets[i])
        run.clusters.back().bytes = end - std::exchange(start, end);
      ++run.clusters.back().glyphs;
    }
  }

  /// A fallback family may lack the weight or slant; the first choice may not.
  void require_face(const FaceInfo& face, const Span& span, const std::string& text) const {
    if (std::ranges::count(families_, face.family) == 0) missing(text);
    if (face.family != style_.first_font ||
        (face.weight == weight_of(span) && face.italic == is_italic(span)))
      return;
    fail(box_.text_where, fmt::format("the font '{}' has no {} face of weight {}", face.family,
                                      is_italic(span) ? "italic" : "upright", weight_of(span)));
  }

  [[noreturn]] void missing(const std::string& text) const {
    const std::string character(text.c_str(),
                                static_cast<const char*>(g_utf8_offset_to_pointer(text.c_str(), 1)));
    fail(box_.text_where.narrowed_to(character),
         fmt::format("no font has the character U+{:04X} '{}'", g_utf8_get_char(text.c_str()), character),
         fmt::format("the template's fonts here are {} and {} more; a kit can bring or choose others",
                     families_.front(), families_.size() - 1));
  }

  const RichText& spans_;
  const Box& box_;
  const TextStyle& style_;
  Length size_;
  const Studio& studio_;
  Fonts& fonts_ = Fonts::of_this_thread(studio_.fonts);
  const Names& families_;
  Handle<PangoLayout, g_object_unref> layout_;
  std::string text_;
  std::vector<std::size_t> starts_;
};

}  // namespace

std::vector<Line> set_paragraph(const RichText& paragraph, const Box& box, Length size, Length width,
                                const Studio& studio) {
  if (box.style.font.empty())
    fail(box.where, "this text has no font", "import the theme, or give it a 'font'");
  return ParagraphSetter(paragraph, box, size, studio).set(width);
}

}  // namespace hustings
