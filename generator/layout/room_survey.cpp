#include "generator/layout/room_survey.hpp"

#include <algorithm>
#include <cmath>

namespace hustings {
namespace {

/// Real text has capitals and breaks its lines worse than the filler may, so a trial takes this much more.
constexpr double kMargin = 1.15;

/// Text of any length in a language.
class Filler {
 public:
  explicit Filler(const Language& language) {
    constexpr std::size_t kLongestWord = 9;
    const bool has_spaces = std::ranges::count(Names{"Hans", "Hant", "Jpan"}, language.script()) == 0;
    for (const std::string& word : language.sample_words()) {
      std::string_view rest = word;
      for (std::size_t taken = 0; taken < kLongestWord && !rest.empty(); ++taken) {
        characters_.emplace_back(first_character(rest));
        rest.remove_prefix(characters_.back().size());
      }
      if (has_spaces && characters_.back() != " ") characters_.emplace_back(" ");
    }
  }

  /// The text with `factor` times as many characters in each stretch of words. Its numbers, icons, tabs and
  /// line breaks stay.
  RichText in_place_of(RichText spans, double factor) const {
    std::size_t next = 0;
    for (Span& span : spans) {
      std::string text;
      for (std::size_t start = 0; start < span.text.size();) {
        const std::size_t end = std::min(span.text.find_first_of("\n\t", start), span.text.size());
        const std::string words = span.text.substr(start, end - start);
        const double length = std::ceil(factor * static_cast<double>(characters_in(words)));
        text += has_letters(words) ? take(static_cast<std::size_t>(length), next) : words;
        text += span.text.substr(end, 1);
        start = end + 1;
      }
      span.text = std::move(text);
    }
    return spans;
  }

 private:
  std::string take(std::size_t length, std::size_t& next) const {
    std::string text;
    for (const std::size_t end = next + length; next < end; ++next)
      text += characters_[next % characters_.size()];
    return text;
  }

  Names characters_;
};

bool has_entries(const Box& box) {
  return box.kind == ElementKind::text &&
         std::ranges::any_of(box.text().messages, [](const Message* each) { return has_words(*each); });
}

std::size_t printed_length(const Box& text) { return characters_in(plain_text(text.text().spans)); }

/// Lengthens the texts of a region step by step. Those that make a box overflow stop, and the rest go on.
class RegionTrial {
 public:
  RegionTrial(const Box& region, const Arranger::Offers& regions, Length tallest, const Filler& filler,
              const LayoutResources& resources)
      : copy_(region), room_(regions.at(&region)), tallest_(tallest), filler_(filler), resources_(resources) {
    gather(region, copy_, regions);
  }

  void note(Printed& printed) {
    if (texts_.empty()) return;
    for (double factor = find_start(); factor > 0 && std::ranges::any_of(texts_, &Text::is_growing);) {
      const double next = factor * (factor < 2 ? 1.08 : 1.2);
      const std::optional<Boxes> overflowing = try_at(next);
      if (!overflowing) return;
      if (overflowing->empty()) accept(factor = next);
      stop_those_behind(*overflowing);
    }
    for (const Text& text : texts_) {
      if (text.factor == 0 || text.is_endless()) continue;
      const std::vector<const Message*>& messages = text.original->text().messages;
      for (const Message* message : messages) {
        const std::size_t length = std::min(length_of(message->pattern), printed_length(*text.original));
        printed.add_room(message->id, {.characters = std::max(
                                           static_cast<int>(text.factor * static_cast<double>(length)), 1),
                                       .shared = text.has_rivals || messages.size() > 1});
      }
    }
  }

 private:
  using Boxes = std::set<const Box*>;

  struct Text {
    const Box* original;
    Box* copy;
    double factor = 0;  ///< The largest that is known to fit.
    bool is_growing = true;
    bool has_rivals = false;

    bool is_endless() const {
      return factor >= 4 && factor * static_cast<double>(printed_length(*original)) >= 400;
    }
  };

