#include "generator/layout/text_block.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "generator/layout/shaping.hpp"
#include "generator/layout/typography.hpp"

namespace hustings {
namespace {

constexpr Length kShrinkStep = 0.25_pt;
constexpr double kLeadGapEms = 0.45;
constexpr double kLeastIndentEms = 0.75;

struct Paragraph {
  bool hangs = false;
  RichText lead;
  RichText body;
  ShapedText shaped_lead;
  ShapedText shaped_body;
};

std::vector<Paragraph> paragraphs_of(const Box& box, const LayoutResources& resources, Diagnostics& missing,
                                     const Hyphenator* hyphenator = nullptr) {
  std::vector<Paragraph> paragraphs(1);
  for (const Span& span : box.text().spans) {
    Span piece = span;
    for (std::size_t start = 0; start <= span.text.size();) {
      const std::size_t end = std::min(span.text.find_first_of("\n\t", start), span.text.size());
      Paragraph& paragraph = paragraphs.back();
      piece.text = span.text.substr(start, end - start);
      if (!piece.text.empty() || !piece.icon.empty()) paragraph.body.push_back(piece);
      if (span.text[end] == '\n') {
        paragraphs.emplace_back();
      } else if (span.text[end] == '\t' && !paragraph.hangs) {
        paragraph.hangs = true;
        paragraph.lead = std::exchange(paragraph.body, {});
      } else if (span.text[end] == '\t') {
        paragraph.body.push_back({" "});
      }
      start = end + 1;
    }
  }
  for (Paragraph& paragraph : paragraphs) {
    paragraph.body = with_visible_emphasis(std::move(paragraph.body), box.style, resources.fonts);
    if (paragraph.hangs) paragraph.shaped_lead = shape(paragraph.lead, box, resources, missing);
    paragraph.shaped_body = shape(paragraph.body, box, resources, missing, hyphenator);
  }
  return paragraphs;
}

void hang(Line& line, Frame lead, Length indent) {
  Frame whole{{line.frame.size.width + indent, line.frame.size.height}};
  const Length lead_x = line.right_to_left ? whole.size.width - lead.size.width : Length();
  whole.place(std::move(lead), Point{lead_x, {}});
  whole.place(std::move(line.frame), Point{line.right_to_left ? Length() : indent, {}});
  line.frame = std::move(whole);
}

TextBlock set_text(const std::vector<Paragraph>& paragraphs, const Box& box, Length size, Length width,
                   const LayoutResources& resources, Dividing dividing = Dividing::any) {
  std::vector<Frame> leads(paragraphs.size());
  Length indent;
  for (std::size_t i = 0; i < paragraphs.size(); ++i) {
    if (!paragraphs[i].hangs) continue;
    leads[i] = set_paragraph(paragraphs[i].shaped_lead, box, size, size * 1000, resources).front().frame;
    indent = std::max(indent, leads[i].size.width + size * kLeadGapEms);
    indent = std::max(indent, size * kLeastIndentEms);
  }
  // It goes between the lines, so that a box for one line needs no more room.
  const double least =
      resources.keeps_line_heights ? 0 : least_line_height(box.text().spans, resources.language);
  const Length leading = size * std::max(least - box.style.line_height, 0.0);
  TextBlock block;
  for (std::size_t i = 0; i < paragraphs.size(); ++i) {
    const bool hangs = paragraphs[i].hangs;
    Length space = i > 0 ? box.text().paragraph_gap + leading : Length();
    for (Line& line : set_paragraph(paragraphs[i].shaped_body, box, size, hangs ? width - indent : width,
                                    resources, dividing)) {
      if (hangs) hang(line, std::exchange(leads[i], {}), indent);
      block.size = {std::max(block.size.width, line.frame.size.width),
                    block.size.height + space + line.frame.size.height};
      block.rows.push_back({std::move(line), std::exchange(space, leading)});
    }
  }
  return block;
}

TextBlock largest_fit(const std::vector<Paragraph>& paragraphs, const Box& box, Size room,
                      const LayoutResources& resources, Dividing dividing) {
  const auto set_at = [&](Length size) {
    return set_text(paragraphs, box, size, room.width, resources, dividing);
  };
  TextBlock best = set_at(box.style.size);
  const Length smallest = box.style.min_size.value_or(box.style.size);
  if (best.fits(box, room) || smallest >= box.style.size) return best;

  best = set_at(smallest);
  int fitting = 0;  // Steps above the smallest size.
  int too_big = static_cast<int>((box.style.size - smallest - kSlack) / kShrinkStep) + 1;
  while (best.fits(box, room) && too_big - fitting > 1) {
    const int middle = (fitting + too_big) / 2;
    TextBlock trial = set_at(smallest + kShrinkStep * middle);
    if (trial.fits(box, room)) {
      fitting = middle;
      best = std::move(trial);
    } else {
      too_big = middle;
    }
  }
  return best;
}

}  // namespace

bool TextBlock::fits(const Box& box, Size room) const {
  return size.fits_in(room) &&
         (box.text().max_lines == 0 || std::cmp_less_equal(rows.size(), box.text().max_lines));
}

TextBlock fit_text(const Box& box, Size room, const LayoutResources& resources, Diagnostics& missing) {
  if (box.text().spans.empty()) return {};
  const std::string& language = resources.language.tag();
  const auto dictionary = [&] { return resources.fonts.library().hyphenator(language); };
  const bool is_asked = box.style.hyphenation == Hyphenation::always;
  if (is_asked && dictionary() == nullptr)
    resources.diagnostics.note({}, fmt::format("there is no dictionary to hyphenate '{}'", language),
                               hint_for_hyphenation(language));
  TextBlock best = largest_fit(paragraphs_of(box, resources, missing, is_asked ? dictionary() : nullptr), box,
                               room, resources, Dividing::any);

  const bool has_last_resort =
      box.style.hyphenation == Hyphenation::last_resort && resources.format.hyphenates_to_fit;
  if (best.fits(box, room) || !has_last_resort || box.text().max_lines == 1 || dictionary() == nullptr)
    return best;
  Diagnostics told_already;
  const std::vector<Paragraph> divided = paragraphs_of(box, resources, told_already, dictionary());
  for (const Dividing dividing : {Dividing::those_too_long, Dividing::any}) {
    TextBlock trial = largest_fit(divided, box, room, resources, dividing);
    trial.was_hyphenated_to_fit = true;
    if (trial.fits(box, room)) return trial;
    // What is left to tell the user is then that it is too long, and not too wide.
    if (best.size.width > room.width + kSlack) best = std::move(trial);
  }
  return best;
}

}  // namespace hustings
