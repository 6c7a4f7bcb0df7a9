#include "tests/support/pictures.hpp"

#include <png.h>
#include <turbojpeg.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>

#include "generator/base/handle.hpp"

namespace hustings::test {
namespace {

std::vector<unsigned char> halves(int across, int down, bool right_is_clear) {
  std::vector<unsigned char> bytes;
  for (int i = 0; i < across * down; ++i) {
    const bool is_left = i % across < across / 2;
    const Colour colour = is_left ? kRed : kBlue;
    bytes.insert(bytes.end(), {colour.red, colour.green, colour.blue,
                               static_cast<unsigned char>(is_left || !right_is_clear ? 255 : 0)});
  }
  return bytes;
}

/// Whether each channel lies among those of the pixels round the same place in `other`. The two renderers
/// blur an edge in their own ways.
bool is_matched(const PngFile& image, const PngFile& other, int x, int y) {
  constexpr int kTolerance = 40;
  constexpr int kReach = 2;
  return std::ranges::all_of(std::array{&Colour::red, &Colour::green, &Colour::blue}, [&](auto channel) {
    int least = 255;
    int most = 0;
    for (int near_y = std::max(y - kReach, 0); near_y <= std::min(y + kReach, other.down - 1); ++near_y) {
      for (int near_x = std::max(x - kReach, 0); near_x <= std::min(x + kReach, other.across - 1); ++near_x) {
        least = std::min<int>(least, other.at(near_x, near_y).*channel);
        most = std::max<int>(most, other.at(near_x, near_y).*channel);
      }
    }
    return image.at(x, y).*channel >= least - kTolerance && image.at(x, y).*channel <= most + kTolerance;
  });
}

}  // namespace

int differing_pixels(const PngFile& a, const PngFile& b) {
  if (a.across != b.across || a.down != b.down) return a.across * a.down;
  int count = 0;
  for (int y = 0; y < a.down; ++y) {
    for (int x = 0; x < a.across; ++x) {
      if (a.at(x, y) != b.at(x, y) && !(is_matched(a, b, x, y) && is_matched(b, a, x, y))) ++count;
    }
  }
  return count;
}

void update_reference(const std::string& drawn, const std::string& reference) {
  if (std::getenv("HUSTINGS_UPDATE_REFERENCES") != nullptr)  // NOLINT(concurrency-mt-unsafe): one thread.
    std::filesystem::copy_file(drawn, reference, std::filesystem::copy_options::overwrite_existing);
}

std::string halves_png(int across, int down, bool right_is_clear) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = static_cast<png_uint_32>(across);
  image.height = static_cast<png_uint_32>(down);
  image.format = PNG_FORMAT_RGBA;
  std::string bytes(100'000, '\0');
  std::size_t size = bytes.size();
  const std::vector<unsigned char> pixels = halves(across, down, right_is_clear);
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr) == 0)
    throw std::runtime_error("cannot write a PNG of this size");
  return bytes.substr(0, size);
}

std::string halves_jpeg(int across, int down, int exif_orientation, bool foot_is_white) {
  std::vector<unsigned char> pixels = halves(across, down, false);
  if (foot_is_white) std::fill(pixels.begin() + std::ssize(pixels) / 2, pixels.end(), 255);
  const Handle<void, tjDestroy> codec(tjInitCompress());
  unsigned char* made = nullptr;
  unsigned long size = 0;
  tjCompress2(codec.get(), pixels.data(), across, 0, down, TJPF_RGBA, &made, &size, TJSAMP_444, 95, 0);
  std::string bytes(reinterpret_cast<const char*>(made), size);
  tjFree(made);
  std::string exif(
      "\xFF\xE1\0\x22"
      "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\0\0\0\0\0\0\0",
      36);
  exif[29] = static_cast<char>(exif_orientation);
  return bytes.insert(2, exif);
}

bool is_near(Colour a, Colour b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue) < 30;
}

PngFile::PngFile(const std::string& path) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  if (png_image_begin_read_from_file(&image, path.c_str()) == 0)
    throw std::runtime_error("cannot read " + path);
  across = static_cast<int>(image.width);
  down = static_cast<int>(image.height);
  image.format = PNG_FORMAT_RGBA;
  pixels.resize(std::size_t{image.width} * image.height);
  png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr);
}

void write_archive(const std::string& path, const std::map<std::string, std::string>& files) {
  zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  for (const auto& [name, bytes] : files) {
    const zip_int64_t added =
        zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
    zip_set_file_compression(archive, static_cast<zip_uint64_t>(added), ZIP_CM_DEFLATE, 1);
  }
  zip_close(archive);
}

}  // namespace hustings::test
