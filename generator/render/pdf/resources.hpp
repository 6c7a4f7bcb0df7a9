// What the pages of a run share.

#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

#include "generator/render/pdf/font.hpp"
#include "generator/render/pdf/picture.hpp"

namespace hustings {

/// The fonts and pictures of a run's PDFs, each prepared once by whichever thread first needs it.
class PdfResources {
 public:
  const PdfFont& font(const Face& face) { return prepared(fonts_, face, face); }

  const PdfPicture& picture(const Image& image) {
    const Picture& own = *image.picture;
    return prepared(
        pictures_,
        {&own, own.tintable ? image.tint : Colour(), own.kind == Picture::Kind::svg ? image.strength : 1},
        image);
  }

 private:
  template <class T>
  struct Slot {
    std::mutex lock;
    std::unique_ptr<const T> made;
  };

  template <class Key, class T, class Source>
  const T& prepared(std::map<Key, Slot<T>>& slots, const Key& key, const Source& source) {
    std::unique_lock finding(lock_);
    Slot<T>& slot = slots[key];
    finding.unlock();
    const std::scoped_lock making(slot.lock);
    if (!slot.made) slot.made = std::make_unique<const T>(source);
    return *slot.made;
  }

  std::mutex lock_;
  std::map<Face, Slot<PdfFont>> fonts_;
  std::map<std::tuple<const Picture*, Colour, double>, Slot<PdfPicture>> pictures_;
};

}  // namespace hustings
