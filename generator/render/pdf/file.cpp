#include "generator/render/pdf/file.hpp"

#include <libdeflate.h>

#include <stdexcept>

#include "generator/base/handle.hpp"

namespace hustings {

std::string deflated(std::string_view bytes) {
  constexpr int kEffort = 1;  // The usual 6 would be much of the time of a large deck.
  const Handle<libdeflate_compressor, libdeflate_free_compressor> compressor(
      libdeflate_alloc_compressor(kEffort));
  if (!compressor) throw std::bad_alloc();
  std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
  const std::size_t size =
      libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size());
  packed.resize(size);
  packed.shrink_to_fit();
  return packed;
}

PdfObjects::PdfObjects() {
  qpdf_silence_errors(pdf_);
  qpdf_empty_pdf(pdf_);
}

PdfObjects::PdfObjects(const std::string& bytes) {
  qpdf_silence_errors(pdf_);
  qpdf_set_suppress_warnings(pdf_, QPDF_TRUE);  // Cairo may name a resource twice, which copying mends.
  qpdf_read_memory(pdf_, "Cairo's output", bytes.data(), bytes.size(), nullptr);
}

PdfObjects::Object PdfObjects::array(std::initializer_list<Object> items) {
  const Object list = qpdf_oh_new_array(pdf_);
  for (const Object item : items) append(list, item);
  return list;
}

PdfObjects::Object PdfObjects::stream(std::string_view encoded, const char* filter,
                                      std::initializer_list<std::pair<const char*, std::string>> entries) {
  const Object made = qpdf_oh_new_stream(pdf_);
  qpdf_oh_replace_stream_data(pdf_, made, reinterpret_cast<const unsigned char*>(encoded.data()),
                              encoded.size(), qpdf_oh_new_name(pdf_, filter), qpdf_oh_new_null(pdf_));
  for (const auto& [key, syntax] : entries) set(made, key, parse(syntax));
  return made;
}

PdfObjects::Object PdfObjects::copy(PdfObjects& from, Object object) {
  return qpdf_oh_copy_foreign_object(pdf_, from.pdf_, object);
}

std::string PdfObjects::write() {
  qpdf_init_write_memory(pdf_);
  qpdf_set_minimum_pdf_version(pdf_, "1.7");
  qpdf_set_object_stream_mode(pdf_, qpdf_o_generate);
  qpdf_set_decode_level(pdf_, qpdf_dl_none);
  qpdf_set_deterministic_ID(pdf_, QPDF_TRUE);
  qpdf_write(pdf_);
  if (qpdf_has_error(pdf_) == QPDF_TRUE)
    throw std::runtime_error(std::string("qpdf failed: ") +
                             qpdf_get_error_full_text(pdf_, qpdf_get_error(pdf_)));
  return {reinterpret_cast<const char*>(qpdf_get_buffer(pdf_)), qpdf_get_buffer_length(pdf_)};
}

}  // namespace hustings
