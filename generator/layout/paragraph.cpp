#include "generator/layout/paragraph.hpp"

#include <unicode/ubidi.h>

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "generator/base/text.hpp"
#include "generator/layout/image_box.hpp"
#include "generator/layout/shaping.hpp"

namespace hustings {
namespace {

class ParagraphSetter {
 public:
  ParagraphSetter(const ShapedText& shaped, const Box& box, Length size, const LayoutResources& resources,
                  Dividing dividing)
      : dividing_(dividing),
        shaped_(shaped),
        words_(shaped.words),
        box_(box),
        style_(box.style),
        size_(size),
        resources_(resources),
        height_(size * style_.line_height),
        baseline_((height_ + size * shaped.cap_height) / 2) {}

  std::vector<Line> set(Length width) const {
    std::vector<std::size_t> ends = wrap(width + kSlack);
    if (box_.text().balance && ends.size() > 1) ends = balanced(width, ends.size());
    if (ends.size() > 1 && box_.align != Align::justify)
      join_lone_word(ends, (width - box_.text().runover) / size_);
    std::vector<Line> lines;
    lines.reserve(ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i) {
      const std::size_t start = i == 0 ? 0 : ends[i - 1];
      lines.push_back(take_line(start, ends[i], {}));
      if (const Length stretch = stretch_for(start, ends[i], width - lines.back().frame.size.width);
          stretch > Length())
        lines.back() = take_line(start, ends[i], stretch);
    }
    return lines;
  }

 private:
  /// Whether justifying may widen the space after a word: at a space, or between ideographs.
  bool stretches_after(const Word& word) const {
    if (!word.may_break_after || word.hyphenated) return false;
    return word.hanging > 0 || g_unichar_iswide(character_before(shaped_.text, word.end)) != FALSE;
  }

  /// What each such space gains. The last line of a paragraph stays as it is.
  Length stretch_for(std::size_t start, std::size_t end, Length spare) const {
    if (box_.align != Align::justify || end == words_.size() || words_[end - 1].must_break_after) return {};
    const auto spaces = std::ranges::count_if(std::span(words_).subspan(start, end - start - 1),
                                              [&](const Word& word) { return stretches_after(word); });
    return spaces == 0 ? Length() : spare / static_cast<double>(spaces);
  }

  /// The word after the last of each line. Each line takes as many as fit, and at least one.
  std::vector<std::size_t> wrap(Length width) const {
    double room = width / size_;
    std::vector<std::size_t> ends;
    std::size_t start = 0;
    std::size_t fitting = 0;
    std::size_t division = 0;  // That is kept for a word longer than its line.
    double used = 0;
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const Word& word = words_[i];
      used += word.width;
      if (!word.may_break_after) continue;
      const double hyphen =
          word.hyphenated ? word.hyphenated->width - word.glyphs->width + shaped_.tracking : 0;
      const bool overflows = used - word.hanging - shaped_.tracking + hyphen > room;
      if (word.is_divided && dividing_ == Dividing::those_too_long) {
        if (!overflows) division = i + 1;
        continue;
      }
      if (overflows && fitting == start) fitting = division > start ? division : i + 1;
      if (!overflows) fitting = i + 1;
      if ((!overflows && !word.must_break_after) || fitting == words_.size()) continue;
      ends.push_back(fitting);
      start = fitting;
      i = start - 1;
      used = 0;
      room = (width - box_.text().runover) / size_;
    }
    ends.push_back(words_.size());
    return ends;
  }

  /// A short word that is alone on the last line gets the one before it for company.
  void join_lone_word(std::vector<std::size_t>& ends, double room) const {
    const std::size_t start = ends.size() > 2 ? ends[ends.size() - 3] : 0;
    std::size_t& last_break = ends[ends.size() - 2];
    const auto width_from = [&](std::size_t first) {
      double width = 0;
      for (const Word& word : std::span(words_).subspan(first)) width += word.width;
      return width;
    };
    const auto last_line = std::span(words_).subspan(last_break, words_.size() - last_break - 1);
    if (words_[last_break - 1].must_break_after || std::ranges::any_of(last_line, &Word::may_break_after))
      return;
    std::size_t earlier = last_break - 1;
    while (earlier > start && (!words_[earlier - 1].may_break_after || words_[earlier - 1].hyphenated))
      --earlier;
    if (earlier > start && width_from(earlier) < room / 3) last_break = earlier;
  }

