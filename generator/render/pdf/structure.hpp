// A tagged PDF's tree of headings, lists, tables and the rest.

#pragma once

#include <list>
#include <map>
#include <optional>
#include <vector>

#include "generator/render/pdf/file.hpp"
#include "generator/render/pdf/marks.hpp"

namespace hustings {

/// Grows as content goes by: a tag takes its place when the first of its content comes.
class StructureTree {
 public:
  using Object = PdfObjects::Object;

  explicit StructureTree(PdfObjects& file);

  void add_page(Object page, const std::vector<Mark>& marks);
  /// After all the pages. A link with no tag comes at the document's end.
  void add_link(Object annotation, Object page, const TagPtr& tag);
  void finish();

 private:
  struct Element {
    Object object;
    Object kids;
    std::optional<Object> page{};  ///< Of its first content.
    Rect bounds{};                 ///< Of its content on that page.
    int columns = 0;               ///< That a row has cells for so far.
    /// The list or table of contents that is its last kid, and the kind of what that holds.
    Element* group = nullptr;
    Tag::Kind grouped = Tag::Kind::item;
  };

  Element& element_for(const Mark& mark);
  Element& element_of(const TagPtr& tag);
  Element& add_element(Element& parent, const std::string& type, const std::string& attributes = {});
  Element& group_for(Element& parent, Tag::Kind kind);
  void add_empty_cells(Element& row, int up_to);
  int heading_level(int asked);
  void enter_parent(Object owner, const char* key, Object parent);

  PdfObjects& file_;
  Object root_;
  Object parents_;
  int next_key_ = 0;
  std::list<Element> elements_;  // The first is the document.
  std::map<const Tag*, Element*> by_tag_;
  std::vector<TagPtr> tags_;  // In the order in which they came.
  std::vector<int> open_levels_;
};

}  // namespace hustings
