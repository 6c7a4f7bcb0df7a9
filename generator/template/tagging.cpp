#include "generator/template/tagging.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <span>

#include "generator/l10n/catalogue.hpp"

namespace hustings {
namespace {

using Kind = Tag::Kind;

bool has_text(const Box& box) {
  return box.kind == ElementKind::text || std::ranges::any_of(box.items, has_text);
}

/// A PDF draws a faded box as one object, so it is read as one.
bool is_faded(const Box& box) { return box.paint.opacity < 1; }

/// A row of a table that is read as one thing is its own only cell.
std::span<Box> cells_of(Box& row) {
  const bool is_one = row.items.empty() || row.reading.role || row.reading.alt || is_faded(row);
  return is_one ? std::span(&row, 1) : std::span(row.items);
}

/// As in ":die: die", where the icon would only say the word twice.
bool is_named_by(std::span<const Span> following, const std::string& alt) {
  std::string words;
  for (const Span& span : following) words += span.text;
  const std::string start(trimmed(folded(words)));
  const std::string name = folded(alt);
  return start == name ||
         (start.starts_with(name) && !has_letters(first_character(start.substr(name.size()))));
}

void give_to_all(Box& box, const TagPtr& tag) {
  box.tag = tag;
  for (Box& item : box.items) give_to_all(item, tag);
}

class Tagger {
 public:
  /// Where a box stands.
  struct Around {
    TagPtr tag{};
    bool is_in_line = false;  ///< Whether texts join that tag, and are not paragraphs of their own.
    TagPtr item{};            ///< The item of a list that a label here belongs to.
  };

  Tagger(const Scope& scope, const TemplateResources& resources) : scope_(scope), resources_(resources) {}

  void tag(Box& box, Around around) {
    if (box.reading.role == Kind::decoration) {
      give_to_all(box, make_tag({Kind::decoration}));
      return;
    }
    around = within_role(box, around);
    const bool is_linked = !box.linking.link.empty();
    const std::string alt = description_of(box);
    const bool is_words = alt.empty() && (box.kind == ElementKind::text || (is_faded(box) && has_text(box)));
    if (!around.is_in_line && (is_linked || is_words))
      around = {make_tag({Kind::paragraph, around.tag}), true, around.item};
    if (is_linked) around = {make_tag({Kind::link, around.tag}), true};

    box.tag = around.tag;
    if (!alt.empty()) {
      give_to_all(box, make_tag({Kind::figure, around.tag, alt}));
    } else if (is_faded(box)) {
      give_to_all(box, is_words ? around.tag : make_tag({Kind::decoration}));
    } else if (box.kind == ElementKind::table || box.reading.role == Kind::table) {
      tag_table(box, around.tag);
    } else if (box.kind == ElementKind::text) {
      tag_spans(box);
    } else {
      for (Box& item : box.items) tag(item, around);
    }
  }

 private:
  static Around within_role(const Box& box, const Around& around) {
    if (!box.reading.role) return around;
    const Kind role = *box.reading.role;
    switch (role) {
      case Kind::paragraph:
      case Kind::heading: return {make_tag({role, around.tag, {}, box.reading.level}), true};
      case Kind::quote:
      case Kind::contents_entry: return {make_tag({role, around.tag})};
      case Kind::item:
      case Kind::numbered_item: {
        const TagPtr item = make_tag({role, around.tag});
        return {make_tag({Kind::item_body, item}), false, item};
      }
      case Kind::label: return around.item ? Around{make_tag({role, around.item}), true} : around;
      default: return around;
    }
  }

  void tag_table(Box& box, const TagPtr& parent) {
    const TagPtr table = make_tag({Kind::table, parent});
    const int header = box.kind == ElementKind::table ? box.layout().header : 0;
    int widest = 0;
    for (Box& row : box.items) {
      int columns = 0;
      for (const Box& cell : cells_of(row)) columns += cell.place.span;
      widest = std::max(widest, columns);
    }
    for (Box& row : box.items) {
      const TagPtr row_tag = make_tag({.kind = Kind::row, .parent = table, .columns = widest});
      const Kind usual = &row - box.items.data() < header ? Kind::column_header : Kind::cell;
      int column = 0;
      for (Box& cell : cells_of(row)) {
        const Kind asked = cell.reading.role.value_or(usual);
        const Kind kind = asked == Kind::column_header || asked == Kind::row_header ? asked : usual;
        const Tag own{.kind = kind, .parent = row_tag, .column = column, .columns = cell.place.span};
        tag(cell, {make_tag(own), cell.kind == ElementKind::text});
        column += cell.place.span;
      }
    }
  }

  void tag_spans(Box& box) {
    const Span* before = nullptr;
    RichText& spans = box.text().spans;
    for (Span& span : spans) {
      const bool goes_on = before != nullptr && before->link == span.link;
      if (!span.link.empty()) span.tag = goes_on ? link_around(before->tag) : make_tag({Kind::link, box.tag});
      if (!span.icon.empty()) {
        const std::string alt = alt_text(span.icon, box.text().where).value_or(span.icon);
        const bool is_silent = alt.empty() || is_named_by({&span + 1, spans.data() + spans.size()}, alt);
        span.tag =
            make_tag({is_silent ? Kind::decoration : Kind::figure, span.tag ? span.tag : box.tag, alt});
      }
      before = &span;
    }
  }

  std::string description_of(const Box& box) {
    if (box.reading.alt) return *box.reading.alt;
    if (box.kind != ElementKind::image) return {};
    const std::string name = std::filesystem::path(box.image().name).stem().string();
    return alt_text(name, box.image().named_at).value_or("");
  }

  /// The kit's words for the picture or icon of this name.
  std::optional<std::string> alt_text(const std::string& name, const Location& where) {
    const Value* words = &scope_.get("text", where);
    for (const std::string& key : {std::string(kAltTextGroup), name}) {
      const Record* group = words == nullptr ? nullptr : words->as<Record>();
      words = group == nullptr ? nullptr : find_field(*group, key);
    }
    if (words != nullptr && words->as<Phrase>() != nullptr)
      return Argument(*words, where, scope_, no_colours_, resources_).description();
    resources_.diagnostics.add(
        {.message = fmt::format("nothing describes '{}' to a screen reader", name),
         .hint = fmt::format("give it words under '{}:' in a file of text/", kAltTextGroup),
         .severity = Diagnostic::Severity::note,
         .kind = "no description",
         .item = name});
    return {};
  }

  const Scope& scope_;
  const TemplateResources& resources_;
  Palette no_colours_;
};

}  // namespace

void add_tags(Box& page, const Scope& scope, const TemplateResources& resources) {
  Tagger(scope, resources).tag(page, {});
}

}  // namespace hustings
