#include "generator/render/pdf/document.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <array>

#include "generator/base/handle.hpp"
#include "generator/render/pdf/deflate.hpp"
#include "generator/render/pdf/embedder.hpp"
#include "generator/render/pdf/structure.hpp"

namespace hustings {
namespace {

using Object = PdfObjects::Object;

constexpr Length kHeadroom = 12.0_pt;  // Shown above the place that a link leads to.

/// In PDF's syntax, which counts from the foot of the page.
std::string box_of(const Rect& rect, Size page) {
  return fmt::format("[{:.3f} {:.3f} {:.3f} {:.3f}]", rect.left().points(),
                     (page.height - rect.bottom()).points(), rect.right().points(),
                     (page.height - rect.top()).points());
}

/// The XMP that gives a title and claims PDF/UA-1.
std::string accessible_metadata(const std::string& title) {
  const Handle<gchar, g_free> escaped(g_markup_escape_text(title.data(), std::ssize(title)));
  return fmt::format(R"(<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
)",
                     escaped.get());
}

class DocumentWriter {
 public:
  explicit DocumentWriter(const std::vector<const PdfPage*>& pages)
      : drawn_(pages), embedder_(pages, file_, sources_) {
    const Object tree = file_.get(file_.root(), "/Pages");
    const Object kids = file_.array({});
    for (const PdfPage* page : pages) {
      const Object added = add_page(*page);
      pages_.push_back(added);
      file_.set(added, "/Parent", tree);
      file_.append(kids, added);
    }
    file_.set(tree, "/Kids", kids);
    file_.set(tree, "/Count", file_.parse(std::to_string(pages.size())));
  }

  void describe(const DocumentInfo& info) {
    constexpr std::array kDuplex{"Simplex", "DuplexFlipLongEdge", "DuplexFlipShortEdge"};
    file_.set(file_.root(), "/ViewerPreferences",
              file_.parse(fmt::format(
                  "<< /PrintScaling /None /DisplayDocTitle true /PickTrayByPDFSize true /Duplex /{} >>",
                  kDuplex.at(static_cast<std::size_t>(info.duplex)))));
    file_.set(file_.root(), "/Lang", file_.text(info.language));
    const Object about = file_.add("<< /Creator (Hustings) >>");
    file_.set(about, "/Title", file_.text(info.title));
    file_.set(file_.trailer(), "/Info", about);
  }

  /// Before any link is added.
  void add_tags(const std::string& title) {
    StructureTree& tree = structure_.emplace(file_);
    for (std::size_t i = 0; i < pages_.size(); ++i) tree.add_page(pages_[i], drawn_[i]->content.marks);
    file_.set(file_.root(), "/Metadata",
              file_.stream(deflated(accessible_metadata(title)), "/FlateDecode",
                           {{"/Type", "/Metadata"}, {"/Subtype", "/XML"}}));
  }

  void add_link(const Navigation::Jump& link) {
    const Object page = pages_[link.page];
    const Object annotation =
        file_.add(fmt::format("<< /Type /Annot /Subtype /Link /Border [0 0 0] /Rect {} >>",
                              box_of(link.rect, drawn_[link.page]->size)));
    file_.set(annotation, "/Dest", destination(link.to));
    if (!file_.has(page, "/Annots")) file_.set(page, "/Annots", file_.array({}));
    file_.append(file_.get(page, "/Annots"), annotation);
    if (!structure_) return;
    file_.set(annotation, "/Contents", file_.text(link.to.title));
    structure_->add_link(annotation, page, link.tag);
  }

  /// The top level shows, and the rest is folded.
  void add_bookmarks(const std::vector<Navigation::Bookmark>& bookmarks) {
    if (bookmarks.empty()) return;
    std::vector<std::pair<int, Object>> open{{0, file_.add("<< /Type /Outlines >>")}};
    for (const Navigation::Bookmark& bookmark : bookmarks) {
      while (open.back().first >= bookmark.level) open.pop_back();
      const Object item = file_.add("<< >>");
      file_.set(item, "/Title", file_.text(bookmark.title));
      file_.set(item, "/Dest", destination(bookmark.to));
      append_child(open.back().second, item, open.size() == 1);
      open.emplace_back(bookmark.level, item);
    }
    file_.set(file_.root(), "/Outlines", open.front().second);
    file_.set(file_.root(), "/PageMode", file_.parse("/UseOutlines"));
  }

  void write(Spool& out) {
    if (structure_) structure_->finish();
    file_.write([&](std::string_view bytes) { out.append(bytes); });
  }

 private:
  Object add_page(const PdfPage& page) {
    const Rect whole{{}, page.size};
    std::string boxes = "/MediaBox " + box_of(whole, page.size);
    if (page.bleed > Length())
      boxes += fmt::format(" /BleedBox {} /TrimBox {}", box_of(whole, page.size),
                           box_of(whole.grown(-page.bleed), page.size));
    const Object added = file_.add(fmt::format("<< /Type /Page {} >>", boxes));
    file_.set(added, "/Resources", embedder_.resources_of(page.content));
    file_.set(added, "/Contents", file_.stream(page.content.stream));
    return added;
  }

  Object destination(const Navigation::Place& place) {
    const Length top = drawn_[place.page]->size.height - std::max(place.y - kHeadroom, Length());
    return file_.array({pages_[place.page], file_.parse("/XYZ"), file_.parse("null"),
                        file_.parse(fmt::format("{:.2f}", top.points())), file_.parse("null")});
  }

  void append_child(Object parent, Object item, bool unfolded) {
    long long count = 0;
    if (file_.has(parent, "/Last")) {
      file_.set(item, "/Prev", file_.get(parent, "/Last"));
      file_.set(file_.get(parent, "/Last"), "/Next", item);
      count = file_.integer(file_.get(parent, "/Count"));
    } else {
      file_.set(parent, "/First", item);
    }
    file_.set(item, "/Parent", parent);
    file_.set(parent, "/Last", item);
    file_.set(parent, "/Count", file_.parse(std::to_string(count + (unfolded ? 1 : -1))));
  }

  const std::vector<const PdfPage*>& drawn_;
  std::list<PdfObjects> sources_;
  PdfObjects file_;
  PdfEmbedder embedder_;
  std::vector<Object> pages_;
  std::optional<StructureTree> structure_;
};

}  // namespace

void write_pdf(const std::vector<const PdfPage*>& pages, const DocumentInfo& info,
               const Navigation& navigation, Spool& out) {
  DocumentWriter writer(pages);
  writer.describe(info);
  if (info.is_tagged) writer.add_tags(info.title);
  for (const Navigation::Jump& link : navigation.links) writer.add_link(link);
  writer.add_bookmarks(navigation.bookmarks);
  writer.write(out);
}

}  // namespace hustings
