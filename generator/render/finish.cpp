// This uses qpdf's C interface, because clang cannot read the C++ headers of qpdf 11.3 as C++20.

#include "generator/render/finish.hpp"

#include <qpdf/qpdf-c.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <stdexcept>
#include <utility>
#include <vector>

namespace hustings {
namespace {

constexpr Length kHeadroom = 12.0_pt;  // Shown above the place that a link leads to.

class Finisher {
 public:
  explicit Finisher(const std::string& drawn) {
    qpdf_silence_errors(pdf_);
    // Cairo names a picture twice on a page that has it twice. Rewriting mends that.
    qpdf_set_suppress_warnings(pdf_, QPDF_TRUE);
    qpdf_read_memory(pdf_, "Cairo's output", drawn.data(), drawn.size(), nullptr);
  }
  ~Finisher() { qpdf_cleanup(&pdf_); }
  Finisher(const Finisher&) = delete;
  Finisher& operator=(const Finisher&) = delete;

  void describe(const DocumentInfo& document) {
    const qpdf_oh preferences =
        parse("<< /PrintScaling /None /DisplayDocTitle true /PickTrayByPDFSize true >>");
    set(preferences, "/Duplex",
        parse(std::array{"/Simplex", "/DuplexFlipLongEdge", "/DuplexFlipShortEdge"}.at(
            static_cast<std::size_t>(document.duplex))));
    set(qpdf_get_root(pdf_), "/ViewerPreferences", preferences);
    set(qpdf_get_root(pdf_), "/Lang", text(document.language));
    const qpdf_oh info = new_object("<< /Creator (Hustings) >>");
    set(info, "/Title", text(document.title));
    set(qpdf_get_trailer(pdf_), "/Info", info);
  }

  void add_trim(std::size_t number, Length bleed) {
    const qpdf_oh page = qpdf_get_page_n(pdf_, number);
    const auto inset = [&](double by) {
      const auto far = [&](int side) {
        return qpdf_oh_get_numeric_value(pdf_, qpdf_oh_get_array_item(pdf_, get(page, "/MediaBox"), side));
      };
      const auto exact = [&](double points) { return qpdf_oh_new_real_from_double(pdf_, points, 6); };
      return array({exact(by), exact(by), exact(far(2) - by), exact(far(3) - by)});
    };
    set(page, "/BleedBox", inset(0));
    set(page, "/TrimBox", inset(bleed.points()));
  }

  void add_link(const Navigation::Jump& link) {
    const qpdf_oh page = qpdf_get_page_n(pdf_, link.page);
    const qpdf_oh annotation = new_object("<< /Type /Annot /Subtype /Link /Border [0 0 0] >>");
    set(annotation, "/Rect",
        array({real(link.rect.left().points()), from_foot(page, link.rect.bottom()),
               real(link.rect.right().points()), from_foot(page, link.rect.top())}));
    set(annotation, "/Dest", destination(link.to));
    if (!has(page, "/Annots")) set(page, "/Annots", array({}));
    qpdf_oh_append_item(pdf_, get(page, "/Annots"), annotation);
  }

  /// The top level shows, and the rest is folded.
  void add_bookmarks(const std::vector<Navigation::Bookmark>& bookmarks) {
    if (bookmarks.empty()) return;
    std::vector<std::pair<int, qpdf_oh>> open{{0, new_object("<< /Type /Outlines >>")}};
    for (const Navigation::Bookmark& bookmark : bookmarks) {
      while (open.back().first >= bookmark.level) open.pop_back();
      const qpdf_oh item = new_object("<< >>");
      set(item, "/Title", text(bookmark.title));
      set(item, "/Dest", destination(bookmark.to));
      append_child(open.back().second, item, open.size() == 1);
      open.emplace_back(bookmark.level, item);
    }
    set(qpdf_get_root(pdf_), "/Outlines", open.front().second);
    set(qpdf_get_root(pdf_), "/PageMode", parse("/UseOutlines"));
  }

  std::string write() {
    qpdf_init_write_memory(pdf_);
    qpdf_set_minimum_pdf_version(pdf_, "1.7");
    qpdf_set_object_stream_mode(pdf_, qpdf_o_generate);
    qpdf_set_deterministic_ID(pdf_, QPDF_TRUE);
    qpdf_write(pdf_);
    if (qpdf_has_error(pdf_) == QPDF_TRUE) {
      throw std::runtime_error(std::string("qpdf failed: ") +
                               qpdf_get_error_full_text(pdf_, qpdf_get_error(pdf_)));
    }
    return {reinterpret_cast<const char*>(qpdf_get_buffer(pdf_)), qpdf_get_buffer_length(pdf_)};
  }

 private:
  qpdf_oh parse(const char* syntax) { return qpdf_oh_parse(pdf_, syntax); }
  qpdf_oh new_object(const char* syntax) { return qpdf_make_indirect_object(pdf_, parse(syntax)); }
  qpdf_oh text(const std::string& utf8) { return qpdf_oh_new_unicode_string(pdf_, utf8.c_str()); }
  qpdf_oh real(double number) { return qpdf_oh_new_real_from_double(pdf_, number, 2); }
  qpdf_oh get(qpdf_oh dictionary, const char* key) { return qpdf_oh_get_key(pdf_, dictionary, key); }
  bool has(qpdf_oh dictionary, const char* key) {
    return qpdf_oh_has_key(pdf_, dictionary, key) == QPDF_TRUE;
  }
  void set(qpdf_oh dictionary, const char* key, qpdf_oh value) {
    qpdf_oh_replace_key(pdf_, dictionary, key, value);
  }

  qpdf_oh array(std::initializer_list<qpdf_oh> items) {
    const qpdf_oh list = qpdf_oh_new_array(pdf_);
    for (const qpdf_oh item : items) qpdf_oh_append_item(pdf_, list, item);
    return list;
  }

  qpdf_oh from_foot(qpdf_oh page, Length y) {
    return real(qpdf_oh_get_numeric_value(pdf_, qpdf_oh_get_array_item(pdf_, get(page, "/MediaBox"), 3)) -
                y.points());
  }

  qpdf_oh destination(Navigation::Place place) {
    const qpdf_oh page = qpdf_get_page_n(pdf_, place.page);
    return array({page, parse("/XYZ"), parse("null"),
                  from_foot(page, std::max(place.y - kHeadroom, Length())), parse("null")});
  }

  void append_child(qpdf_oh parent, qpdf_oh item, bool unfolded) {
    long long count = 0;
    if (has(parent, "/Last")) {
      set(item, "/Prev", get(parent, "/Last"));
      set(get(parent, "/Last"), "/Next", item);
      count = qpdf_oh_get_int_value(pdf_, get(parent, "/Count"));
    } else {
      set(parent, "/First", item);
    }
    set(item, "/Parent", parent);
    set(parent, "/Last", item);
    set(parent, "/Count", qpdf_oh_new_integer(pdf_, count + (unfolded ? 1 : -1)));
  }

  qpdf_data pdf_ = qpdf_init();
};

}  // namespace

std::string finish_pdf(const std::string& drawn, const DocumentInfo& document,
                       const std::vector<Length>& bleeds, const Navigation& navigation) {
  Finisher finisher(drawn);
  finisher.describe(document);
  for (std::size_t page = 0; page < bleeds.size(); ++page) {
    if (bleeds[page] > Length()) finisher.add_trim(page, bleeds[page]);
  }
  for (const Navigation::Jump& link : navigation.links) finisher.add_link(link);
  finisher.add_bookmarks(navigation.bookmarks);
  return finisher.write();
}

}  // namespace hustings
