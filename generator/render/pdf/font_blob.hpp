// The bytes of a font, or of one of its tables, as HarfBuzz holds them.

#pragma once

#include <hb.h>

#include <string>

#include "generator/base/handle.hpp"

namespace hustings {

using FontBlob = Handle<hb_blob_t, hb_blob_destroy>;

inline std::string bytes_of(const FontBlob& blob) {
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(blob.get(), &size);
  return size == 0 ? std::string() : std::string(bytes, size);
}

}  // namespace hustings
