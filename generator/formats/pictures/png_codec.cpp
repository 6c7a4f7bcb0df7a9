#include <libdeflate.h>
#include <png.h>

#include <algorithm>
#include <cmath>
#include <csetjmp>

#include "generator/base/handle.hpp"
#include "generator/formats/pictures/codecs.hpp"
#include "generator/formats/pictures/colour_profile.hpp"

namespace hustings {
namespace {

constexpr std::string_view kMark = "\x89PNG\r\n\x1a\n";
constexpr std::size_t kFraming = 12;  // A chunk's length, name and checksum.

struct Chunks {
  std::string_view before_data;  ///< From the start of the file.
  std::vector<std::string_view> data;
  std::string_view exif;
  bool are_whole = false;
};

Chunks chunks_of(std::string_view file, bool with_checksums) {
  Chunks chunks;
  for (std::size_t at = kMark.size(); at + kFraming <= file.size();) {
    const std::size_t length = png_get_uint_32(bytes_of(file.substr(at)));
    if (length > file.size() - at - kFraming) break;
    const std::string_view name = file.substr(at + 4, 4);
    const std::string_view body = file.substr(at + 8, length);
    if (with_checksums && libdeflate_crc32(0, &file[at + 4], length + 4) !=
                              png_get_uint_32(bytes_of(file.substr(at + 8 + length))))
      break;
    if (name == "IDAT" && chunks.data.empty()) chunks.before_data = file.substr(0, at);
    if (name == "IDAT") chunks.data.push_back(body);
    if (name == "eXIf") chunks.exif = body;
    chunks.are_whole = name == "IEND";
    if (chunks.are_whole) break;
    at += length + kFraming;
  }
  return chunks;
}

std::string joined(const std::vector<std::string_view>& pieces) {
  std::string whole;
  for (const std::string_view piece : pieces) whole += piece;
  return whole;
}

class PngReader {
 public:
  /// Reads up to the pixels.
  explicit PngReader(std::string_view bytes) : rest_(bytes) {
    if (state_.png == nullptr || state_.info == nullptr) throw std::bad_alloc();
    png_set_read_fn(png(), this, take_bytes);
    guarded([&] { png_read_info(png(), info()); });
  }

  PixelSize size() const {
    return {static_cast<int>(png_get_image_width(png(), info())),
            static_cast<int>(png_get_image_height(png(), info()))};
  }
  int bits() const { return png_get_bit_depth(png(), info()); }
  bool is_interlaced() const { return png_get_interlace_type(png(), info()) != PNG_INTERLACE_NONE; }
  bool has_transparency() const {
    return has_type(PNG_COLOR_MASK_ALPHA) || png_get_valid(png(), info(), PNG_INFO_tRNS) != 0;
  }
  bool has_type(int mask) const { return (png_get_color_type(png(), info()) & mask) != 0; }
  /// With the byte that names each row's filter.
  std::size_t unpacked_size() const {
    return (png_get_rowbytes(png(), info()) + 1) * png_get_image_height(png(), info());
  }

  std::string profile() const {
    png_charp name = nullptr;
    int packing = 0;
    png_bytep bytes = nullptr;
    png_uint_32 size = 0;
    if (png_get_iCCP(png(), info(), &name, &packing, &bytes, &size) == 0) return {};
    return usable_profile({reinterpret_cast<const char*>(bytes), size},
                          has_type(PNG_COLOR_MASK_COLOR) ? 3 : 1);
  }

  /// Whether it states a gamma that is not sRGB's, and no profile that overrules that.
  bool has_own_gamma() const {
    double gamma = 0;
    return png_get_gAMA(png(), info(), &gamma) != 0 && std::abs(gamma * 2.2 - 1) > 0.05 && profile().empty();
  }

  std::string palette() const {
    png_colorp colours = nullptr;
    int count = 0;
    if (!has_type(PNG_COLOR_MASK_PALETTE) || png_get_PLTE(png(), info(), &colours, &count) == 0) return {};
    return {reinterpret_cast<const char*>(colours), sizeof(png_color) * static_cast<std::size_t>(count)};
  }

