#include "tests/support/pdf.hpp"

#include <poppler-image.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>
#include <poppler-toc.h>
#include <qpdf/qpdf-c.h>

#include <stdexcept>

namespace hustings::test {
namespace {

std::string utf8(const poppler::ustring& text) {
  const poppler::byte_array bytes = text.to_utf8();
  std::string plain(bytes.begin(), bytes.end());
  for (std::size_t at = plain.find("\u00A0"); at != std::string::npos; at = plain.find("\u00A0"))
    plain.replace(at, 2, " ");
  return plain;
}

Rect rect_of(const poppler::rectf& box) {
  return {{Length::from_points(box.x()), Length::from_points(box.y())},
          {Length::from_points(box.width()), Length::from_points(box.height())}};
}

std::unique_ptr<poppler::page> page_of(const poppler::document& document, int index) {
  std::unique_ptr<poppler::page> page(document.create_page(index));
  if (!page) throw std::runtime_error("there is no page " + std::to_string(index));
  return page;
}

/// One pixel to a point.
poppler::image pixels_of(const poppler::document& document, int page) {
  poppler::page_renderer renderer;
  renderer.set_image_format(poppler::image::format_rgb24);
  return renderer.render_page(page_of(document, page).get());
}

Colour pixel(const poppler::image& image, int x, int y) {
  const char* rgb = image.const_data() + static_cast<long>(y) * image.bytes_per_row() + 3L * x;
  return {static_cast<std::uint8_t>(rgb[0]), static_cast<std::uint8_t>(rgb[1]),
          static_cast<std::uint8_t>(rgb[2])};
}

void add_bookmarks(const poppler::toc_item& parent, const std::string& indent,
                   std::vector<std::string>& titles) {
  for (const poppler::toc_item* item : parent.children()) {
    titles.push_back(indent + utf8(item->title()));
    add_bookmarks(*item, indent + "  ", titles);
  }
}

/// A PDF's objects, which poppler does not show.
struct Objects {
  qpdf_data pdf = qpdf_init();

  explicit Objects(const std::string& path) {
    if (qpdf_read(pdf, path.c_str(), nullptr) != QPDF_SUCCESS)
      throw std::runtime_error("qpdf finds fault with " + path);
  }
  ~Objects() { qpdf_cleanup(&pdf); }
  Objects(const Objects&) = delete;
  Objects& operator=(const Objects&) = delete;

