#include "generator/layout/shaping.hpp"

#include <fmt/core.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <set>

#include "generator/input/text.hpp"

namespace hustings {
namespace {

constexpr std::string_view kIconMark = "\uFFFC";
constexpr std::string_view kSoftHyphen = "\u00AD";
constexpr std::string_view kLineSeparator = "\u2028";
constexpr int kRegular = 400;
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
  Shaper(const RichText& spans, const Box& box, const Studio& studio, Diagnostics& missing)
      : missing_(missing),
        spans_(spans),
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
    breaks_ = fonts_.line_breaks(shaped_.text, studio_.language);
    shaped_.words.reserve(breaks_.size() + 2);
    picture_emoji();
    for (;;) {
      add_all_words(attributes.get());
      if (lacking_.empty()) return std::move(shaped_);
      picture_lacking();
    }
  }

 private:
  void add_all_words(PangoAttrList* attributes) {
    const bool is_plain =
        spans_.size() == 1 && !spans_[0].bold && !spans_[0].italic && is_ascii_with_letters(shaped_.text);
    if (const PangoItem* whole = is_plain ? fonts_.ascii_item(choice_, studio_.language) : nullptr) {
      add_words(whole->analysis, 0, shaped_.text.size());
      return;
    }
    // Pango would look for fonts of its own choosing, so it sees a neutral mark in place of what is pictured.
    std::string text = shaped_.text;
    for (const Pictured& each : shaped_.pictured)
      text.replace(each.start, each.end - each.start, each.end - each.start, '!');
    for (const auto& item :
         fonts_.itemize(text, choice_, attributes, shaped_.right_to_left, studio_.language)) {
      const auto start = static_cast<std::size_t>(item->offset);
      add_words(item->analysis, start, start + static_cast<std::size_t>(item->length));
    }
  }

  void picture_emoji() {
    for (const EmojiPlace& place : find_emoji(shaped_.text)) {
      const FontLibrary& library = fonts_.library();
      if (place.prefers_text && library.covers(choice_.families, character_at(shaped_.text, place.start)))
        continue;
      if (library.emoji() == nullptr) return;
      auto pictures = library.emoji()->pictures_of(
          std::string_view(shaped_.text).substr(place.start, place.end - place.start));
      if (!pictures.empty()) shaped_.pictured.push_back({place.start, place.end, std::move(pictures)});
    }
  }

  /// Gives a stand-in to each character that was found to be lacking, so that the words can be made again.
  void picture_lacking() {
    const std::string_view text = shaped_.text;
    std::vector<Pictured> added;
    for (std::size_t at = 0; at < text.size(); at += first_character(text.substr(at)).size()) {
      if (!lacking_.contains(character_at(text, at)) || pictured_at(at) != nullptr) continue;
      added.push_back({at, at + first_character(text.substr(at)).size(), {studio_.gallery.stand_in()}});
    }
    if (added.empty()) throw Error(missing_);
    std::ranges::move(added, std::back_inserter(shaped_.pictured));
    std::ranges::sort(shaped_.pictured, {}, &Pictured::start);
    shaped_.words.clear();
    lacking_.clear();
  }

  /// The first that ends after `at`.
  const Pictured* next_pictured(std::size_t at) const {
    const auto next = std::ranges::upper_bound(shaped_.pictured, at, {}, &Pictured::end);
    return next == shaped_.pictured.end() ? nullptr : &*next;
  }

