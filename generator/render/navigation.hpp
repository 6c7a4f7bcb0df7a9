#pragma once

#include <string>
#include <vector>

#include "generator/render/document.hpp"

namespace hustings {

/// A document's links and bookmarks, by page from 0.
struct Navigation {
  struct Place {
    std::size_t page = 0;
    Length y;
  };
  struct Jump {
    std::size_t page = 0;
    Rect rect;
    Place to;
  };
  struct Bookmark {
    std::string title;
    int level = 1;
    Place to;
  };

  std::vector<Jump> links;
  std::vector<Bookmark> bookmarks;
};

/// A link that leads nowhere is an error.
Navigation find_navigation(const Document& document, Diagnostics& diagnostics);

}  // namespace hustings
