#include "generator/pipeline/cut_marks.hpp"

#include "generator/formats/path_data.hpp"

namespace hustings {
namespace {

FramePtr guides_for(const PartContext& part_context, const Deck& deck, bool back, LayoutLog& log) {
  const Size card = deck.size();
  const auto grown = [&](Length by) {
    const CutOutline* outline = deck.outline(back);
    return path_data_of(outline != nullptr ? outline->grown(by) : Path::rectangle(Rect{{}, card}.grown(by)));
  };
  // The art is clipped at the bleed, so that line lies just inside it.
  return part_context.marks("guides", card, {{}, card},
                            {{"bleed", kBleed},
                             {"safe", safe_margin(card)},
                             {"outline", grown({})},
                             {"bleed_outline", grown(kBleed - 0.7_pt)},
                             {"safe_outline", grown(-safe_margin(card))}},
                            log);
}

}  // namespace

Guides::Guides(const PartContext& part_context, const Deck& deck, LayoutLog& log) {
  if (!part_context.options().guides) return;
  front_ = guides_for(part_context, deck, false, log);
  back_ = guides_for(part_context, deck, true, log);
}

Deck::Side Guides::over(Deck::Side side, bool back) const {
  if (!front_) return side;
  side.bled = std::make_shared<const Frame>(
      Frame{side.art->size, {Group{{}, side.with_bleed()}, Group{{}, back ? back_ : front_}}});
  return side;
}

FramePtr cut_lines(const PartContext& part_context, Size sheet, const std::vector<Path>& outlines,
                   std::optional<Length> fold, LayoutLog& log) {
  Path all;
  for (const Path& outline : outlines) all.append(outline);
  return part_context.marks("outlines", sheet, all.bounds(),
                            {{"outlines", path_data_of(all)}, {"fold", fold ? Value(*fold) : Value()}}, log);
}

FramePtr cut_out(const PartContext& part_context, const Deck::Side& side, LayoutLog& log) {
  if (!side.outline) return side.art;
  const Size size = side.art->size;
  const Path& line = side.outline->line();
  return std::make_shared<const Frame>(
      Frame{size, {Group{{}, side.art, line}, Group{{}, cut_lines(part_context, size, {line}, {}, log)}}});
}

}  // namespace hustings