  /// The regions inside it have trials of their own.
  void gather(const Box& box, Box& copy, const Arranger::Offers& regions) {
    if (&copy != &copy_ && regions.contains(&box)) {
      copy.items.clear();
      if (copy.kind == ElementKind::text) copy.text().spans.clear();
      return;
    }
    if (has_entries(box) && printed_length(box) > 0) texts_.push_back({&box, &copy});
    for (std::size_t i = 0; i < box.items.size(); ++i) {
      parents_[&copy.items[i]] = &copy;
      gather(box.items[i], copy.items[i], regions);
    }
  }

  /// 0 if nothing fits.
  double find_start() {
    for (const double factor : {0.8, 0.4, 0.2, 0.05}) {
      const std::optional<Boxes> overflowing = try_at(factor);
      if (!overflowing) break;
      if (!overflowing->empty()) continue;
      accept(factor);
      return factor;
    }
    return 0;
  }

  /// The boxes that overflow. Nothing if something else is wrong, such as a lack of fonts.
  std::optional<Boxes> try_at(double factor) {
    for (const Text& text : texts_) {
      text.copy->text().spans = filler_.in_place_of(text.original->text().spans,
                                                    kMargin * (text.is_growing ? factor : text.factor));
    }
    resources_.diagnostics = {};
    Arranger arranger(resources_, {});
    resources_.diagnostics.attempt([&] {
      arranger.require_fit(copy_, {{}, arranger.arrange(copy_, room_).size.height}, {{}, tallest_});
    });
    if (resources_.diagnostics.errors() > 0 && arranger.overflowing().empty()) return std::nullopt;
    return arranger.overflowing();
  }

  void accept(double factor) {
    for (Text& text : texts_) {
      if (text.is_growing) text.factor = factor;
      if (text.is_endless()) text.is_growing = false;
    }
  }

  const Box* parent_of(const Box* box) const { return parents_.contains(box) ? parents_.at(box) : nullptr; }

  bool is_in(const Box* box, const Box* outer) const {
    while (box != nullptr && box != outer) box = parent_of(box);
    return box != nullptr;
  }

  /// A box that overflows with nothing growing in it has been squeezed by a neighbour.
  void stop_those_behind(const Boxes& overflowing) {
    std::vector<Text*> stopped;
    for (const Box* box : overflowing) {
      for (const std::size_t before = stopped.size(); box != nullptr && stopped.size() == before;
           box = parent_of(box)) {
        for (Text& text : texts_) {
          if (!text.is_growing || !is_in(text.copy, box)) continue;
          stopped.push_back(&text);
          text.has_rivals = text.has_rivals || (texts_.size() > 1 && box->kind != ElementKind::text);
        }
      }
    }
    for (Text* text : stopped) text->is_growing = false;
  }

  Box copy_;
  Room room_;
  Length tallest_;
  const Filler& filler_;
  const LayoutResources& resources_;
  std::vector<Text> texts_;
  std::map<const Box*, const Box*> parents_;
};

int characters_in_line(Box text, Length width, const Filler& filler, const LayoutResources& resources) {
  constexpr int kSample = 100;
  text.text().spans = filler.in_place_of({{"x"}}, kSample);
  Diagnostics unused;
  Length length;
  unused.attempt([&] { length = fit_text(text, {kEndless, kEndless}, resources, unused).size.width; });
  return length > Length() ? static_cast<int>(width / length * kSample / kMargin) : 0;
}

}  // namespace

void note_rooms(const Arranger& arranger, Length tallest, const LayoutResources& resources) {
  Diagnostics of_trials;
  PageFormat format = resources.format;
  format.hyphenates_to_fit = false;
  const LayoutResources trial{{.language = resources.language,
                               .pictures = resources.pictures,
                               .kit_fonts = resources.kit_fonts,
                               .diagnostics = of_trials,
                               .format = format,
                               .stop = resources.stop},
                              resources.fonts};
  const Filler filler(resources.language);
  for (const auto& [text, room] : arranger.texts()) {
    if (!has_entries(*text)) continue;
    const int in_line = characters_in_line(*text, room.most.width, filler, trial);
    for (const Message* message : text->text().messages)
      resources.printed->add_room(message->id, {.characters_in_line = in_line});
  }
  for (const auto& region : arranger.regions())
    RegionTrial(*region.first, arranger.regions(), tallest, filler, trial).note(*resources.printed);
}

}  // namespace hustings