  /// For data that has been checked already.
  void skip_checksums() const {
    png_set_crc_action(png(), PNG_CRC_QUIET_USE, PNG_CRC_QUIET_USE);
#ifdef PNG_IGNORE_ADLER32  // Newer builds of libpng leave it out.
    png_set_option(png(), PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
  }

  Pixels read() {
    std::string own_profile = profile();
    const bool corrects_gamma = has_own_gamma();
    int passes = 1;
    guarded([&] {
      png_set_expand(png());
      png_set_scale_16(png());
      if (corrects_gamma) png_set_gamma(png(), PNG_DEFAULT_sRGB, PNG_DEFAULT_sRGB);
      passes = png_set_interlace_handling(png());
      png_read_update_info(png(), info());
    });
    Pixels pixels(size(), png_get_channels(png(), info()));
    pixels.profile = std::move(own_profile);
    guarded([&] {
      for (int pass = 0; pass < passes; ++pass) {
        for (int y = 0; y < pixels.size.down; ++y) png_read_row(png(), pixels.row(y), nullptr);
      }
    });
    return pixels;
  }

 private:
  struct State {
    explicit State(std::string* error)
        : png(png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning)),
          info(png_create_info_struct(png)) {}
    ~State() { png_destroy_read_struct(&png, &info, nullptr); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    png_structp png;
    png_infop info;
  };

  png_structp png() const { return state_.png; }
  png_infop info() const { return state_.info; }

  static void on_error(png_structp png, const char* message) {
    *static_cast<std::string*>(png_get_error_ptr(png)) = message;
    png_longjmp(png, 1);
  }
  static void on_warning(png_structp /*png*/, const char* /*message*/) {}

  static void take_bytes(png_structp png, png_bytep to, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) png_error(png, "it is cut short");
    std::ranges::copy(rest.substr(0, count), to);
    rest.remove_prefix(count);
  }

  /// libpng jumps out of `calls` on an error, so they must own nothing.
  template <class Calls>
  void guarded(Calls calls) {
    // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp)
    if (setjmp(png_jmpbuf(png())) != 0) throw DamagedBitmap(error_);
    calls();
  }

  std::string_view rest_;
  std::string error_;
  State state_{&error_};
};

/// The same file with its pixels not compressed, or nothing if libdeflate cannot make it so. libdeflate
/// unpacks three times as fast as the zlib that libpng would use.
std::optional<std::string> uncompressed(std::string_view bytes, std::size_t unpacked_size) {
  const Chunks chunks = chunks_of(bytes, true);
  if (!chunks.are_whole) return std::nullopt;
  const Handle<libdeflate_decompressor, libdeflate_free_decompressor> unpacker(
      libdeflate_alloc_decompressor());
  const Handle<libdeflate_compressor, libdeflate_free_compressor> storer(libdeflate_alloc_compressor(0));
  if (!unpacker || !storer) throw std::bad_alloc();
  std::string rows(unpacked_size, '\0');
  const std::string packed = joined(chunks.data);
  if (libdeflate_zlib_decompress(unpacker.get(), packed.data(), packed.size(), rows.data(), rows.size(),
                                 nullptr) != LIBDEFLATE_SUCCESS)
    return std::nullopt;

  std::string file = std::string(chunks.before_data) + "sizeIDAT";
  const std::size_t start = file.size();
  file.resize(start + libdeflate_zlib_compress_bound(storer.get(), rows.size()) + kFraming);
  const std::size_t size =
      libdeflate_zlib_compress(storer.get(), rows.data(), rows.size(), &file[start], file.size() - start);
  png_save_uint_32(reinterpret_cast<png_bytep>(&file[start - 8]), static_cast<png_uint_32>(size));
  return file;
}

bool knows(std::string_view bytes) { return bytes.starts_with(kMark); }

BitmapHeader read_header(std::string_view bytes) {
  const Chunks chunks = chunks_of(bytes, true);
  return {PngReader(bytes).size(), with_exif_heading(chunks_of(bytes, false).exif), chunks.are_whole};
}

Pixels decode(std::string_view bytes, PixelSize /*least*/) {
  constexpr std::size_t kMostToCopy = std::size_t{40} << 20U;
  PngReader reader(bytes);
  if (reader.is_interlaced() || reader.unpacked_size() > kMostToCopy) return reader.read();
  const std::optional<std::string> plain = uncompressed(bytes, reader.unpacked_size());
  if (!plain) return reader.read();
  PngReader quick(*plain);
  quick.skip_checksums();
  return quick.read();
}

std::optional<StoredBitmap> as_stored(std::string_view bytes) {
  const PngReader reader(bytes);
  if (reader.is_interlaced() || reader.has_transparency() || reader.bits() > 8 || reader.has_own_gamma())
    return std::nullopt;
  const bool is_rgb = reader.has_type(PNG_COLOR_MASK_COLOR) && !reader.has_type(PNG_COLOR_MASK_PALETTE);
  return StoredBitmap{StoredBitmap::Coding::png_rows,
                      joined(chunks_of(bytes, false).data),
                      is_rgb ? 3U : 1U,
                      reader.bits(),
                      reader.palette(),
                      reader.profile()};
}

}  // namespace

const Codec kPngCodec{knows, read_header, decode, as_stored};

}  // namespace hustings