  /// Narrows the paragraph as far as it can go without gaining a line.
  std::vector<std::size_t> balanced(Length width, std::size_t lines) const {
    Length narrow = width / 2;
    for (int step = 0; step < 5; ++step) {
      const Length middle = (narrow + width) / 2;
      if (wrap(middle).size() > lines) {
        narrow = middle;
      } else {
        width = middle;
      }
    }
    return wrap(width + kSlack);
  }

  /// From left to right.
  std::vector<std::size_t> in_visual_order(std::size_t start, std::size_t end) const {
    std::vector<std::size_t> order(end - start);
    std::iota(order.begin(), order.end(), start);
    const std::span<const Word> words = std::span(words_).subspan(start, end - start);
    if (std::ranges::all_of(words, [](const Word& word) { return word.level == 0; })) return order;

    std::vector<UBiDiLevel> levels(words.size());
    std::ranges::transform(words, levels.begin(),
                           [](const Word& word) { return static_cast<UBiDiLevel>(word.level); });
    std::vector<std::int32_t> places(words.size());
    ubidi_reorderVisual(levels.data(), static_cast<std::int32_t>(levels.size()), places.data());
    std::ranges::transform(places, order.begin(),
                           [&](std::int32_t place) { return start + static_cast<std::size_t>(place); });
    return order;
  }

  Line take_line(std::size_t start, std::size_t end, Length stretch) const {
    Line line{{{{}, height_}}, shaped_.right_to_left, baseline_};
    const std::vector<std::size_t> order = in_visual_order(start, end);
    const Length indent = start > 0 ? box_.text().runover : Length();
    Length pen = shaped_.right_to_left ? Length() : indent;
    for (auto from = order.begin(); from != order.end();) {
      const Word& first = words_[*from];
      const auto to = std::find_if(from + 1, order.end(), [&](std::size_t i) {
        return words_[i].span != first.span || words_[i].pictured != first.pictured ||
               words_[i].face != first.face || words_[i].level != first.level;
      });
      const Length left = pen;
      if (first.pictured != nullptr) {
        add_pictured(first, pen, line.frame);
      } else if (first.glyphs) {
        TextRun run = take_run({from, to}, end < words_.size() ? end - 1 : end, stretch, pen);
        run.tag = first.span->tag;
        run.precedes_space = std::find(from, to, end - 1) != to && is_spaced_before(end);
        line.frame.items.emplace_back(std::move(run));
      } else {
        add_icon(first, pen, line.frame);
      }
      const bool is_picture = first.pictured != nullptr || !first.glyphs;
      if (is_picture && *from + 1 < end && stretches_after(first)) pen += stretch;
      if (first.span->underlined || style_.underline) line.frame.items.emplace_back(underline(left, pen));
      if (!first.span->link.empty())
        line.frame.items.emplace_back(Link{{{left, {}}, {pen - left, height_}},
                                           first.span->link,
                                           box_.text().where.narrowed_to("#" + first.span->link),
                                           link_around(first.span->tag)});
      from = to;
    }
    line.frame.size.width =
        std::max(pen - size_ * shaped_.tracking, Length()) + (shaped_.right_to_left ? indent : Length());
    return line;
  }

  /// Whether a line that ends before this word ends at a space, or with its paragraph.
  bool is_spaced_before(std::size_t word) const {
    return word == words_.size() || words_[word - 1].hanging > 0 || words_[word - 1].must_break_after;
  }

  Shape underline(Length left, Length right) const {
    return {Path::rectangle({{left, baseline_ + size_ * 0.11}, {right - left, size_ * 0.055}}),
            style_.colour};
  }

  /// As large as a square of this side allows, in the middle of it and of the line.
  Rect place_for(const Picture& picture, Length left, Length side) const {
    const Size size =
        picture.aspect > 1 ? Size{side, side / picture.aspect} : Size{side * picture.aspect, side};
    return {{left + (side - size.width) / 2, (height_ - size.height) / 2}, size};
  }

  void add_pictured(const Word& word, Length& pen, Frame& line) const {
    const Length side = size_ * kPicturedEms;
    TextRun carrier{shaped_.text.substr(word.start, word.end - word.start),
                    word.face->face,
                    size_,
                    style_.colour,
                    {{pen, {}}, {size_ * word.width, height_}}};
    carrier.tag = word.span->tag;
    if (!word.glyphs->all.empty() && !word.glyphs->first_unknown) {
      carrier.glyphs = {
          {word.glyphs->all.front().id, {pen + size_ * (word.width - word.glyphs->width), baseline_}}};
      carrier.clusters = {{static_cast<int>(carrier.text.size()), 1}};
      line.items.emplace_back(std::move(carrier));
    }
    Length left = pen;
    for (const std::shared_ptr<const Picture>& picture : word.pictured->pictures) {
      line.items.emplace_back(Image{place_for(*picture, left, side), picture, style_.colour});
      left += side;
    }
    pen += size_ * word.width;
  }

