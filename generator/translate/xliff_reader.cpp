#include <fmt/format.h>
#include <pugixml.hpp>

#include <algorithm>

#include "generator/translate/locales.hpp"
#include "generator/translate/xliff.hpp"

namespace hustings {
namespace {

constexpr int kMaxDepth = 64;

std::string_view name_of(pugi::xml_node element) {
  const std::string_view name = element.name();
  return name.substr(name.find(':') + 1);  // npos + 1 is 0.
}

pugi::xml_node child_named(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return name_of(child) == name; });
}

class XliffReader {
 public:
  explicit XliffReader(const SourcePtr& source) : source_(source) {}

  PoFile read() {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(source_->text.data(), source_->text.size(),
                             pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
    if (!parsed)
      fail(place_at(parsed.offset, 1),
           fmt::format("this is not sound XML: {}", lower_case(parsed.description())));
    const pugi::xml_node root = document.document_element();
    if (name_of(root) != "xliff") fail(place_of(root), "this is not XLIFF", "start from 'translate export'");
    if (std::string_view(root.attribute("version").value()).starts_with('2'))
      fail(place_of(root), "this is XLIFF 2, which is another format",
           "save it as XLIFF 1.2, as it was exported");
    read_children(root, 0);
    return std::move(file_);
  }

 private:
  Location place_at(std::ptrdiff_t offset, std::size_t length) const {
    const std::size_t start =
        std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)), source_->text.size());
    return {source_, start, std::min(length, source_->text.size() - start)};
  }

  Location place_of(pugi::xml_node element) const {
    return place_at(element.offset_debug(), std::string_view(element.name()).size());
  }

  void require_depth(pugi::xml_node element, int depth) const {
    if (depth > kMaxDepth)
      fail(place_of(element), fmt::format("elements nest past the limit of {}", kMaxDepth));
  }

  void read_children(pugi::xml_node parent, int depth) {
    require_depth(parent, depth);
    for (const pugi::xml_node child : parent.children()) {
      if (name_of(child) == "file") read_header(child);
      if (name_of(child) != "trans-unit") {
        read_children(child, depth + 1);
      } else if (std::string_view(child.attribute("restype").value()) != "x-gettext-domain-header") {
        file_.entries.push_back(entry_of(child));
      }
    }
  }

  void read_header(pugi::xml_node file) {
    const std::string language = file.attribute("target-language").value();
    if (!file_.field("Language").empty() && file_.field("Language") != language)
      fail(place_of(file), "this XLIFF has files in two languages", "import one language at a time");
    file_.header_where = place_of(file);
    file_.set_field("Language", language);
    file_.set_field(kKitField, file.attribute("original").value());
  }

  PoEntry entry_of(pugi::xml_node unit) const {
    const pugi::xml_node source = child_named(unit, "source");
    const pugi::xml_node target = child_named(unit, "target");
    if (!source) fail(place_of(unit), "this unit has no source");
    PoEntry entry{unit.attribute("resname").as_string(unit.attribute("id").value()),
                  text_of(source, source, 0), text_of(target, source, 0)};
    if (entry.context.find('.') == std::string::npos) entry.context.clear();
    entry.where = place_of(target.empty() ? unit : target);
    entry.where.length += entry.text.size();
    const std::string_view state = target.attribute("state").value();
    entry.fuzzy = state == "new" || state.starts_with("needs-");
    for (const pugi::xml_node child : unit.children()) {
      const bool is_previous =
          std::string_view(child.attribute("alttranstype").value()) == "previous-version";
      if (is_previous && entry.fuzzy) entry.previous = text_of(child_named(child, "source"), source, 0);
      if (name_of(child) == "note" && std::string_view(child.attribute("from").value()) != "developer")
        entry.comments.push_back(text_of(child, source, 0));
    }
    Names texts = entry.comments;
    texts.insert(texts.end(), {entry.context, entry.source, entry.text, entry.previous});
    if (!std::ranges::all_of(texts, is_utf8))
      fail(entry.where, "the references of this unit are not characters");
    return entry;
  }

  /// Some tools empty a code, which then stands for the one with its id in the source.
  std::string text_of(pugi::xml_node element, pugi::xml_node source, int depth) const {
    require_depth(element, depth);
    std::string text;
    for (const pugi::xml_node child : element.children()) {
      const bool is_code = name_of(child) == "ph" || name_of(child) == "x";
      if (child.type() != pugi::node_element) {
        text += child.value();
      } else if (is_code && !child.first_child()) {
        text += text_of(code_like(child, source), source, depth + 1);
      } else {
        text += text_of(child, source, depth + 1);
      }
    }
    return text;
  }

  pugi::xml_node code_like(pugi::xml_node code, pugi::xml_node source) const {
    const pugi::xml_node like = source.find_child_by_attribute("id", code.attribute("id").value());
    if (!like.first_child())
      fail(place_of(code), "this inline code is empty, and its source does not say what it stands for",
           "copy a code from the source, or type the placeholder");
    return like;
  }

  const SourcePtr& source_;
  PoFile file_;
};

}  // namespace

PoFile parse_xliff(const SourcePtr& source) { return XliffReader(source).read(); }

}  // namespace hustings
