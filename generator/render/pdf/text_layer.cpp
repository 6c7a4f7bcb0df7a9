#include "generator/render/pdf/text_layer.hpp"

#include <glib.h>

#include <algorithm>
#include <utility>

#include "generator/base/text.hpp"

namespace hustings {
namespace {

/// In ems. A reader takes a much wider space for a new column, and a narrower one for none.
constexpr double kSpace = 0.2;
/// The first bytes in UTF-8 of the first combining mark, and of a character that needs two codes in UTF-16.
constexpr unsigned char kFirstOfMarks = 0xCC;
constexpr unsigned char kFirstOfAstral = 0xF0;

bool has_byte_from(const std::string& text, unsigned char least) {
  return std::ranges::any_of(text, [&](char byte) { return static_cast<unsigned char>(byte) >= least; });
}

std::u16string characters_of(std::string_view text) {
  std::u16string characters;
  for (; !text.empty(); text.remove_prefix(first_character(text).size()))
    characters += static_cast<char16_t>(character_at(text, 0));
  return characters;
}

bool misleads(const TextRun& run) {
  if (run.right_to_left || run.glyphs.size() != run.clusters.size()) return true;
  if (!has_byte_from(run.text, kFirstOfMarks)) return false;
  return std::ranges::any_of(characters_of(run.text),
                             [](char16_t code) { return g_unichar_ismark(code) != FALSE; });
}

/// Marks lie above and below it.
Length baseline_of(const TextRun& run) {
  std::vector<Length> heights;
  heights.reserve(run.glyphs.size());
  for (const TextRun::Glyph& glyph : run.glyphs) heights.push_back(glyph.at.y);
  std::ranges::sort(heights);
  return heights[heights.size() / 2];
}

/// Cuts a line into words and spaces that leave no gap between them.
class Stretcher {
 public:
  explicit Stretcher(TextLayer& layer)
      : layer_(layer), space_(layer.runs.front()->size * kSpace), pen_(layer.start.x), end_(pen_) {}

  void add(const TextRun& run) {
    const bool is_after_gap = run.bounds.left() - end_ > space_;
    if (is_after_gap) add_space(end_);
    if (is_after_gap || latest_ == nullptr || latest_->tag != run.tag) {
      end_word(end_);
      opening_ = &run;
    }
    latest_ = &run;
    std::u16string characters = characters_of(run.text);
    if (run.right_to_left) std::ranges::reverse(characters);
    const std::vector<Length> spaces = spaces_in(run);
    auto space = spaces.begin();
    for (const char16_t character : characters) {
      if (character == u' ' && space != spaces.end()) {
        add_space(*space++);
      } else {
        word_ += character;
      }
    }
    end_ = run.bounds.right();
  }

  void finish() { end_word(end_); }

 private:
  /// Where each starts, from left to right.
  static std::vector<Length> spaces_in(const TextRun& run) {
    std::vector<Length> places;
    std::size_t byte = 0;
    std::size_t glyphs_before = 0;
    for (const TextRun::Cluster& cluster : run.clusters) {
      const auto bytes = static_cast<std::size_t>(cluster.bytes);
      const auto glyphs = static_cast<std::size_t>(cluster.glyphs);
      const std::size_t first =
          run.right_to_left ? run.glyphs.size() - glyphs_before - glyphs : glyphs_before;
      const auto spaces = std::ranges::count(std::string_view(run.text).substr(byte, bytes), ' ');
      if (glyphs > 0) places.insert(places.end(), static_cast<std::size_t>(spaces), run.glyphs[first].at.x);
      byte += bytes;
      glyphs_before += glyphs;
    }
    if (run.right_to_left) std::ranges::reverse(places);
    return places;
  }

  void end_word(Length right) {
    if (word_.empty()) return;
    const Length width = std::max(right - pen_, space_);
    layer_.stretches.push_back({std::exchange(word_, {}), width, std::exchange(opening_, nullptr)});
    pen_ += width;
  }

  void add_space(Length left) {
    end_word(left);
    if (layer_.stretches.empty() || layer_.stretches.back().characters == u" ") return;
    layer_.stretches.push_back({u" ", space_, std::exchange(opening_, nullptr)});
    pen_ += space_;
  }

  TextLayer& layer_;
  Length space_;
  Length pen_;
  Length end_;  // Of the latest run.
  std::u16string word_;
  const TextRun* latest_ = nullptr;
  const TextRun* opening_ = nullptr;  // For the next stretch.
};

}  // namespace

bool TextLayer::is_right_to_left() const {
  Length balance;
  for (const TextRun* run : runs)
    balance += run->right_to_left ? run->bounds.size.width : -run->bounds.size.width;
  return balance > Length();
}

std::string TextLayer::reordered_words_from(const TextRun& opening) const {
  const auto is_opening = [&](const TextRun* run) {
    return std::ranges::count(stretches, run, &Stretch::opens) > 0;
  };
  const auto first = std::ranges::find(runs, &opening);
  std::vector<const TextRun*> own(first, std::find_if(first + 1, runs.end(), is_opening));
  if (std::ranges::none_of(own, &TextRun::right_to_left)) return {};
  // Neighbours that run against the line keep their own order.
  const bool is_reversed = is_right_to_left();
  if (is_reversed) std::ranges::reverse(own);
  const auto is_with_line = [&](const TextRun* run) { return run->right_to_left == is_reversed; };
  for (auto from = own.begin(); from != own.end();) {
    from = std::find_if_not(from, own.end(), is_with_line);
    const auto to = std::find_if(from, own.end(), is_with_line);
    std::reverse(from, to);
    from = to;
  }
  std::string words;
  for (const TextRun* run : own) words += run->text;
  return words;
}

TextLayer text_layer_of(const Frame& line) {
  TextLayer layer;
  const auto take = [&](const TextRun& run) {
    const bool is_on_line = layer.runs.empty() || run.bounds.top() == layer.runs.front()->bounds.top();
    if (is_on_line && !run.glyphs.empty() && !has_byte_from(run.text, kFirstOfAstral))
      layer.runs.push_back(&run);
  };
  for (const Item& item : line.items) {
    item.visit([](const Shape&) {}, take, [](const Image&) {}, [](const Group&) {}, [](const Link&) {},
               [](const Destination&) {}, [](const Shadow&) {});
  }
  if (std::ranges::none_of(layer.runs, [](const TextRun* run) { return misleads(*run); })) return {};
  layer.start = {layer.runs.front()->bounds.left(), baseline_of(*layer.runs.front())};
  Stretcher stretcher(layer);
  for (const TextRun* run : layer.runs) stretcher.add(*run);
  stretcher.finish();
  return layer;
}

}  // namespace hustings
