#pragma once

#include <poppler-document.h>

#include <memory>
#include <string>
#include <vector>

#include "generator/base/geometry.hpp"

namespace hustings::test {

/// A finished PDF, as poppler and qpdf read it. Pages count from 0.
class PdfFile {
 public:
  struct Word {
    std::string text;
    Rect box;
  };

  explicit PdfFile(std::string path);
  ~PdfFile();
  PdfFile(const PdfFile&) = delete;
  PdfFile& operator=(const PdfFile&) = delete;

  int pages() const;
  Size size(int page) const;
  /// In the order of drawing, with one plain space between words.
  std::string text(int page) const;
  std::string text() const;
  std::vector<Word> words(int page) const;
  /// The first word that is exactly `text`.
  Rect find(int page, const std::string& text) const;
  Colour colour_at(int page, Point point) const;
  /// The box round all that is not white.
  Rect ink(int page) const;

  /// Each font's name, with " (not embedded)" or " (Type 3)" after it if that is so.
  std::vector<std::string> fonts() const;
  /// Indented by two spaces for each level.
  std::vector<std::string> bookmarks() const;
  /// The page that each link on a page leads to.
  std::vector<int> links(int page) const;
  /// The tags, as in `Document(H1 P(Figure[a cow]))`, with the words that they are to be read as.
  std::string tags() const;
  /// A key of the document's catalogue, in PDF syntax.
  std::string setting(const std::string& key) const;
  /// Likewise, of a page.
  std::string setting(int page, const std::string& key) const;
  int bitmaps() const;

 private:
  std::string path_;
  std::unique_ptr<poppler::document> document_;
};

}  // namespace hustings::test
