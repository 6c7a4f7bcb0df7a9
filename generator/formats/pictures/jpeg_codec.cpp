#include <algorithm>
#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>

#include "generator/base/handle.hpp"
#include "generator/formats/pictures/codecs.hpp"
#include "generator/formats/pictures/colour_profile.hpp"

// It needs <cstdio> before it.
#include <jpeglib.h>

namespace hustings {
namespace {

/// Turns libjpeg's errors, and its warnings of corrupt data, into exceptions.
class Guard {
 public:
  Guard() {
    jpeg_std_error(&errors_);
    errors_.error_exit = leave;
    errors_.emit_message = [](j_common_ptr codec, int level) {
      if (level < 0) leave(codec);
    };
  }

  template <class State>
  void watch(State& codec) {
    codec.err = &errors_;
    codec.client_data = this;
  }

  /// libjpeg jumps out of `calls`, so they must own nothing.
  template <class Calls>
  void run(Calls calls) {
    if (setjmp(exit_) != 0) throw DamagedBitmap(message_.data());  // NOLINT(modernize-avoid-setjmp-longjmp)
    calls();
  }

 private:
  [[noreturn]] static void leave(j_common_ptr codec) {
    Guard& guard = *static_cast<Guard*>(codec->client_data);
    codec->err->format_message(codec, guard.message_.data());
    std::longjmp(guard.exit_, 1);  // NOLINT(modernize-avoid-setjmp-longjmp)
  }

  jpeg_error_mgr errors_{};
  std::jmp_buf exit_{};
  std::array<char, JMSG_LENGTH_MAX> message_{};
};

class JpegReader {
 public:
  /// Reads up to the pixels.
  explicit JpegReader(std::string_view bytes) {
    guard_.watch(jpeg_);
    guard_.run([&] {
      jpeg_create_decompress(&jpeg_);
      jpeg_mem_src(&jpeg_, bytes_of(bytes), bytes.size());
      jpeg_save_markers(&jpeg_, JPEG_APP0 + 2, 0xFFFF);  // The profile.
      jpeg_read_header(&jpeg_, TRUE);
    });
  }

  PixelSize size() const {
    return {static_cast<int>(jpeg_.image_width), static_cast<int>(jpeg_.image_height)};
  }
  std::size_t channels() const { return static_cast<std::size_t>(jpeg_.num_components); }
  std::size_t bytes_left() const { return jpeg_.src->bytes_in_buffer; }

  /// Some readers show arithmetic coding as black, and refuse unusual sampling.
  bool suits_every_reader() const {
    const auto is_usual = [](const jpeg_component_info& part) {
      return part.h_samp_factor <= 2 && part.v_samp_factor <= 2;
    };
    return jpeg_.arith_code == FALSE && (channels() == 1 || channels() == 3) &&
           std::ranges::all_of(std::span(jpeg_.comp_info, channels()), is_usual);
  }

  /// None if its pieces do not fit together.
  std::string profile() {
    JOCTET* bytes = nullptr;
    unsigned size = 0;
    try {
      guard_.run([&] { jpeg_read_icc_profile(&jpeg_, &bytes, &size); });
    } catch (const DamagedBitmap&) {
      return {};
    }
    const Handle<JOCTET, std::free> owner(bytes);
    return size == 0 ? std::string() : std::string(reinterpret_cast<const char*>(bytes), size);
  }

  /// At a half, a quarter or an eighth of its size, if that is enough.
  Pixels read(PixelSize least) {
    constexpr int kSmallestPart = 8;
    constexpr int kMostScans = 500;  // Each takes a pass over the whole picture.
    if (channels() != 1 && channels() != 3 && channels() != 4)
      throw DamagedBitmap("its channels are not those of any colours");
    int part = kSmallestPart;
    while (part > 1 && (size().across / part < least.across || size().down / part < least.down)) part /= 2;
    jpeg_.scale_num = 1;
    jpeg_.scale_denom = static_cast<unsigned>(part);
    jpeg_.buffered_image = jpeg_has_multiple_scans(&jpeg_);
    guard_.run([&] {
      jpeg_start_decompress(&jpeg_);
      if (jpeg_.buffered_image == FALSE) return;
      while (jpeg_.input_scan_number <= kMostScans && jpeg_consume_input(&jpeg_) != JPEG_REACHED_EOI) {
      }
      jpeg_start_output(&jpeg_, jpeg_.input_scan_number);
    });
    if (jpeg_.input_scan_number > kMostScans) throw DamagedBitmap("it has too many scans");

    Pixels pixels({static_cast<int>(jpeg_.output_width), static_cast<int>(jpeg_.output_height)}, channels());
    guard_.run([&] {
      for (int y = 0; y < pixels.size.down; ++y) {
        JSAMPROW row = pixels.row(y);
        jpeg_read_scanlines(&jpeg_, &row, 1);
      }
    });
    // Adobe's files count down from full ink, and others up to it.
    if (channels() == 4 && jpeg_.saw_Adobe_marker == FALSE) {
      for (std::uint8_t& sample : pixels.samples) sample = static_cast<std::uint8_t>(255 - sample);
    }
    return pixels;
  }

 private:
  Guard guard_;
  jpeg_decompress_struct jpeg_{};
  Handle<jpeg_decompress_struct, jpeg_destroy_decompress> owner_{&jpeg_};
};

bool knows(std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); }

BitmapHeader read_header(std::string_view bytes) {
  const JpegReader reader(bytes);
  const std::size_t data = bytes.size() - reader.bytes_left();
  const std::size_t end = bytes.rfind("\xFF\xD9");
  return {reader.size(), std::string(bytes.substr(0, data)), end != std::string_view::npos && end >= data};
}

Pixels decode(std::string_view bytes, PixelSize least) {
  JpegReader reader(bytes);
  std::string profile = reader.profile();
  Pixels pixels = reader.read(least);
  if (pixels.channels == 4) return from_inks(pixels, profile);
  pixels.profile = usable_profile(std::move(profile), pixels.channels);
  return pixels;
}

std::optional<StoredBitmap> as_stored(std::string_view bytes) {
  JpegReader reader(bytes);
  if (!reader.suits_every_reader()) return std::nullopt;
  return StoredBitmap{.data = std::string(bytes),
                      .colours = reader.channels(),
                      .profile = usable_profile(reader.profile(), reader.channels())};
}

}  // namespace

const Codec kJpegCodec{knows, read_header, decode, as_stored};

std::string encode_jpeg(const Pixels& pixels) {
  constexpr int kQuality = 92;
  Guard guard;
  jpeg_compress_struct jpeg{};
  const Handle<jpeg_compress_struct, jpeg_destroy_compress> owner(&jpeg);
  guard.watch(jpeg);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  guard.run([&] {
    jpeg_create_compress(&jpeg);
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = static_cast<JDIMENSION>(pixels.size.across);
    jpeg.image_height = static_cast<JDIMENSION>(pixels.size.down);
    jpeg.input_components = static_cast<int>(pixels.channels);
    jpeg.in_color_space = pixels.channels == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, kQuality, TRUE);
    // Colour keeps the full resolution too.
    jpeg.comp_info[0].h_samp_factor = 1;
    jpeg.comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < pixels.size.down; ++y) {
      auto* row = const_cast<JSAMPROW>(pixels.row(y));
      jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
  });
  const Handle<unsigned char, std::free> made(bytes);
  return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace hustings
