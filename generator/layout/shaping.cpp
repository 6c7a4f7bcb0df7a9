#include "generator/layout/shaping.hpp"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <set>
#include <utility>

#include "generator/base/text.hpp"
#include "generator/layout/typography.hpp"

namespace hustings {
namespace {

constexpr std::string_view kIconMark = "\uFFFC";
constexpr std::string_view kSoftHyphen = "\u00AD";
constexpr std::string_view kLineSeparator = "\u2028";
constexpr int kRegular = 400;
constexpr int kBold = 700;

using GlyphSpan = std::span<const Glyphs::Glyph>;

/// Takes from a run's glyphs those of the clusters that start before `end`.
GlyphSpan take_before(GlyphSpan& rest, std::size_t end, bool right_to_left) {
  std::size_t count = 0;
  while (count < rest.size() &&
         std::cmp_less(rest[right_to_left ? rest.size() - 1 - count : count].cluster, end))
    ++count;
  const GlyphSpan taken = right_to_left ? rest.last(count) : rest.first(count);
  rest = right_to_left ? rest.first(rest.size() - count) : rest.subspan(count);
  return taken;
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

/// Pango chooses the fonts, scripts and directions, and shapes each run whole. ICU finds where lines may
/// break, and the runs are cut into words there.
class Shaper {
 public:
  Shaper(const RichText& spans, const Box& box, const LayoutResources& resources, Diagnostics& missing,
         const Hyphenator* hyphenator)
      : missing_(missing),
        hyphenator_(hyphenator),
        spans_(spans),
        box_(box),
        style_(box.style),
        resources_(resources),
        fonts_(resources.fonts),
        choice_(fonts_.choice_for(style_)) {}

  ShapedText run() {
    const Handle<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    join_spans(attributes.get());
    shaped_.right_to_left = runs_right_to_left(shaped_.text, resources_.language);
    shaped_.cap_height = choice_.cap_height;
    shaped_.tracking = is_joined_up(shaped_.text) ? 0 : style_.tracking;
    for (const std::size_t at : east_asian_marks_in(shaped_.text)) set_as_ideograph(at, attributes.get());
    breaks_ = fonts_.line_breaks(shaped_.text, resources_.language);
    if (hyphenator_ != nullptr) hyphen_points_ = hyphenator_->points_in(shaped_.text);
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
    const bool is_plain = spans_.size() == 1 && !spans_[0].bold && !spans_[0].italic &&
                          is_printable_ascii(shaped_.text) && has_letters(shaped_.text);
    if (const PangoItem* whole = is_plain ? fonts_.ascii_item(choice_, resources_.language) : nullptr) {
      add_words(whole->analysis, 0, shaped_.text.size());
      return;
    }
    // Pango would look for fonts of its own choosing, so it sees a neutral mark in place of what is pictured.
    std::string text = shaped_.text;
    for (const Pictured& each : shaped_.pictured)
      text.replace(each.start, each.end - each.start, each.end - each.start, '!');
    for (const auto& item :
         fonts_.itemize(text, choice_, attributes, shaped_.right_to_left, resources_.language)) {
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
      added.push_back({at, at + first_character(text.substr(at)).size(), {resources_.pictures.stand_in()}});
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
      text += style_.upper_case ? resources_.language.upper_case(words) : words;
      if (!span.icon.empty()) text += kIconMark;
      span_ends_.push_back(text.size());
      if (borrows_italic(span))
        fonts_.library().require(style_.italic_font->first, style_.italic_font->where);
      const auto add = [&](PangoAttribute* attribute) {
        attribute->start_index = static_cast<unsigned>(start);
        attribute->end_index = static_cast<unsigned>(text.size());
        pango_attr_list_insert(attributes, attribute);
      };
      if (!span.icon.empty())
        add(pango_attr_fallback_new(FALSE));  // So that no font is searched for the mark.
      if (span.bold) add(pango_attr_weight_new(static_cast<PangoWeight>(weight_of(span))));
      if (borrows_italic(span))
        add(pango_attr_family_new((style_.italic_font->families + "," + choice_.listed).c_str()));
      if (span.italic) add(pango_attr_style_new(is_italic(span) ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL));
    }
  }

  void set_as_ideograph(std::size_t at, PangoAttrList* attributes) const {
    constexpr char32_t kIdeographOne = U'\u4E00';
    const std::string& family = fonts_.family_with(kIdeographOne, style_);
    if (family.empty()) return;
    PangoAttribute* attribute = pango_attr_family_new((family + "," + choice_.listed).c_str());
    attribute->start_index = static_cast<unsigned>(at);
    attribute->end_index = static_cast<unsigned>(at + first_character(shaped_.text.substr(at, 4)).size());
    pango_attr_list_change(attributes, attribute);
  }

  int weight_of(const Span& span) const { return span.bold ? std::max(style_.weight, kBold) : style_.weight; }
  bool is_italic(const Span& span) const { return span.italic != style_.italic; }

  bool borrows_italic(const Span& span) const {
    return span.italic && is_italic(span) && style_.italic_font &&
           !fonts_.library().has_italic(style_.font->first);
  }

  /// One of Pango's items.
  struct Run {
    const FaceInfo& face;
    RunShaper& shaper;
    int level;
  };

  const Span& span_at(std::size_t at) const {
    return spans_[static_cast<std::size_t>(std::ranges::upper_bound(span_ends_, at) - span_ends_.begin())];
  }

  /// Where the word that starts at `start` ends, if its run goes on.
  std::size_t word_end(std::size_t start) const {
    const std::size_t end =
        std::min(*std::ranges::upper_bound(span_ends_, start), *std::ranges::upper_bound(breaks_, start));
    const auto point = std::ranges::upper_bound(hyphen_points_, start);
    return point == hyphen_points_.end() ? end : std::min(end, *point);
  }

  Word make_word(const Run& run, std::size_t start, std::size_t end) const {
    Word word{start, end, &span_at(start), &run.face, run.level};
    word.may_break_after = end >= *std::ranges::upper_bound(breaks_, start);
    return word;
  }

  void add_words(const PangoAnalysis& analysis, std::size_t start, std::size_t end) {
    if (analysis.font == nullptr) throw Error(lack_at(start));
    const Run run{fonts_.inspect(analysis.font), fonts_.shaper_for(analysis, style_.features),
                  analysis.level};
    if (!shaped_.words.empty()) start = std::max(start, shaped_.words.back().end);
    for (; start < end; start = shaped_.words.back().end) {
      const Pictured* next = next_pictured(start);
      if (next != nullptr && next->start <= start) {
        add_pictured(run, start, *next);
      } else if (!span_at(start).icon.empty()) {
        Word icon = make_word(run, start, std::min(end, word_end(start)));
        icon.width = kIconEms + shaped_.tracking;
        shaped_.words.push_back(std::move(icon));
      } else {
        add_letters(run, start, next == nullptr ? end : std::min(end, next->start));
      }
    }
  }

  void add_pictured(const Run& run, std::size_t start, const Pictured& pictured) {
    Word word = make_word(run, start, pictured.end);
    word.pictured = &pictured;
    word.glyphs = run.shaper.shape_word(" ");
    word.width = kPicturedEms * static_cast<double>(pictured.pictures.size()) + shaped_.tracking;
    shaped_.words.push_back(std::move(word));
  }

  void add_letters(const Run& run, std::size_t start, std::size_t end) {
    const std::string_view text = std::string_view(shaped_.text).substr(0, end);
    if (!run.shaper.may_shape_by_words(text.substr(start))) {
      cut_into_words(run, start, end, run.shaper.shape(shaped_.text, start, end));
      return;
    }
    while (start < end) {
      const std::size_t next = std::min(text.find_first_not_of(' ', text.find(' ', start)), end);
      std::shared_ptr<const Glyphs> glyphs = run.shaper.shape_word(text.substr(start, next - start));
      if (word_end(start) < next) {
        cut_into_words(run, start, next, glyphs->all);
      } else {
        add_word(run, start, next, std::move(glyphs));
      }
      start = next;
    }
  }

  /// A cluster that lies across a word's end stays whole, in that word.
  void cut_into_words(const Run& run, std::size_t first, std::size_t last, GlyphSpan rest) {
    const bool right_to_left = run.level % 2 == 1;
    for (std::size_t start = first; start < last; start = shaped_.words.back().end) {
      const GlyphSpan own = take_before(rest, word_end(start) - first, right_to_left);
      std::size_t end = last;
      if (!rest.empty())
        end = first + static_cast<std::size_t>((right_to_left ? rest.back() : rest.front()).cluster);
      const std::string_view text = std::string_view(shaped_.text).substr(start, end - start);
      add_word(run, start, end, std::make_shared<const Glyphs>(Glyphs::of_word(text, own, start - first)));
    }
  }

  void add_word(const Run& run, std::size_t start, std::size_t end, std::shared_ptr<const Glyphs> glyphs) {
    const std::string_view text = std::string_view(shaped_.text).substr(start, end - start);
    Word word = make_word(run, start, end);
    word.glyphs = std::move(glyphs);
    if (word.glyphs->first_unknown) missing(start + *word.glyphs->first_unknown);
    if (!word.glyphs->all.empty() && !word.glyphs->first_unknown) require_face(word);
    word.width = word.glyphs->width + shaped_.tracking * word.glyphs->clusters;
    word.hanging = word.glyphs->space_width + shaped_.tracking * word.glyphs->spaces;
    word.must_break_after = text.ends_with(kLineSeparator);
    word.is_divided = !word.may_break_after && std::ranges::binary_search(hyphen_points_, end);
    word.may_break_after = word.may_break_after || word.is_divided;
    if (word.is_divided || text.ends_with(kSoftHyphen)) word.hyphenated = with_hyphen(word, run.shaper);
    shaped_.words.push_back(std::move(word));
  }

  /// Its last letter is then kerned with the hyphen, and not with the next line's first.
  std::shared_ptr<const Glyphs> with_hyphen(const Word& word, const RunShaper& shaper) const {
    std::size_t context = word.start == 0 ? 0 : word.start - 1;
    while (continues_character(shaped_.text[context])) --context;
    const std::string text = shaped_.text.substr(context, word.end - context) + "-";
    const std::size_t start = word.start - context;
    const std::vector<Glyphs::Glyph> glyphs = shaper.shape(text, start, text.size());
    return std::make_shared<const Glyphs>(Glyphs::of_word(std::string_view(text).substr(start), glyphs, 0));
  }

  /// A fallback family may lack the weight or slant; the first choice may not. A second name, such as "Lato
  /// Light", stands for a weight of its own.
  void require_face(const Word& word) {
    const FaceInfo& face = *word.face;
    const Span& span = *word.span;
    if (borrows_italic(span) && std::ranges::count(face.families, style_.italic_font->first) > 0) return;
    if (std::ranges::count(face.families, style_.font->first) == 0) {
      if (std::ranges::find_first_of(face.families, choice_.families) == face.families.end())
        missing(word.start);
      return;
    }
    const bool is_second_name = face.families.front() != style_.font->first;
    const bool has_weight =
        face.weight == weight_of(span) ||
        (is_second_name && (weight_of(span) == kRegular || face.weight > weight_of(span)));
    if (has_weight && face.italic == is_italic(span)) return;
    refuse({.message = fmt::format("the font '{}' has no {} face of weight {}", style_.font->first,
                                   is_italic(span) ? "italic" : "upright", weight_of(span)),
            .where = span.bold || span.italic ? box_.text().where : box_.where,
            .hint = fmt::format("its nearest is {} and of weight {}", face.italic ? "italic" : "upright",
                                face.weight),
            .flaw = Diagnostic::Flaw::lack});
  }

  Diagnostic lack_at(std::size_t offset) const {
    const std::string character(first_character(std::string_view(shaped_.text).substr(offset)));
    const bool needs_emoji_font = fonts_.library().emoji() == nullptr && !find_emoji(character).empty();
    const std::vector<const Message*>& messages = box_.text().messages;
    const auto holder = std::ranges::find_if(messages, [&](const Message* message) {
      return message->original && message->source.find(character) != std::string::npos;
    });
    return {
        .message = fmt::format("no font has the character U+{:04X} '{}'",
                               std::uint32_t{character_at(character, 0)}, character),
        .where = (holder == messages.end() ? box_.text().where : (*holder)->where).narrowed_to(character),
        .hint = needs_emoji_font
                    ? fmt::format("emoji need the font {}, which is not installed", kEmojiFamily)
                    : fmt::format(
                          "the template's fonts here are {} and {} more; a kit can bring or choose others",
                          choice_.families.front(), choice_.families.size() - 1),
        .flaw = Diagnostic::Flaw::lack,
        .entry = holder == messages.end() ? "" : (*holder)->id};
  }

  void missing(std::size_t offset) {
    refuse(lack_at(offset));
    lacking_.insert(character_at(shaped_.text, offset));
  }

  void refuse(Diagnostic problem) {
    if (!resources_.is_draft) throw Error(std::move(problem));
    missing_.add(std::move(problem));
  }

  Diagnostics& missing_;
  const Hyphenator* hyphenator_;
  const RichText& spans_;
  const Box& box_;
  const TextStyle& style_;
  const LayoutResources& resources_;
  Fonts& fonts_;
  const FontChoice& choice_;
  ShapedText shaped_;
  std::vector<std::size_t> span_ends_;
  std::vector<std::size_t> breaks_;
  std::vector<std::size_t> hyphen_points_;
  std::set<char32_t> lacking_;  // In a draft.
};

}  // namespace

ShapedText shape(const RichText& spans, const Box& box, const LayoutResources& resources,
                 Diagnostics& missing, const Hyphenator* hyphenator) {
  if (!box.style.font) fail(box.where, "this text has no font", "import the theme, or give it a 'font'");
  return Shaper(spans, box, resources, missing, hyphenator).run();
}

}  // namespace hustings
