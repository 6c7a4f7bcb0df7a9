// Fonts for several threads at once.

#pragma once

#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "generator/kit/kit_fonts.hpp"

namespace hustings {

class FontLibrary;
class Fonts;

/// A font library, and Pango's state for it, which only one thread can use at a time. Threads may share the
/// pool.
class FontPool {
 public:
  /// Has some fonts to itself for as long as it lasts.
  class Lease {
   public:
    explicit Lease(FontPool& pool);
    ~Lease();
    Lease(const Lease&) = delete;
    Lease& operator=(const Lease&) = delete;
    Fonts& fonts() const { return *fonts_; }

   private:
    FontPool& pool_;
    std::unique_ptr<Fonts> fonts_;
  };

  /// Throws if one of the files is not a font.
  explicit FontPool(const FontFiles& own_files);
  ~FontPool();
  FontPool(const FontPool&) = delete;
  FontPool& operator=(const FontPool&) = delete;

  const FontLibrary& library() const { return *library_; }

 private:
  struct Idle {
    std::unique_ptr<Fonts> fonts;
    std::thread::id last_user;
  };

  std::unique_ptr<const FontLibrary> library_;
  std::mutex lock_;
  std::vector<Idle> idle_;
};

}  // namespace hustings
