#include "generator/studio/regions.hpp"

#include <algorithm>
#include <cmath>

#include "generator/formats/path_data.hpp"
#include "generator/scene/walk.hpp"
#include "generator/studio/places.hpp"

namespace hustings {
namespace {

Rect common_part(const Rect& a, const Rect& b) {
  const Point corner{std::max(a.left(), b.left()), std::max(a.top(), b.top())};
  return {corner, {std::min(a.right(), b.right()) - corner.x, std::min(a.bottom(), b.bottom()) - corner.y}};
}

Rect round_both(const Rect& a, const Rect& b) {
  const Point corner{std::min(a.left(), b.left()), std::min(a.top(), b.top())};
  return {corner, {std::max(a.right(), b.right()) - corner.x, std::max(a.bottom(), b.bottom()) - corner.y}};
}

void for_each_origin(const std::vector<PartView::Side>& sides,
                     const std::function<void(const Origin&)>& visit) {
  for (const PartView::Side& side : sides) {
    visit(side.frame->origin);
    walk(*side.frame, [&](const Item& item, const Transform& /*transform*/) {
      item.visit([](const Shape&) {}, [](const TextRun&) {}, [](const Image&) {},
                 [&](const Group& group) { visit(group.origin()); }, [](const Link&) {},
                 [](const Destination&) {}, [](const Shadow&) {});
    });
  }
}

/// Only what is painted makes a region, so that a box which merely places others takes no click.
class RegionFinder {
 public:
  RegionFinder(const Frame& side, const PartView& view) : view_(view), size_(side.size) {
    enter(side, {}, {{}, side.size});
  }

  Record json() {
    List regions;
    for (const Region& region : regions_) regions.push_back(json_of(region));
    return {{"regions", regions}, {"places", places_}, {"messages", messages_}};
  }

 private:
  struct Region {
    const char* kind;
    Rect rect;
    std::vector<const Origin*> origins;  ///< The outermost first.
    std::string text{};
    const Image* image = nullptr;
    Value shape{};
  };

  void enter(const Frame& frame, const Transform& transform, const Rect& clip) {
    if (frame.origin.role == Origin::Role::text_outline) return;
    const bool has_origin = frame.origin.element.source != nullptr;
    if (has_origin) open_.push_back(&frame.origin);
    const auto region = [&](const char* kind, const Rect& rect) {
      return Region{kind, common_part(transform(rect), clip), open_};
    };
    const auto add_shape = [&](const Shape& shape) {
      Region own = region("shape", shape.path.bounds().grown(shape.stroke_width / 2));
      own.shape =
          Record{{"path", path_data_of(shape.path.mapped(transform))},
                 {"is_filled", shape.fill.has_value()},
                 {"stroke", shape.stroke ? (shape.stroke_width * transform.magnification()).mm() : 0.0}};
      note(std::move(own));
    };
    const auto add_text = [&](const TextRun& run) {
      Region own = region("text", run.bounds);
      own.text = run.text;
      note(std::move(own));
    };
    const auto add_image = [&](const Image& image) {
      Region own = region("picture", image.rect);
      own.image = &image;
      note(std::move(own));
    };
    const auto add_group = [&](const Group& group) {
      const Transform inner = transform * group.transform;
      enter(*group.frame, inner, group.clip ? common_part(clip, inner(group.clip->bounds())) : clip);
    };
    for (const Item& item : frame.items) {
      item.visit(
          add_shape, add_text, add_image, add_group, [](const Link&) {}, [](const Destination&) {},
          [](const Shadow&) {});
    }
    if (has_origin) open_.pop_back();
  }

  static bool is_same(const Location& a, const Location& b) {
    return a.source == b.source && a.offset == b.offset;
  }

  /// The lines and icons of one text make one region, though a flow gives each line a frame of its own.
  void note(Region region) {
    if (open_.empty() || region.rect.size.width <= Length() || region.rect.size.height <= Length()) return;
    const Origin& own = *open_.back();
    if (own.role == Origin::Role::text && region.image != nullptr) region = {"text", region.rect, open_};
    if (std::string_view(region.kind) == "text" && !regions_.empty() &&
        std::string_view(regions_.back().kind) == "text") {
      Region& last = regions_.back();
      const Origin& other = *last.origins.back();
      const bool is_next_line = !own.messages.empty() && own.messages == other.messages &&
                                is_same(own.element, other.element) &&
                                last.rect.grown(region.rect.size.height / 2).overlaps(region.rect);
      if (&own == &other || is_next_line) {
        last.rect = round_both(last.rect, region.rect);
        last.text += (last.text.ends_with(' ') || region.text.starts_with(' ') ? "" : " ") + region.text;
        return;
      }
    }
    regions_.push_back(std::move(region));
  }

