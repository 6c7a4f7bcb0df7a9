#include "generator/render/pdf/deflate.hpp"

#include <libdeflate.h>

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

}  // namespace hustings
