#include "generator/layout/shaping.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "generator/input/text.hpp"

namespace hustings {
namespace {

constexpr std::string_view kIconMark = "\uFFFC";
constexpr std::string_view kSoftHyphen = "\u00AD";
constexpr std::string_view kLineSeparator = "\u2028";
constexpr int kBold = 700;

bool is_ascii_with_letters(const std::string& text) {
  return std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; }) && has_letters(text);
}

/// A paragraph goes by its first letter. In a right-to-left language any such letter decides, since a
/// sentence may well start with a Latin name.
bool runs_right_to_left(const std::string& text, const Language& language) {
  bool has_letters = false;
  for (const char* at = text.c_str(); *at != '\0'; at = g_utf8_offset_to_pointer(at, 1)) {
    const UCharDirection direction = u_charDirection(static_cast<UChar32>(g_utf8_get_char(at)));
    if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) return true;
    has_letters = has_letters || direction == U_LEFT_TO_RIGHT;
    if (has_letters && !language.right_to_left()) return false;
  }
  return language.right_to_left() && !has_letters;
}

/// Pango chooses the fonts, scripts and directions, and ICU the places where lines may break.
class Shaper {
 public:
  Shaper(const RichText& spans, const Box& box, const Studio& studio)
      : spans_(spans),
        box_(box),
        style_(box.style),
        studio_(studio),
        fonts_(Fonts::of_this_thread(studio.fonts)),
        choice_(fonts_.choice_for(style_)) {}

  ShapedText run() {
    const Handle<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    join_spans(attributes.get());
    shaped_.right_to_left = runs_right_to_left(shaped_.text, studio_.language);
    shaped_.cap_height = choice_.cap_height;
    const bool is_plain =
        spans_.size() == 1 && !spans_[0].bold && !spans_[0].italic && is_ascii_with_letters(shaped_.text);
    const PangoItem* whole = is_plain ? fonts_.ascii_item(choice_, studio_.language) : nullptr;
    breaks_ = fonts_.line_breaks(shaped_.text, studio_.language);
    shaped_.words.reserve(breaks_.size() + 2);
    if (whole != nullptr) {
      add_words(whole->analysis, 0, shaped_.text.size());
    } else {
      for (const auto& item :
           fonts_.itemize(shaped_.text, choice_, attributes.get(), shaped_.right_to_left, studio_.language))
        add_words(item->analysis, static_cast<std::size_t>(item->offset),
                  static_cast<std::size_t>(item->offset) + static_cast<std::size_t>(item->length));
    }
    return std::move(shaped_);
  }

 private:
  /// Styles go in as attributes. Users' text is never parsed as Pango markup.
  void join_spans(PangoAttrList* attributes) {
    std::string& text = shaped_.text;
    for (const Span& span : spans_) {
      const std::size_t start = text.size();
      const bool follows_icon = text.ends_with(kIconMark) && span.text.starts_with(' ');
      const std::string words = follows_icon ? "\u00A0" + span.text.substr(1) : span.text;
      text += style_.upper_case ? studio_.language.upper_case(words) : words;
      if (!span.icon.empty()) text += kIconMark;
      span_ends_.push_back(text.size());
      const auto add = [&](PangoAttribute* attribute) {
        attribute->start_index = static_cast<unsigned>(start);
        attribute->end_index = static_cast<unsigned>(text.size());
        pango_attr_list_insert(attributes, attribute);
      };
      if (!span.icon.empty())
        add(pango_attr_fallback_new(FALSE));  // So that no font is searched for the mark.
      if (span.bold) add(pango_attr_weight_new(static_cast<PangoWeight>(weight_of(span))));
      if (span.italic) add(pango_attr_style_new(is_italic(span) ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL));
    }
  }

  int weight_of(const Span& span) const { return span.bold ? std::max(style_.weight, kBold) : style_.weight; }
  bool is_italic(const Span& span) const { return span.italic != style_.italic; }

  void add_words(const PangoAnalysis& analysis, std::size_t start, std::size_t end) {
    if (analysis.font == nullptr) missing(start);
    const FaceInfo& face = fonts_.inspect(analysis.font);
    WordShaper& shaper = fonts_.shaper_for(analysis, style_.features);
    for (; start < end; start = shaped_.words.back().end) {
      const auto span = std::ranges::upper_bound(span_ends_, start);
      const std::size_t next_break = *std::ranges::upper_bound(breaks_, start);
      Word word{start, std::min({end, *span, next_break}),
                &spans_[static_cast<std::size_t>(span - span_ends_.begin())], &face, analysis.level};
      word.may_break_after = word.end == next_break;
      word.width = kIconEms + style_.tracking;
      if (word.span->icon.empty()) fill_in(word, shaper);
      shaped_.words.push_back(std::move(word));
    }
  }

  void fill_in(Word& word, WordShaper& shaper) const {
    const std::string_view text = std::string_view(shaped_.text).substr(word.start, word.end - word.start);
    word.glyphs = shaper.shape(text);
    if (word.glyphs->first_unknown) missing(word.start + *word.glyphs->first_unknown);
    if (!word.glyphs->all.empty()) require_face(word);
    word.width = word.glyphs->width + style_.tracking * word.glyphs->clusters;
    word.hanging = word.glyphs->space_width + style_.tracking * word.glyphs->spaces;
    word.must_break_after = text.ends_with(kLineSeparator);
    if (text.ends_with(kSoftHyphen)) word.hyphen = shaper.shape("-");
  }

  /// A fallback family may lack the weight or slant; the first choice may not.
  void require_face(const Word& word) const {
    const FaceInfo& face = *word.face;
    const Span& span = *word.span;
    if (face.family != style_.first_font) {
      if (std::ranges::count(choice_.families, face.family) == 0) missing(word.start);
    } else if (face.weight != weight_of(span) || face.italic != is_italic(span)) {
      fail(
          span.bold || span.italic ? box_.text_where : box_.where,
          fmt::format("the font '{}' has no {} face of weight {}", face.family,
                      is_italic(span) ? "italic" : "upright", weight_of(span)),
          fmt::format("its nearest is {} and of weight {}", face.italic ? "italic" : "upright", face.weight));
    }
  }

  [[noreturn]] void missing(std::size_t offset) const {
    const char* start = &shaped_.text[offset];
    const std::string character(start, static_cast<const char*>(g_utf8_offset_to_pointer(start, 1)));
    fail(box_.text_where.narrowed_to(character),
         fmt::format("no font has the character U+{:04X} '{}'", g_utf8_get_char(start), character),
         fmt::format("the template's fonts here are {} and {} more; a kit can bring or choose others",
                     choice_.families.front(), choice_.families.size() - 1));
  }

  const RichText& spans_;
  const Box& box_;
  const TextStyle& style_;
  const Studio& studio_;
  Fonts& fonts_;
  const FontChoice& choice_;
  ShapedText shaped_;
  std::vector<std::size_t> span_ends_;
  std::vector<std::size_t> breaks_;
};

}  // namespace

ShapedText shape(const RichText& spans, const Box& box, const Studio& studio) {
  if (box.style.font.empty())
    fail(box.where, "this text has no font", "import the theme, or give it a 'font'");
  return Shaper(spans, box, studio).run();
}

}  // namespace hustings
