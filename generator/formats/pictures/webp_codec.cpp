#include <webp/decode.h>
#include <webp/demux.h>

#include "generator/base/handle.hpp"
#include "generator/formats/pictures/codecs.hpp"
#include "generator/formats/pictures/colour_profile.hpp"

namespace hustings {
namespace {

/// Empty if the file has none of this name.
std::string chunk_of(std::string_view bytes, const char* name) {
  const WebPData data{bytes_of(bytes), bytes.size()};
  const Handle<WebPDemuxer, WebPDemuxDelete> file(WebPDemux(&data));
  WebPChunkIterator found{};
  if (!file || WebPDemuxGetChunk(file.get(), name, 1, &found) == 0) return {};
  const Handle<WebPChunkIterator, WebPDemuxReleaseChunkIterator> owner(&found);
  return {reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size};
}

WebPBitstreamFeatures features_of(std::string_view bytes) {
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(bytes_of(bytes), bytes.size(), &features) != VP8_STATUS_OK)
    throw DamagedBitmap("its header cannot be read");
  if (features.has_animation != 0) throw DamagedBitmap("it is an animation, and only a still can be printed");
  return features;
}

bool knows(std::string_view bytes) {
  return bytes.size() > 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

BitmapHeader read_header(std::string_view bytes) {
  const WebPBitstreamFeatures features = features_of(bytes);
  const WebPData data{bytes_of(bytes), bytes.size()};
  const Handle<WebPDemuxer, WebPDemuxDelete> whole(WebPDemux(&data));
  return {{features.width, features.height}, with_exif_heading(chunk_of(bytes, "EXIF")), whole != nullptr};
}

Pixels decode(std::string_view bytes, PixelSize /*least*/) {
  const WebPBitstreamFeatures features = features_of(bytes);
  Pixels pixels({features.width, features.height}, features.has_alpha != 0 ? 4 : 3);
  const auto decode_into = pixels.has_alpha() ? WebPDecodeRGBAInto : WebPDecodeRGBInto;
  if (decode_into(bytes_of(bytes), bytes.size(), pixels.samples.data(), pixels.samples.size(),
                  static_cast<int>(pixels.row_bytes())) == nullptr)
    throw DamagedBitmap("it is cut short or corrupt");
  pixels.profile = usable_profile(chunk_of(bytes, "ICCP"), 3);
  return pixels;
}

std::optional<StoredBitmap> as_stored(std::string_view /*bytes*/) { return std::nullopt; }

}  // namespace

const Codec kWebpCodec{knows, read_header, decode, as_stored};

}  // namespace hustings