  qpdf_oh get(qpdf_oh dictionary, const std::string& key) const {
    return qpdf_oh_get_key(pdf, dictionary, key.c_str());
  }
};

std::string tags_in(const Objects& file, qpdf_oh element) {
  const auto has = [&](qpdf_oh object, const char* key) {
    return qpdf_oh_is_dictionary(file.pdf, object) == QPDF_TRUE &&
           qpdf_oh_has_key(file.pdf, object, key) == QPDF_TRUE;
  };
  std::string tags;
  const int count = has(element, "/K") ? qpdf_oh_get_array_n_items(file.pdf, file.get(element, "/K")) : 0;
  for (int i = 0; i < count; ++i) {
    const qpdf_oh kid = qpdf_oh_get_array_item(file.pdf, file.get(element, "/K"), i);
    if (!has(kid, "/S")) continue;
    if (!tags.empty()) tags += ' ';
    tags += std::string(qpdf_oh_get_name(file.pdf, file.get(kid, "/S"))).substr(1);
    for (const char* key : {"/Alt", "/ActualText"}) {
      if (has(kid, key))
        tags += '[' + std::string(qpdf_oh_get_utf8_value(file.pdf, file.get(kid, key))) + ']';
    }
    if (const std::string inner = tags_in(file, kid); !inner.empty()) tags += '(' + inner + ')';
  }
  return tags;
}

}  // namespace

PdfFile::PdfFile(std::string path)
    : path_(std::move(path)), document_(poppler::document::load_from_file(path_)) {
  if (!document_) throw std::runtime_error("poppler cannot read " + path_);
}

PdfFile::~PdfFile() = default;

int PdfFile::pages() const { return document_->pages(); }

Size PdfFile::size(int page) const { return rect_of(page_of(*document_, page)->page_rect()).size; }

std::string PdfFile::text(int page) const {
  std::string text;
  for (const char c : utf8(page_of(*document_, page)->text({}, poppler::page::raw_order_layout)) + " ") {
    const bool space = c == ' ' || c == '\n' || c == '\f';
    if (!space || (!text.empty() && text.back() != ' ')) text += space ? ' ' : c;
  }
  return text;
}

std::string PdfFile::text() const {
  std::string all;
  for (int page = 0; page < pages(); ++page) all += text(page);
  return all;
}

std::vector<PdfFile::Word> PdfFile::words(int page) const {
  std::vector<Word> words;
  for (const poppler::text_box& box : page_of(*document_, page)->text_list())
    words.push_back({utf8(box.text()), rect_of(box.bbox())});
  return words;
}

Rect PdfFile::find(int page, const std::string& text) const {
  for (const Word& word : words(page)) {
    if (word.text == text) return word.box;
  }
  throw std::runtime_error("page " + std::to_string(page) + " does not have: " + text);
}

Colour PdfFile::colour_at(int page, Point point) const {
  return pixel(pixels_of(*document_, page), static_cast<int>(point.x.points()),
               static_cast<int>(point.y.points()));
}

Rect PdfFile::ink(int page) const {
  const poppler::image image = pixels_of(*document_, page);
  Path inked;
  for (int y = 0; y < image.height(); ++y) {
    const std::string_view row(image.const_data() + static_cast<long>(y) * image.bytes_per_row(),
                               3 * static_cast<std::size_t>(image.width()));
    if (row.find_first_not_of('\xff') == std::string_view::npos) continue;
    for (const std::size_t x : {row.find_first_not_of('\xff') / 3, row.find_last_not_of('\xff') / 3}) {
      inked.line_to({Length::from_points(static_cast<double>(x)), Length::from_points(y)});
    }
  }
  return inked.bounds();
}

std::vector<std::string> PdfFile::fonts() const {
  std::vector<std::string> names;
  for (const poppler::font_info& font : document_->fonts()) {
    names.push_back(font.name().substr(font.name().find('+') + 1) +
                    (font.is_embedded() ? "" : " (not embedded)") +
                    (font.type() == poppler::font_info::type3 ? " (Type 3)" : ""));
  }
  return names;
}

std::vector<std::string> PdfFile::bookmarks() const {
  std::vector<std::string> titles;
  if (const std::unique_ptr<poppler::toc> outline{document_->create_toc()})
    add_bookmarks(*outline->root(), "", titles);
  return titles;
}

std::vector<int> PdfFile::links(int page) const {
  const Objects file(path_);
  const qpdf_oh annotations = file.get(qpdf_get_page_n(file.pdf, static_cast<std::size_t>(page)), "/Annots");
  std::vector<int> targets;
  for (int i = 0; qpdf_oh_is_array(file.pdf, annotations) == QPDF_TRUE &&
                  i < qpdf_oh_get_array_n_items(file.pdf, annotations);
       ++i) {
    const qpdf_oh destination = file.get(qpdf_oh_get_array_item(file.pdf, annotations, i), "/Dest");
    targets.push_back(qpdf_find_page_by_oh(file.pdf, qpdf_oh_get_array_item(file.pdf, destination, 0)));
  }
  return targets;
}

std::string PdfFile::tags() const {
  const Objects file(path_);
  return tags_in(file, file.get(qpdf_get_root(file.pdf), "/StructTreeRoot"));
}

std::string PdfFile::setting(const std::string& key) const {
  const Objects file(path_);
  return qpdf_oh_unparse_resolved(file.pdf, file.get(qpdf_get_root(file.pdf), key));
}

std::string PdfFile::setting(int page, const std::string& key) const {
  const Objects file(path_);
  return qpdf_oh_unparse_resolved(file.pdf,
                                  file.get(qpdf_get_page_n(file.pdf, static_cast<std::size_t>(page)), key));
}

int PdfFile::bitmaps() const {
  const Objects file(path_);
  int count = 0;
  for (int id = 1; id < qpdf_oh_get_int_value(file.pdf, file.get(qpdf_get_trailer(file.pdf), "/Size"));
       ++id) {
    const qpdf_oh object = qpdf_get_object_by_id(file.pdf, id, 0);
    if (qpdf_oh_is_stream(file.pdf, object) == QPDF_FALSE) continue;
    count += qpdf_oh_is_name_and_equals(file.pdf, file.get(qpdf_oh_get_dict(file.pdf, object), "/Subtype"),
                                        "/Image");
  }
  return count;
}

}  // namespace hustings::test
