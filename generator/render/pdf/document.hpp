// Writing pages into a PDF file.

#pragma once

#include <string>
#include <vector>

#include "generator/render/navigation.hpp"
#include "generator/render/pdf/page.hpp"

namespace hustings {

struct DocumentInfo {
  enum class Duplex : std::uint8_t { none, long_edge, short_edge };

  std::string title;
  std::string language;
  Duplex duplex = Duplex::none;
  bool is_tagged = false;  ///< Then all its pages must have been drawn so.
};

/// Binds pages into a PDF that holds each of their fonts and pictures once. The same pages give the same
/// bytes.
void write_pdf(const std::vector<const PdfPage*>& pages, const DocumentInfo& info,
               const Navigation& navigation, Spool& out);

}  // namespace hustings
