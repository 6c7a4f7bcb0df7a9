// A thin layer over qpdf's objects.

#pragma once

#include <qpdf/qpdf-c.h>

#include <initializer_list>
#include <string>
#include <string_view>

namespace hustings {

std::string deflated(std::string_view bytes);

/// A PDF's objects, held by qpdf. This uses its C interface, because clang cannot read the C++ headers of
/// qpdf 11.3 as C++20.
class PdfObjects {
 public:
  using Object = qpdf_oh;

  /// An empty file.
  PdfObjects();
  /// `bytes` must outlive it.
  explicit PdfObjects(const std::string& bytes);
  ~PdfObjects() { qpdf_cleanup(&pdf_); }
  PdfObjects(const PdfObjects&) = delete;
  PdfObjects& operator=(const PdfObjects&) = delete;

  Object root() const { return qpdf_get_root(pdf_); }
  Object trailer() const { return qpdf_get_trailer(pdf_); }
  Object first_page() const { return qpdf_get_page_n(pdf_, 0); }

  /// From PDF syntax, which must hold none of the user's text.
  Object parse(const std::string& syntax) { return qpdf_oh_parse(pdf_, syntax.c_str()); }
  /// Likewise, as an object that others can refer to.
  Object add(const std::string& syntax) { return qpdf_make_indirect_object(pdf_, parse(syntax)); }
  Object text(const std::string& utf8) { return qpdf_oh_new_unicode_string(pdf_, utf8.c_str()); }
  Object array(std::initializer_list<Object> items);
  /// `entries` is the rest of its dictionary, by key and in PDF syntax.
  Object stream(std::string_view encoded, const char* filter = "/FlateDecode",
                std::initializer_list<std::pair<const char*, std::string>> entries = {});
  /// With all that it refers to. `from` must outlive this file's writing.
  Object copy(PdfObjects& from, Object object);

  /// These take a stream for its dictionary.
  Object get(Object dictionary, const char* key) { return qpdf_oh_get_key(pdf_, keys_of(dictionary), key); }
  bool has(Object dictionary, const char* key) {
    return qpdf_oh_has_key(pdf_, keys_of(dictionary), key) == QPDF_TRUE;
  }
  void set(Object dictionary, const std::string& key, Object value) {
    qpdf_oh_replace_key(pdf_, keys_of(dictionary), key.c_str(), value);
  }
  void append(Object list, Object item) { qpdf_oh_append_item(pdf_, list, item); }
  long long integer(Object number) const { return qpdf_oh_get_int_value(pdf_, number); }

  /// With no date and an id made from its content, so that the bytes are repeatable.
  std::string write();

 private:
  Object keys_of(Object object) {
    return qpdf_oh_is_stream(pdf_, object) == QPDF_TRUE ? qpdf_oh_get_dict(pdf_, object) : object;
  }

  qpdf_data pdf_ = qpdf_init();
};

}  // namespace hustings
