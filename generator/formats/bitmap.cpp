#include "generator/formats/bitmap.hpp"

#include <fmt/core.h>
#include <libexif/exif-data.h>
#include <png.h>
#include <turbojpeg.h>

#include <algorithm>

#include "generator/base/handle.hpp"

namespace hustings {
namespace {

constexpr std::string_view kPngMark = "\x89PNG\r\n\x1a\n";
constexpr std::string_view kJpegMark = "\xFF\xD8\xFF";

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

[[noreturn]] void refuse(const Picture& picture, const std::string& cause) {
  fail(picture.where, fmt::format("the picture {} is damaged: {}", picture.name, cause));
}

void set_size(Picture& picture, std::int64_t width, std::int64_t height) {
  if (width * height > kMaxPixels || std::max(width, height) > kMaxPixelsAcross) {
    fail(picture.where,
         fmt::format("the picture {} has {} x {} pixels, and the limit is {} megapixels and {} a side",
                     picture.name, width, height, kMaxPixels / 1'000'000, kMaxPixelsAcross));
  }
  if (width < 1 || height < 1) refuse(picture, "it has no size");
  picture.pixels_across = static_cast<int>(width);
  picture.pixels_down = static_cast<int>(height);
}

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

/// A PNG's EXIF chunk, with the heading that it would have in a JPEG.
std::string exif_in_png(std::string_view bytes) {
  constexpr std::size_t kFraming = 12;  // A chunk's length, name and checksum.
  for (bytes.remove_prefix(kPngMark.size()); bytes.size() >= kFraming;) {
    const std::size_t length = png_get_uint_32(bytes_of(bytes));
    if (bytes.substr(4, 4) == "eXIf") return std::string("Exif\0\0", 6).append(bytes.substr(8, length));
    bytes.remove_prefix(std::min(length + kFraming, bytes.size()));
  }
  return {};
}

class PngReader {
 public:
  explicit PngReader(const Picture& picture) : picture_(picture) {
    image_.version = PNG_IMAGE_VERSION;
    require(png_image_begin_read_from_memory(&image_, picture.bytes.data(), picture.bytes.size()));
    image_.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  }
  ~PngReader() { png_image_free(&image_); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  const png_image& header() const { return image_; }

  template <class Sample>
  std::vector<Sample> read(png_uint_32 format) {
    image_.format = format;
    std::vector<Sample> pixels(std::size_t{image_.width} * image_.height);
    require(png_image_finish_read(&image_, nullptr, pixels.data(), 0, nullptr));
    return pixels;
  }

 private:
  void require(int succeeded) const {
    if (succeeded == 0) refuse(picture_, image_.message);
  }

  const Picture& picture_;
  png_image image_{};
};

class JpegReader {
 public:
  explicit JpegReader(const Picture& picture) : picture_(picture) {
    int sampling = 0;
    require(tjDecompressHeader3(codec_.get(), bytes_of(picture.bytes), picture.bytes.size(), &width_,
                                &height_, &sampling, &space_));
  }

  int width() const { return width_; }
  int height() const { return height_; }
  bool is_grey() const { return space_ == TJCS_GRAY; }
  bool has_four_inks() const { return space_ == TJCS_CMYK || space_ == TJCS_YCCK; }

  /// Four inks come inverted, so that the black multiplies the others.
  std::vector<Pixel> read(int shrink) const {
    const int across = (width_ + shrink - 1) / shrink;
    const int down = (height_ + shrink - 1) / shrink;
    std::vector<Pixel> pixels(static_cast<std::size_t>(across) * static_cast<std::size_t>(down));
    require(tjDecompress2(codec_.get(), bytes_of(picture_.bytes), picture_.bytes.size(),
                          reinterpret_cast<unsigned char*>(pixels.data()), across, 0, down,
                          has_four_inks() ? TJPF_CMYK : TJPF_RGBA, TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS));
    return pixels;
  }

 private:
  void require(int status) const {
    if (status != 0) refuse(picture_, tjGetErrorStr2(codec_.get()));
  }

  const Picture& picture_;
  Handle<void, tjDestroy> codec_{tjInitDecompress()};
  int width_ = 0;
  int height_ = 0;
  int space_ = 0;
};

}  // namespace

bool is_bitmap(std::string_view bytes) { return bytes.starts_with(kPngMark) || bytes.starts_with(kJpegMark); }

Picture parse_bitmap(std::string bytes, const std::string& name, const Location& asked_at) {
  Picture picture{.where = asked_at, .bytes = std::move(bytes), .name = name};
  if (picture.bytes.starts_with(kPngMark)) {
    PngReader png(picture);
    set_size(picture, png.header().width, png.header().height);
    png.read<std::uint8_t>(PNG_FORMAT_GRAY);
    picture.kind = Picture::Kind::png;
    picture.orientation = orientation_in(exif_in_png(picture.bytes));
  } else {
    if (!is_bitmap(picture.bytes)) refuse(picture, "it is neither a PNG nor a JPEG");
    const JpegReader jpeg(picture);
    set_size(picture, jpeg.width(), jpeg.height());
    static_cast<void>(jpeg.read(8));
    picture.kind = jpeg.has_four_inks() ? Picture::Kind::four_ink_jpeg : Picture::Kind::jpeg;
    picture.is_grey = jpeg.is_grey();
    picture.orientation = orientation_in(picture.bytes);
  }
  const double stored = static_cast<double>(picture.pixels_across) / picture.pixels_down;
  picture.aspect = picture.lies_on_its_side() ? 1 / stored : stored;
  picture.where = {};  // Which card asked first depends on the threads.
  return picture;
}

std::vector<Pixel> decode_bitmap(const Picture& picture) {
  if (picture.kind == Picture::Kind::png) return PngReader(picture).read<Pixel>(PNG_FORMAT_RGBA);
  std::vector<Pixel> pixels = JpegReader(picture).read(1);
  if (picture.kind == Picture::Kind::jpeg) return pixels;
  for (Pixel& pixel : pixels) {
    const auto channel = [&](std::size_t i) { return static_cast<std::uint8_t>(pixel[i] * pixel[3] / 255); };
    pixel = {channel(0), channel(1), channel(2), 255};
  }
  return pixels;
}

}  // namespace hustings
