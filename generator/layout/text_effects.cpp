#include "generator/layout/text_effects.hpp"

#include <algorithm>
#include <span>

#include "generator/scene/walk.hpp"

namespace hustings {
namespace {

constexpr double kUsualOutlineEms = 0.06;

/// One run for each cluster, from left to right.
std::vector<TextRun> clusters_of(const TextRun& run) {
  std::vector<TextRun> pieces;
  auto glyph = run.glyphs.begin();
  std::string_view rest = run.text;
  for (std::size_t i = 0; i < run.clusters.size(); ++i) {
    const TextRun::Cluster cluster = run.clusters[run.right_to_left ? run.clusters.size() - 1 - i : i];
    const auto bytes = static_cast<std::size_t>(cluster.bytes);
    TextRun piece{std::string(rest.substr(run.right_to_left ? rest.size() - bytes : 0, bytes)),
                  run.face,
                  run.size,
                  run.colour,
                  run.bounds,
                  run.right_to_left,
                  {glyph, glyph + cluster.glyphs},
                  {cluster},
                  run.tag};
    rest = rest.substr(run.right_to_left ? 0 : bytes, rest.size() - bytes);
    glyph += cluster.glyphs;
    piece.bounds.origin.x = (run.right_to_left ? piece.glyphs.back() : piece.glyphs.front()).at.x;
    piece.bounds.size.width = run.bounds.right() - piece.bounds.left();
    if (!pieces.empty()) pieces.back().bounds.size.width = piece.bounds.left() - pieces.back().bounds.left();
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

/// An underline, which is a level rectangle.
Shape bent_rule(const Shape& rule, const Rect& box, const Route& route) {
  const int steps = std::clamp(static_cast<int>(box.size.width / 0.5_mm), 1, 1000);
  std::vector<Point> corners;
  for (int i = 0; i <= steps; ++i)
    corners.push_back(route.beside(box.left() + box.size.width * i / steps, box.top()));
  for (int i = steps; i >= 0; --i)
    corners.push_back(route.beside(box.left() + box.size.width * i / steps, box.bottom()));
  return {Path::polygon(corners), rule.fill};
}

}  // namespace

Frame with_text_outline(Frame text, const TextStyle& style, Fonts& fonts) {
  if (!style.outline) return text;
  Path letters;
  Length size;
  for_each_text_run(text, [&](const TextRun& run, const Transform& transform) {
    size = run.size;
    const Transform enlarge = Transform::scale(run.size.points(), run.size.points());
    for (const TextRun::Glyph& glyph : run.glyphs)
      letters.append(
          fonts.glyph_outline(run.face, glyph.id).mapped(transform * Transform::move(glyph.at) * enlarge));
  });
  if (letters.verbs.empty()) return text;
  const Colour colour = style.outline->opaque();
  const Length width = style.outline_width.value_or(size * kUsualOutlineEms);
  // Letters that can be seen through show only the stroke.
  const std::optional<Colour> fill =
      style.colour == style.colour.opaque() ? std::optional(colour) : std::nullopt;
  const Frame outline{.size = text.size,
                      .items = {Shape{std::move(letters), fill, colour, width * 2}},
                      .origin = {Origin::Role::text_outline}};
  text.items.insert(text.items.begin(), Group{.transform = {},
                                              .frame = std::make_shared<const Frame>(outline),
                                              .opacity = style.outline->opacity()});
  return text;
}

Frame bent(const Frame& line, Point offset, const Route& route) {
  Frame curved{line.size};
  walk(
      line,
      [&](const Item& item, const Transform& transform) {
        const auto put = [&](Item piece, const Rect& bounds) {
          const Rect box = transform(bounds);
          const Length middle = box.left() + box.size.width / 2;
          const Transform onto = Transform::move(route.at(middle)) *
                                 Transform::rotate(route.angle_at(middle)) * Transform::move({-middle, {}});
          curved.place({{}, {std::move(piece)}}, onto * transform);
        };
        const auto put_text = [&](const TextRun& run) {
          for (const TextRun& cluster : clusters_of(run)) put(cluster, cluster.bounds);
        };
        const auto put_rule = [&](const Shape& rule) {
          curved.items.emplace_back(bent_rule(rule, transform(rule.path.bounds()), route));
        };
        item.visit(
            put_text, put_rule, [&](const Image& image) { put(image, image.rect); },
            [&](const Link& link) { put(link, link.rect); }, [](const Group&) {}, [](const Shadow&) {},
            [](const Destination&) {});
      },
      Transform::move(offset));
  return curved;
}

}  // namespace hustings
