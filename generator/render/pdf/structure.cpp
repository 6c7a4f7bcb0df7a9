#include "generator/render/pdf/structure.hpp"

#include <fmt/format.h>

namespace hustings {
namespace {

using Kind = Tag::Kind;

bool is_cell(Kind kind) {
  return kind == Kind::cell || kind == Kind::column_header || kind == Kind::row_header;
}

std::string attributes_of(const Tag& tag) {
  if (!is_cell(tag.kind)) return {};
  std::string own;
  if (tag.kind == Kind::column_header) own = " /Scope /Column";
  if (tag.kind == Kind::row_header) own = " /Scope /Row";
  if (tag.columns > 1) own += fmt::format(" /ColSpan {}", tag.columns);
  return own.empty() ? own : "/O /Table" + own;
}

}  // namespace

StructureTree::StructureTree(PdfObjects& file)
    : file_(file), root_(file.add("<< /Type /StructTreeRoot >>")), parents_(file.array({})) {
  Element top{root_, file_.array({})};
  file_.set(root_, "/K", top.kids);
  add_element(top, "Document");
}

void StructureTree::add_page(Object page, const std::vector<Mark>& marks) {
  std::vector<Object> owners(marks.size());
  for (const Mark& mark : marks) {
    Element& element = element_for(mark);
    owners.at(static_cast<std::size_t>(mark.id)) = element.object;
    element.group = nullptr;
    if (!element.page) {
      element.page = page;
      element.bounds = mark.bounds;
      file_.set(element.object, "/Pg", page);
    }
    if (element.page == page) {
      element.bounds = element.bounds.joined(mark.bounds);
      file_.append(element.kids, file_.parse(std::to_string(mark.id)));
    } else {
      const Object content = file_.parse(fmt::format("<< /Type /MCR /MCID {} >>", mark.id));
      file_.set(content, "/Pg", page);
      file_.append(element.kids, content);
    }
  }
  const Object by_id = file_.add("[]");
  for (const Object owner : owners) file_.append(by_id, owner);
  enter_parent(page, "/StructParents", by_id);
  file_.set(page, "/Tabs", file_.parse("/S"));
}

void StructureTree::add_link(Object annotation, Object page, const TagPtr& tag) {
  const Element& link = element_of(tag ? tag : make_tag({Kind::link, make_tag({Kind::paragraph})}));
  const Object reference = file_.parse("<< /Type /OBJR >>");
  file_.set(reference, "/Obj", annotation);
  file_.set(reference, "/Pg", page);
  file_.append(link.kids, reference);
  enter_parent(annotation, "/StructParent", link.object);
}

void StructureTree::finish() {
  for (const TagPtr& tag : tags_) {
    Element& element = *by_tag_.at(tag.get());
    if (tag->kind == Kind::row) add_empty_cells(element, tag->columns);
    if (tag->kind != Kind::figure) continue;
    const Rect& box = element.bounds;
    const bool is_block =
        !tag->parent || tag->parent->kind == Kind::quote || tag->parent->kind == Kind::item_body;
    file_.set(element.object, "/A",
              file_.parse(fmt::format("<< /O /Layout /Placement /{} /BBox [{:.2f} {:.2f} {:.2f} {:.2f}] >>",
                                      is_block ? "Block" : "Inline", box.left().points(), box.top().points(),
                                      box.right().points(), box.bottom().points())));
  }
  const Object tree = file_.add("<< >>");
  file_.set(tree, "/Nums", parents_);
  file_.set(root_, "/ParentTree", tree);
  file_.set(root_, "/ParentTreeNextKey", file_.parse(std::to_string(next_key_)));
  file_.set(file_.root(), "/StructTreeRoot", root_);
  file_.set(file_.root(), "/MarkInfo", file_.parse("<< /Marked true >>"));
}

StructureTree::Element& StructureTree::element_for(const Mark& mark) {
  Element& element = element_of(mark.tag);
  if (mark.words.empty() || mark.tag->kind == Kind::figure) return element;
  Element& span = add_element(element, "Span");
  file_.set(span.object, "/ActualText", file_.text(mark.words));
  return span;
}

StructureTree::Element& StructureTree::element_of(const TagPtr& tag) {
  if (!tag) return elements_.front();
  if (const auto known = by_tag_.find(tag.get()); known != by_tag_.end()) return *known->second;

  Element& parent = group_for(element_of(tag->parent), tag->kind);
  if (is_cell(tag->kind)) {
    add_empty_cells(parent, tag->column);
    parent.columns += tag->columns;
  }
  std::string type = pdf_name_of(tag->kind);
  if (tag->kind == Kind::heading) type += std::to_string(heading_level(tag->level));
  Element& element = add_element(parent, type, attributes_of(*tag));
  if (tag->kind == Kind::figure) file_.set(element.object, "/Alt", file_.text(tag->alt));
  by_tag_.emplace(tag.get(), &element);
  tags_.push_back(tag);
  return element;
}

StructureTree::Element& StructureTree::add_element(Element& parent, const std::string& type,
                                                   const std::string& attributes) {
  const Object object =
      file_.add(attributes.empty() ? fmt::format("<< /S /{} >>", type)
                                   : fmt::format("<< /S /{} /A << {} >> >>", type, attributes));
  const Object kids = file_.array({});
  file_.set(object, "/P", parent.object);
  file_.set(object, "/K", kids);
  file_.append(parent.kids, object);
  parent.group = nullptr;
  return elements_.emplace_back(Element{object, kids});
}

/// Items that follow one another make a list, and entries a table of contents.
StructureTree::Element& StructureTree::group_for(Element& parent, Tag::Kind kind) {
  if (kind != Kind::item && kind != Kind::numbered_item && kind != Kind::contents_entry) return parent;
  if (parent.group != nullptr && parent.grouped == kind) return *parent.group;
  const std::string numbering = kind == Kind::item ? "Disc" : "Decimal";
  Element& group = kind == Kind::contents_entry
                       ? add_element(parent, "TOC")
                       : add_element(parent, "L", "/O /List /ListNumbering /" + numbering);
  parent.group = &group;
  parent.grouped = kind;
  return group;
}

/// A cell with nothing in it has no content to bring it in, and yet it holds a column's place.
void StructureTree::add_empty_cells(Element& row, int up_to) {
  for (; row.columns < up_to; ++row.columns) add_element(row, "TD");
}

/// PDF/UA lets no level be skipped, so a heading is one level below the nearest greater one before it.
int StructureTree::heading_level(int asked) {
  while (!open_levels_.empty() && open_levels_.back() >= asked) open_levels_.pop_back();
  open_levels_.push_back(asked);
  return static_cast<int>(open_levels_.size());
}

void StructureTree::enter_parent(Object owner, const char* key, Object parent) {
  const std::string number = std::to_string(next_key_++);
  file_.set(owner, key, file_.parse(number));
  file_.append(parents_, file_.parse(number));
  file_.append(parents_, parent);
}

}  // namespace hustings
