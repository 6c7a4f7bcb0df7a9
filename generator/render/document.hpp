#pragma once

#include <memory>
#include <string>

#include "generator/render/navigation.hpp"

namespace hustings {

struct DocumentInfo {
  enum class Duplex : std::uint8_t { none, long_edge, short_edge };

  std::string title;
  std::string language;
  Duplex duplex = Duplex::none;
};

/// A PDF that is drawn page by page, so that no page need be kept. The same pages give the same bytes.
class Document {
 public:
  Document();
  ~Document();
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  void add_page(const Frame& page);
  /// Ends the drawing.
  std::string finish(const DocumentInfo& info, const Navigation& navigation);

 private:
  struct Canvas;

  std::unique_ptr<Canvas> canvas_;
};

}  // namespace hustings