  const Pictured* pictured_at(std::size_t at) const {
    const Pictured* next = next_pictured(at);
    return next != nullptr && next->start <= at ? next : nullptr;
  }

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
    if (analysis.font == nullptr) throw Error(lack_at(start));
    if (!shaped_.words.empty()) start = std::max(start, shaped_.words.back().end);
    const FaceInfo& face = fonts_.inspect(analysis.font);
    WordShaper& shaper = fonts_.shaper_for(analysis, style_.features);
    for (; start < end; start = shaped_.words.back().end) {
      const auto span = std::ranges::upper_bound(span_ends_, start);
      const std::size_t next_break = *std::ranges::upper_bound(breaks_, start);
      Word word{start, std::min({end, *span, next_break}),
                &spans_[static_cast<std::size_t>(span - span_ends_.begin())], &face, analysis.level};
      word.pictured = pictured_at(start);
      if (const Pictured* next = next_pictured(start))
        word.end = word.pictured != nullptr ? next->end : std::min(word.end, next->start);
      word.may_break_after = word.end >= next_break;
      word.width = kIconEms + style_.tracking;
      if (word.pictured != nullptr) {
        word.glyphs = shaper.shape(" ");
        word.width = kPicturedEms * static_cast<double>(word.pictured->pictures.size()) + style_.tracking;
      } else if (word.span->icon.empty()) {
        fill_in(word, shaper);
      }
      shaped_.words.push_back(std::move(word));
    }
  }

  void fill_in(Word& word, WordShaper& shaper) {
    const std::string_view text = std::string_view(shaped_.text).substr(word.start, word.end - word.start);
    word.glyphs = shaper.shape(text);
    if (word.glyphs->first_unknown) missing(word.start + *word.glyphs->first_unknown);
    if (!word.glyphs->all.empty() && !word.glyphs->first_unknown) require_face(word);
    word.width = word.glyphs->width + style_.tracking * word.glyphs->clusters;
    word.hanging = word.glyphs->space_width + style_.tracking * word.glyphs->spaces;
    word.must_break_after = text.ends_with(kLineSeparator);
    if (text.ends_with(kSoftHyphen)) word.hyphen = shaper.shape("-");
  }

  /// A fallback family may lack the weight or slant; the first choice may not. A second name, such as "Lato
  /// Light", stands for a weight of its own.
  void require_face(const Word& word) {
    const FaceInfo& face = *word.face;
    const Span& span = *word.span;
    if (std::ranges::count(face.families, style_.first_font) == 0) {
      if (std::ranges::find_first_of(face.families, choice_.families) == face.families.end())
        missing(word.start);
      return;
    }
    const bool is_second_name = face.families.front() != style_.first_font;
    const bool has_weight =
        face.weight == weight_of(span) ||
        (is_second_name && (weight_of(span) == kRegular || face.weight > weight_of(span)));
    if (has_weight && face.italic == is_italic(span)) return;
    refuse({.message = fmt::format("the font '{}' has no {} face of weight {}", style_.first_font,
                                   is_italic(span) ? "italic" : "upright", weight_of(span)),
            .where = span.bold || span.italic ? box_.text_where : box_.where,
            .hint = fmt::format("its nearest is {} and of weight {}", face.italic ? "italic" : "upright",
                                face.weight),
            .flaw = Diagnostic::Flaw::lack});
  }

  Diagnostic lack_at(std::size_t offset) const {
    const std::string character(first_character(std::string_view(shaped_.text).substr(offset)));
    const bool needs_emoji_font = fonts_.library().emoji() == nullptr && !find_emoji(character).empty();
    return {
        .message = fmt::format("no font has the character U+{:04X} '{}'",
                               std::uint32_t{character_at(character, 0)}, character),
        .where = box_.text_where.narrowed_to(character),
        .hint = needs_emoji_font
                    ? fmt::format("emoji need the font {}, which is not installed", kEmojiFamily)
                    : fmt::format(
                          "the template's fonts here are {} and {} more; a kit can bring or choose others",
                          choice_.families.front(), choice_.families.size() - 1),
        .flaw = Diagnostic::Flaw::lack};
  }

  void missing(std::size_t offset) {
    refuse(lack_at(offset));
    lacking_.insert(character_at(shaped_.text, offset));
  }

  void refuse(Diagnostic problem) {
    if (!studio_.is_draft) throw Error(std::move(problem));
    missing_.add(std::move(problem));
  }

  Diagnostics& missing_;
  const RichText& spans_;
  const Box& box_;
  const TextStyle& style_;
  const Studio& studio_;
  Fonts& fonts_;
  const FontChoice& choice_;
  ShapedText shaped_;
  std::vector<std::size_t> span_ends_;
  std::vector<std::size_t> breaks_;
  std::set<char32_t> lacking_;  // In a draft.
};

}  // namespace

ShapedText shape(const RichText& spans, const Box& box, const Studio& studio, Diagnostics& missing) {
  if (box.style.font.empty())
    fail(box.where, "this text has no font", "import the theme, or give it a 'font'");
  return Shaper(spans, box, studio, missing).run();
}

}  // namespace hustings
