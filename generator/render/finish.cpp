#include "generator/render/finish.hpp"

#include <qpdf/Buffer.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

#include <algorithm>
#include <vector>

namespace hustings {
namespace {

using Object = QPDFObjectHandle;

constexpr Length kHeadroom = 12.0_pt;  // Shown above the place that a link leads to.

Object real(double number) { return Object::newReal(number, 2); }

class Finisher {
 public:
  explicit Finisher(QPDF& pdf) : pdf_(pdf), pages_(pdf.getAllPages()) {}

  void add_link(const Navigation::Jump& link) {
    Object page = pages_[link.page];
    const Rect& rect = link.rect;
    Object annotation = Object::parse("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    annotation.replaceKey("/Rect",
                          Object::newArray({real(rect.left().points()), from_foot(link.page, rect.bottom()),
                                            real(rect.right().points()), from_foot(link.page, rect.top())}));
    annotation.replaceKey("/Dest", destination(link.to));
    if (!page.hasKey("/Annots")) page.replaceKey("/Annots", Object::newArray());
    page.getKey("/Annots").appendItem(pdf_.makeIndirectObject(annotation));
  }

  /// The top level shows, and the rest is folded.
  void add_bookmarks(const std::vector<Navigation::Bookmark>& bookmarks) {
    if (bookmarks.empty()) return;
    std::vector<std::pair<int, Object>> open{
        {0, pdf_.makeIndirectObject(Object::parse("<< /Type /Outlines >>"))}};
    for (const Navigation::Bookmark& bookmark : bookmarks) {
      while (open.back().first >= bookmark.level) open.pop_back();
      Object parent = open.back().second;
      Object item =
          pdf_.makeIndirectObject(Object::newDictionary({{"/Title", Object::newUnicodeString(bookmark.title)},
                                                         {"/Parent", parent},
                                                         {"/Dest", destination(bookmark.to)}}));
      long long count = 0;
      if (parent.hasKey("/Last")) {
        item.replaceKey("/Prev", parent.getKey("/Last"));
        parent.getKey("/Last").replaceKey("/Next", item);
        count = parent.getKey("/Count").getIntValue();
      } else {
        parent.replaceKey("/First", item);
      }
      parent.replaceKey("/Last", item);
      parent.replaceKey("/Count", Object::newInteger(count + (open.size() == 1 ? 1 : -1)));
      open.emplace_back(bookmark.level, item);
    }
    pdf_.getRoot().replaceKey("/Outlines", open.front().second);
    pdf_.getRoot().replaceKey("/PageMode", Object::newName("/UseOutlines"));
  }

 private:
  Object from_foot(std::size_t page, Length y) {
    return real(pages_[page].getKey("/MediaBox").getArrayAsRectangle().ury - y.points());
  }

  Object destination(Navigation::Place place) {
    return Object::newArray({pages_[place.page], Object::newName("/XYZ"), Object::newNull(),
                             from_foot(place.page, std::max(place.y - kHeadroom, Length())),
                             Object::newNull()});
  }

  QPDF& pdf_;
  std::vector<Object> pages_;
};

void describe(QPDF& pdf, const Document& document) {
  Object preferences =
      Object::parse("<< /PrintScaling /None /DisplayDocTitle true /PickTrayByPDFSize true >>");
  preferences.replaceKey("/Duplex", Object::newName(document.two_sided ? "/DuplexFlipLongEdge" : "/Simplex"));
  pdf.getRoot().replaceKey("/ViewerPreferences", preferences);
  pdf.getRoot().replaceKey("/Lang", Object::newString(document.language));
  pdf.getTrailer().replaceKey(
      "/Info",
      pdf.makeIndirectObject(Object::newDictionary({{"/Title", Object::newUnicodeString(document.title)},
                                                    {"/Creator", Object::newString("Hustings")}})));
}

}  // namespace

std::string finish_pdf(const std::string& drawn, const Document& document, const Navigation& navigation) {
  QPDF pdf;
  pdf.setSuppressWarnings(
      true);  // Cairo names a picture twice on a page that has it twice. Rewriting mends that.
  pdf.processMemoryFile(document.title.c_str(), drawn.data(), drawn.size());
  describe(pdf, document);
  Finisher finisher(pdf);
  for (const Navigation::Jump& link : navigation.links) finisher.add_link(link);
  finisher.add_bookmarks(navigation.bookmarks);

  QPDFWriter writer(pdf);
  writer.setOutputMemory();
  writer.setMinimumPDFVersion("1.7");
  writer.setObjectStreamMode(qpdf_o_generate);
  writer.setDeterministicID(true);
  writer.write();
  const auto bytes = writer.getBufferSharedPointer();
  return {reinterpret_cast<const char*>(bytes->getBuffer()), bytes->getSize()};
}

}  // namespace hustings
