#include "generator/layout/run_on.hpp"

#include <algorithm>
#include <span>

#include "generator/layout/fonts.hpp"

namespace hustings {
namespace {

struct Cut {
  std::size_t span;
  std::size_t offset;
  bool ends_sentence;
};

bool ends_sentence(std::string_view before) {
  if (before.ends_with('\n')) return true;
  const std::string_view words = trimmed(before);
  return std::u32string_view(U".!?\u3002").find(character_before(words, words.size())) !=
         std::u32string_view::npos;
}

std::vector<Cut> cuts_in(const RichText& spans, const LayoutResources& resources) {
  std::vector<Cut> cuts;
  for (std::size_t span = 0; span < spans.size(); ++span) {
    const std::string& text = spans[span].text;
    for (const std::size_t offset : resources.fonts.line_breaks(text, resources.language)) {
      if (offset < text.size() || text.ends_with(' ') || text.ends_with('\n'))
        cuts.push_back({span, offset, ends_sentence(std::string_view(text).substr(0, offset))});
    }
  }
  return cuts;
}

RichText before(const Cut& cut, RichText spans) {
  spans.resize(cut.span + 1);
  std::string& text = spans.back().text;
  text.resize(cut.offset);
  text.resize(text.find_last_not_of(" \n") + 1);  // npos + 1 is 0.
  spans.back().icon.clear();
  spans.push_back({"\u00A0\u2026"});
  return spans;
}

std::string markup_after(const Cut& cut, const RichText& spans) {
  std::string markup;
  for (std::size_t i = cut.span; i < spans.size(); ++i) {
    std::string own = escape_markup(std::string_view(spans[i].text).substr(i == cut.span ? cut.offset : 0));
    if (!spans[i].icon.empty()) own += ":" + spans[i].icon + ":";
    for (const StyleSwitch& each : {kBoldSwitch, kItalicSwitch, kUnderlineSwitch}) {
      if (spans[i].*each.style) own.insert(0, each.on).append(each.off);
    }
    markup += own;
  }
  return markup;
}

}  // namespace

bool can_run_on(const Box& box, const TextBlock& whole, Size room) {
  return box.text().max_lines == 0 && whole.rows.size() > 1 && whole.size.width <= room.width + kSlack;
}

SplitText split_to_fit(const Box& box, const TextBlock& whole, Size room, const LayoutResources& resources) {
  constexpr double kLeastKept = 0.7;  // Of the words that would fit.
  const RichText& spans = box.text().spans;
  const std::vector<Cut> cuts = cuts_in(spans, resources);
  const auto set_up_to = [&](const Cut& cut) {
    Box part = box;
    if (box.style.hyphenation == Hyphenation::last_resort && !whole.was_hyphenated_to_fit)
      part.style.hyphenation = Hyphenation::never;
    part.text().spans = before(cut, spans);
    Diagnostics told_already;
    return fit_text(part, room, resources, told_already);
  };
  const auto rest_after = [&](const Cut& cut) {
    return Joined{{Markup{markup_after(cut, spans)}}, box.text().where};
  };
  const auto too_long =
      std::ranges::partition_point(cuts, [&](const Cut& cut) { return set_up_to(cut).fits(box, room); });
  if (too_long == cuts.begin()) return {{}, rest_after({})};

  const std::span fitting(cuts.begin(), too_long);
  const Cut* chosen = &fitting.back();
  for (const Cut& cut :
       fitting.subspan(static_cast<std::size_t>(kLeastKept * static_cast<double>(fitting.size())))) {
    if (cut.ends_sentence) chosen = &cut;
  }
  return {set_up_to(*chosen), rest_after(*chosen)};
}

}  // namespace hustings
