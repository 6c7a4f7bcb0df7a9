// A thin layer over qpdf's objects.

#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace hustings {

/// A PDF's objects. Its source is compiled as C++17, because clang cannot read the headers of qpdf 11.3 as
/// C++20.
class PdfObjects {
 public:
  enum class Object : std::size_t {};
  /// The rest of a stream's dictionary, by key and in PDF syntax.
  using Entries = std::initializer_list<std::pair<const char*, std::string>>;

  /// An empty file.
  PdfObjects();
  /// `bytes` must outlive it.
  explicit PdfObjects(const std::string& bytes);
  ~PdfObjects();
  PdfObjects(const PdfObjects&) = delete;
  PdfObjects& operator=(const PdfObjects&) = delete;

  Object root();
  Object trailer();
  Object first_page();

  /// From PDF syntax, which must hold none of the user's text.
  Object parse(const std::string& syntax);
  /// Likewise, as an object that others can refer to.
  Object add(const std::string& syntax);
  Object text(const std::string& utf8);
  Object array(std::initializer_list<Object> items);
  Object stream(const std::string& encoded, const char* filter = "/FlateDecode", Entries entries = {});
  /// One whose bytes are fetched only as the file is written.
  Object late_stream(std::function<std::string()> fetch, const char* filter, Entries entries = {});
  /// With all that it refers to. `from` must outlive this file's writing.
  Object copy(PdfObjects& from, Object object);

  /// These take a stream for its dictionary.
  Object get(Object dictionary, const char* key);
  bool has(Object dictionary, const char* key);
  void set(Object dictionary, const std::string& key, Object value);
  void append(Object list, Object item);
  long long integer(Object number);

  /// Hands over the file piece by piece. It has no date, and an id made from its content, so the bytes are
  /// repeatable.
  void write(const std::function<void(std::string_view)>& take);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hustings