  void add_icon(const Word& word, Length& pen, Frame& line) const {
    const Length side = size_ * kIconEms;
    const std::shared_ptr<const Picture> picture =
        resources_.pictures.icon(word.span->icon, box_.text().where, resources_.diagnostics);
    const Image icon = painted_as(style_, {.rect = place_for(*picture, pen, side),
                                           .picture = picture,
                                           .tint = style_.icon_colour.value_or(style_.colour),
                                           .where = box_.text().where,
                                           .tag = word.span->tag});
    if (icon.picture->points && word.level % 2 == 1) {
      line.place({{}, {icon}}, Transform{-1, 0, 0, 1, {pen * 2 + side, {}}});
    } else {
      line.items.emplace_back(icon);
    }
    pen += size_ * word.width;
  }

  /// The line breaks after the word `last`, which loses its spaces or gains its hyphen.
  TextRun take_run(std::span<const std::size_t> order, std::size_t last, Length stretch, Length& pen) const {
    const Word& first = words_[order.front()];
    TextRun run{{}, first.face->face, size_, style_.colour, {{pen, {}}, {{}, height_}}, first.level % 2 == 1};
    const std::size_t most =
        std::max(words_[order.back()].end, first.end) - std::min(words_[order.back()].start, first.start);
    run.glyphs.reserve(most);
    run.clusters.reserve(most);
    for (const std::size_t i : order) {
      const Word& word = words_[i];
      std::string_view text = std::string_view(shaped_.text).substr(word.start, word.end - word.start);
      if (i == last) text = text.substr(0, text.find_last_not_of(' ') + 1);
      const Length gain = stretch > Length() && i != last && stretches_after(word) ? stretch : Length();
      if (run.right_to_left) pen += gain;
      if (i == last && word.hyphenated) {
        add_glyphs(*word.hyphenated, std::string(text) + "-", run, pen);
      } else {
        add_glyphs(*word.glyphs, text, run, pen);
      }
      if (!run.right_to_left) pen += gain;
    }
    if (run.right_to_left) std::ranges::reverse(run.clusters);
    run.bounds.size.width = pen - run.bounds.left();
    return run;
  }

  /// Characters with no glyph, such as direction marks, join the cluster before them.
  void add_glyphs(const Glyphs& glyphs, std::string_view text, TextRun& run, Length& pen) const {
    const auto size = static_cast<int>(text.size());
    const std::size_t known = run.clusters.size();
    int latest = -1;
    for (const Glyphs::Glyph& glyph : glyphs.all) {
      if (glyph.cluster >= size) continue;
      if (glyph.cluster != latest) {
        if (latest >= 0) pen += size_ * shaped_.tracking;
        latest = glyph.cluster;
        run.clusters.push_back({glyph.cluster, 0});  // Its start, until its length is known.
      }
      ++run.clusters.back().glyphs;
      run.glyphs.push_back({glyph.id, {pen + size_ * glyph.x_offset, baseline_ + size_ * glyph.y_offset}});
      pen += size_ * glyph.advance;
    }
    if (latest < 0) return;
    pen += size_ * shaped_.tracking;
    const std::span added = std::span(run.clusters).subspan(known);
    int end = size;
    for (std::size_t n = added.size(); n-- > 0;) {
      TextRun::Cluster& cluster = added[run.right_to_left ? added.size() - 1 - n : n];
      const int start = n == 0 ? 0 : std::min(cluster.bytes, end);
      cluster.bytes = end - start;
      end = start;
    }
    run.text.insert(run.right_to_left ? 0 : run.text.size(), text);
  }

  Dividing dividing_;
  const ShapedText& shaped_;
  const std::vector<Word>& words_;
  const Box& box_;
  const TextStyle& style_;
  Length size_;
  const LayoutResources& resources_;
  Length height_;
  Length baseline_;
};

}  // namespace

std::vector<Line> set_paragraph(const ShapedText& paragraph, const Box& box, Length size, Length width,
                                const LayoutResources& resources, Dividing dividing) {
  return ParagraphSetter(paragraph, box, size, resources, dividing).set(width);
}

}  // namespace hustings
