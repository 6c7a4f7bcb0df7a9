#include "generator/formats/pictures/bitmap.hpp"

#include <fmt/format.h>
#include <libexif/exif-data.h>

#include <algorithm>
#include <utility>

#include "generator/base/handle.hpp"
#include "generator/formats/pictures/codecs.hpp"
#include "generator/formats/pictures/resample.hpp"

namespace hustings {
namespace {

int orientation_in(std::string_view exif) {
  const Handle<ExifData, exif_data_unref> data(
      exif_data_new_from_data(bytes_of(exif), static_cast<unsigned>(exif.size())));
  const ExifEntry* entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  const int orientation = entry == nullptr || entry->size < 2
                              ? 1
                              : exif_get_short(entry->data, exif_data_get_byte_order(data.get()));
  return orientation >= 1 && orientation <= 8 ? orientation : 1;
}

const Codec& codec_of(Picture::Kind kind) {
  if (kind == Picture::Kind::png) return kPngCodec;
  return kind == Picture::Kind::jpeg ? kJpegCodec : kWebpCodec;
}

std::optional<Picture::Kind> kind_of(std::string_view bytes) {
  for (const Picture::Kind kind : {Picture::Kind::png, Picture::Kind::jpeg, Picture::Kind::webp}) {
    if (codec_of(kind).knows(bytes)) return kind;
  }
  return std::nullopt;
}

template <class Work>
auto blaming(const std::string& name, const Location& asked_at, Work work) {
  try {
    return work();
  } catch (const DamagedBitmap& damage) {
    fail(asked_at, fmt::format("the picture {} is damaged: {}", name, damage.what()));
  }
}

Picture describe_bitmap(std::string_view bytes, const std::string& name, const Location& asked_at,
                        bool always_decodes) {
  const std::optional<Picture::Kind> kind = kind_of(bytes);
  if (!kind) throw DamagedBitmap("it is not a PNG, JPEG or WebP file");
  const BitmapHeader header = codec_of(*kind).read_header(bytes);
  const auto [across, down] = header.size;
  if (std::cmp_greater(header.size.count(), kMaxPixels) || std::max(across, down) > kMaxPixelsAcross) {
    fail(asked_at,
         fmt::format("the picture {} has {} x {} pixels, and the limit is {} megapixels and {} a side", name,
                     across, down, kMaxPixels / 1'000'000, kMaxPixelsAcross));
  }
  if (always_decodes || !header.looks_whole) codec_of(*kind).decode(bytes, {1, 1});

  Picture picture{
      .kind = *kind, .name = name, .pixels = header.size, .orientation = orientation_in(header.exif)};
  const double stored = static_cast<double>(across) / down;
  picture.aspect = picture.lies_on_its_side() ? 1 / stored : stored;
  return picture;
}

std::string file_of(const Picture& picture) {
  if (!picture.load) return picture.bytes;
  std::string bytes = picture.load();
  if (kind_of(bytes) != picture.kind || codec_of(picture.kind).read_header(bytes).size != picture.pixels)
    throw DamagedBitmap("it changed while it was being read");
  return bytes;
}

}  // namespace

Picture parse_bitmap(std::string bytes, const std::string& name, const Location& asked_at) {
  Picture picture = blaming(name, asked_at, [&] { return describe_bitmap(bytes, name, asked_at, true); });
  picture.bytes = std::move(bytes);
  return picture;
}

Picture look_at_bitmap(std::function<std::string()> load, const std::string& name, const Location& asked_at) {
  Picture picture = blaming(name, asked_at, [&] { return describe_bitmap(load(), name, asked_at, false); });
  picture.load = std::move(load);
  return picture;
}

DecodedBitmap decode_bitmap(const Picture& picture, PixelSize size, const Location& asked_at) {
  Pixels pixels =
      blaming(picture.name, asked_at, [&] { return codec_of(picture.kind).decode(file_of(picture), size); });
  drop_idle_alpha(pixels);
  // A JPEG has lost what there was to lose.
  const bool is_flat = picture.kind != Picture::Kind::jpeg && is_line_art(pixels);
  if (pixels.size != size) pixels = resampled(pixels, size);
  return {std::move(pixels), is_flat};
}

std::optional<StoredBitmap> stored_bitmap(const Picture& picture, const Location& asked_at) {
  return blaming(picture.name, asked_at, [&] {
    const std::string bytes = file_of(picture);
    std::optional<StoredBitmap> stored = codec_of(picture.kind).as_stored(bytes);
    if (stored) codec_of(picture.kind).decode(bytes, {1, 1});
    return stored;
  });
}

}  // namespace hustings
