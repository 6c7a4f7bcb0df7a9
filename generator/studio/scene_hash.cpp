#include "generator/studio/scene_hash.hpp"

#include <fmt/format.h>

#include <bit>

namespace hustings {
namespace {

class SceneHash {
 public:
  explicit SceneHash(const FileSystem& files) : files_(files) {}

  std::string text() const { return fmt::format("{:016x}", std::hash<std::string>()(bytes_)); }

  template <class... Parts>
  void add_all(const Parts&... parts) {
    (add(parts), ...);
  }

 private:
  template <class T>
    requires std::is_arithmetic_v<T> || std::is_enum_v<T>
  void add(T number) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(T)>>(number);
    bytes_.append(bytes.data(), bytes.size());
  }
  template <class T>
  void add(const std::vector<T>& items) {
    add(items.size());
    for (const T& item : items) add(item);
  }
  template <class T>
  void add(const std::optional<T>& item) {
    add(item.has_value());
    if (item) add(*item);
  }
  template <class First, class Second>
  void add(const std::pair<First, Second>& pair) {
    add_all(pair.first, pair.second);
  }

  void add(const std::string& text) { add(std::hash<std::string>()(text)); }
  void add(std::filesystem::file_time_type time) { add(time.time_since_epoch().count()); }
  void add(Length length) { add(length.points()); }
  void add(Point point) { add_all(point.x, point.y); }
  void add(Size size) { add_all(size.width, size.height); }
  void add(Colour colour) { add_all(colour.red, colour.green, colour.blue, colour.alpha); }
  void add(const Path& path) { add_all(path.verbs, path.points); }
  void add(const Gradient::Stop& stop) { add_all(stop.at, stop.colour); }
  void add(const TextRun::Glyph& glyph) { add_all(glyph.id, glyph.at); }

  void add(const Shape& shape) {
    add_all('s', shape.path, shape.fill, shape.stroke, shape.stroke_width, shape.dash);
    if (const auto& fade = shape.gradient)
      add_all(fade->stops, fade->is_radial, fade->angle, fade->centre_across, fade->centre_down);
  }

  void add(const Image& image) {
    const Picture& picture = *image.picture;
    add_all('i', image.rect.origin, image.rect.size, image.tint, image.strength, image.is_recoloured,
            picture.name, picture.bytes);
    if (picture.load) add(files_.changed_at(picture.name));
  }

  void add(const Group& group) {
    const Transform& map = group.transform;
    add_all('g', map.xx, map.yx, map.xy, map.yy, map.shift, group.clip, group.opacity, *group.frame);
  }

  void add(const Frame& frame) {
    add(frame.size);
    for (const Item& item : frame.items) {
      item.visit([&](const Shape& shape) { add(shape); },
                 [&](const TextRun& run) {
                   add_all('t', run.face.file, run.face.index, run.size, run.colour, run.glyphs);
                 },
                 [&](const Image& image) { add(image); }, [&](const Group& group) { add(group); },
                 [&](const Shadow& shadow) {
                   add_all('d', shadow.colour, shadow.offset, shadow.blur, *shadow.caster);
                 },
                 [](const Link&) {}, [](const Destination&) {});
    }
    add('e');
  }

  const FileSystem& files_;
  std::string bytes_;
};

}  // namespace

std::string hash_of(const PartView::Side& side, const Revision& revision) {
  SceneHash hash(revision.files());
  hash.add_all(*side.frame, side.outline, revision.kit().fonts.files);
  return hash.text();
}

}  // namespace hustings