  Value place(const Location& where) {
    if (!where.source) return {};
    const auto [known, is_new] =
        place_numbers_.emplace(std::pair(where.source.get(), where.offset), static_cast<int>(places_.size()));
    if (is_new) places_.push_back(place_json(where));
    return known->second;
  }

  Value message(const Message& printed) {
    const auto [known, is_new] = message_numbers_.emplace(&printed, static_cast<int>(messages_.size()));
    if (!is_new) return known->second;
    const Message& source = printed.original ? *printed.original : printed;
    const auto& stale = view_.part().language().stale();
    const Location translation = stale.contains(source.id) ? stale.at(source.id) : printed.where;
    messages_.emplace_back(
        Record{{"id", source.id},
               {"status", translation_status(printed, view_)},
               {"source", place(source.where)},
               {"translation", is_same(translation, source.where) ? Value() : place(translation)}});
    return known->second;
  }

  /// Its box is in shares of the side.
  Value json_of(const Region& region) {
    constexpr std::size_t kMostElements = 4;
    const auto share = [](double number) { return std::round(number * 1e4) / 1e4; };
    const Rect& rect = region.rect;
    const Origin& own = *region.origins.back();
    List elements;
    const Origin* inner = nullptr;
    for (auto origin = region.origins.rbegin();
         origin != region.origins.rend() && elements.size() < kMostElements; ++origin) {
      if (inner == nullptr || !is_same(inner->element, (*origin)->element))
        elements.push_back(place((*origin)->element));
      inner = *origin;
    }
    List messages;
    for (const Message* each : own.messages) messages.push_back(message(*each));
    Location named_at = own.messages.empty() ? own.words : Location();
    if (region.image != nullptr) named_at = region.image->where;
    const Picture* picture = region.image != nullptr ? region.image->picture.get() : nullptr;
    std::string file;
    if (picture != nullptr)
      file = picture->kind == Picture::Kind::svg && picture->where.source ? picture->where.source->name
                                                                          : picture->name;
    return Record{{"kind", region.kind},
                  {"box", List{share(rect.left() / size_.width), share(rect.top() / size_.height),
                               share(rect.size.width / size_.width), share(rect.size.height / size_.height)}},
                  {"text", trimmed(region.text)},
                  {"file", file},
                  {"shape", region.shape},
                  {"value", place(named_at)},
                  {"messages", messages},
                  {"elements", elements}};
  }

  const PartView& view_;
  Size size_;
  std::vector<const Origin*> open_;
  std::vector<Region> regions_;
  List places_;
  std::map<std::pair<const Source*, std::size_t>, int> place_numbers_;
  List messages_;
  std::map<const Message*, int> message_numbers_;
};

}  // namespace

Record regions_json(const Frame& side, const PartView& view) { return RegionFinder(side, view).json(); }

std::string translation_status(const Message& message, const PartView& view) {
  const Language& language = view.part().language();
  if (!language.is_translation() || language.pseudo() != Pseudo::none) return {};
  if (language.stale().contains(message.id)) return "stale";
  return !message.original && view.revision().kit().catalogue.needs_translation(message) ? "missing" : "";
}

std::string translation_status(const std::vector<PartView::Side>& sides, const PartView& view) {
  std::string worst;
  if (!view.part().language().is_translation()) return worst;
  for_each_origin(sides, [&](const Origin& origin) {
    for (const Message* message : origin.messages)
      worst = std::max(worst, translation_status(*message, view));
  });
  return worst;
}

bool is_made_from(const std::vector<PartView::Side>& sides, const Location& where) {
  const auto holds = [&](const Location& place) {
    return place.source == where.source && place.offset <= where.offset &&
           where.offset <= place.offset + place.length;
  };
  bool is_found = false;
  if (!where.source) return is_found;
  for_each_origin(sides, [&](const Origin& origin) {
    is_found = is_found || holds(origin.element) || holds(origin.words) ||
               std::ranges::any_of(origin.messages, holds, &Message::where);
  });
  return is_found;
}

}  // namespace hustings
