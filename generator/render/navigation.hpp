// Gathering a document's links and bookmarks.

#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/scene/frame.hpp"

namespace hustings {

/// A document's links and bookmarks, by page from 0.
struct Navigation {
  struct Place {
    std::size_t page = 0;
    Length y;
    std::string title{};  ///< Its bookmark, or else its name.
  };
  struct Jump {
    std::size_t page = 0;
    Rect rect;
    Place to;
    TagPtr tag{};
  };
  struct Bookmark {
    std::string title;
    int level = 1;
    Place to;
  };

  std::vector<Jump> links;
  std::vector<Bookmark> bookmarks;
};

/// Whether a page has a link, or a place to go to.
bool has_navigation(const Frame& page);

/// Finds them as the pages go by. A section is one part: its links lead to its own targets first, and then to
/// sections by id. With several sections, each has a bookmark that holds its own.
class Navigator {
 public:
  void begin_section(const std::string& id, const std::string& title);
  void add_page(const Frame& page);
  /// A link that leads nowhere is an error.
  Navigation finish(Diagnostics& diagnostics) const;

 private:
  using Targets = std::map<std::string, Navigation::Place>;

  struct Section {
    Navigation::Bookmark own;
    Targets targets{};
    std::vector<std::pair<std::size_t, Link>> links{};
    std::vector<Navigation::Bookmark> bookmarks{};
  };

  std::vector<Section> sections_;
  Targets starts_;
  std::size_t pages_ = 0;
};

}  // namespace hustings
