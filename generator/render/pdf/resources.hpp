// What the pages of a run share.

#pragma once

#include <map>
#include <mutex>

#include "generator/render/pdf/font.hpp"
#include "generator/render/pdf/picture.hpp"

namespace hustings {

/// The fonts and pictures of a run's PDFs, each prepared once by whichever thread first needs it.
class PdfResources {
 public:
  /// With no limit, every bitmap keeps its pixels.
  explicit PdfResources(std::optional<int> max_ppi = kUsualMaxPpi) : max_ppi_(max_ppi) {}

  const PdfFont& font(const Face& face);
  /// `transform` leads to the page.
  const PdfPicture& picture(const Image& image, const Transform& transform);
  /// One that has no file, such as a shadow.
  const PdfPicture& picture(const Pixels& pixels);

 private:
  template <class T>
  struct Slot {
    std::mutex lock;
    std::unique_ptr<const T> made;
  };

  /// The ways in which two uses of a picture can differ.
  struct PictureUse {
    const Picture* picture = nullptr;
    PixelSize size{};
    Colour tint{};
    bool is_recoloured = false;
    double strength = 1;
    auto operator<=>(const PictureUse&) const = default;
  };

  template <class Key, class T, class Make>
  const T& prepared(std::map<Key, Slot<T>>& slots, const Key& key, Make make);

  std::optional<int> max_ppi_;
  Spool spool_;
  std::mutex lock_;
  std::map<Face, Slot<PdfFont>> fonts_;
  std::map<PictureUse, Slot<PdfPicture>> pictures_;
  std::map<std::pair<PixelSize, std::size_t>, Slot<PdfPicture>> made_pictures_;  // By their hash.
};

}  // namespace hustings
