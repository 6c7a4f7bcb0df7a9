#include <fmt/format.h>

#include "generator/formats/pictures/codecs.hpp"
#include "generator/render/drawing.hpp"
#include "generator/render/pdf/deflate.hpp"
#include "generator/render/pdf/picture.hpp"

namespace hustings {
namespace {

using Coding = StoredBitmap::Coding;

/// Each byte is stored as its difference from the one above, which packs far better.
StoredBitmap packed_without_loss(const Pixels& pixels) {
  constexpr char kFromAbove = 2;
  const std::size_t width = pixels.row_bytes();
  std::string rows(static_cast<std::size_t>(pixels.size.down) * (width + 1), kFromAbove);
  const std::vector<std::uint8_t> blank(width);
  for (int y = 0; y < pixels.size.down; ++y) {
    const std::uint8_t* row = pixels.row(y);
    const std::uint8_t* above = y == 0 ? blank.data() : pixels.row(y - 1);
    char* out = &rows[static_cast<std::size_t>(y) * (width + 1) + 1];
    for (std::size_t at = 0; at < width; ++at) out[at] = static_cast<char>(row[at] - above[at]);
  }
  return {Coding::png_rows, deflated(rows), pixels.channels};
}

class PdfBitmap final : public PdfPicture {
 public:
  PdfBitmap(const Image& image, PixelSize size, Spool& spool)
      : picture_(image.picture), size_(size), spool_(spool) {
    const bool is_unchanged = size == picture_->pixels && !image.is_recoloured;
    if (auto stored = is_unchanged ? stored_bitmap(*picture_, image.where) : std::nullopt) {
      colours_ = spooled(std::move(*stored));
      return;
    }
    const auto [pixels, is_line_art] = decode_image(image, size);
    store(pixels, is_line_art || (is_unchanged && picture_->kind != Picture::Kind::jpeg));
  }

  PdfBitmap(const Pixels& pixels, Spool& spool) : size_(pixels.size), spool_(spool) { store(pixels, true); }

  PdfObjects::Object embed(PdfObjects& file, std::list<PdfObjects>& /*sources*/) const override {
    const PdfObjects::Object image = embed_plane(colours_, file);
    if (alpha_) file.set(image, "/SMask", embed_plane(*alpha_, file));
    return image;
  }

 private:
  struct Plane {
    StoredBitmap format;  ///< Without its data and its profile.
    Spool::Range data;
    Spool::Range profile;
  };

  void store(const Pixels& pixels, bool without_loss) {
    StoredBitmap colours;
    if (pixels.has_alpha()) {
      colours = packed_without_loss(channels_of(pixels, 0, pixels.colours()));
      alpha_ = spooled(packed_without_loss(channels_of(pixels, pixels.colours(), 1)));
    } else if (without_loss) {
      colours = packed_without_loss(pixels);
    } else {
      colours = {Coding::jpeg, encode_jpeg(pixels), pixels.channels};
    }
    colours.profile = pixels.profile;
    colours_ = spooled(std::move(colours));
  }

  Plane spooled(StoredBitmap stored) const {
    const Spool::Range data = spool_.append(std::exchange(stored.data, {}));
    const Spool::Range profile =
        stored.profile.empty() ? Spool::Range() : spool_.append(deflated(std::exchange(stored.profile, {})));
    return {std::move(stored), data, profile};
  }

  std::function<std::string()> fetch(Spool::Range range) const {
    return [&spool = spool_, range] { return spool.read(range); };
  }

  PdfObjects::Object colour_space(const Plane& plane, PdfObjects& file) const {
    const std::string& palette = plane.format.palette;
    const bool is_grey = plane.format.colours == 1 && palette.empty();
    PdfObjects::Object space = file.parse(is_grey ? "/DeviceGray" : "/DeviceRGB");
    if (plane.profile.size > 0)
      space = file.array({file.parse("/ICCBased"), file.late_stream(fetch(plane.profile), "/FlateDecode",
                                                                    {{"/N", is_grey ? "1" : "3"}})});
    if (palette.empty()) return space;
    return file.array({file.parse("/Indexed"), space, file.parse(std::to_string(palette.size() / 3 - 1)),
                       file.stream(deflated(palette))});
  }

  PdfObjects::Object embed_plane(const Plane& plane, PdfObjects& file) const {
    const StoredBitmap& format = plane.format;
    const PdfObjects::Object image =
        file.late_stream(fetch(plane.data), format.coding == Coding::jpeg ? "/DCTDecode" : "/FlateDecode",
                         {{"/Subtype", "/Image"},
                          {"/Width", std::to_string(size_.across)},
                          {"/Height", std::to_string(size_.down)},
                          {"/BitsPerComponent", std::to_string(format.bits)}});
    file.set(image, "/ColorSpace", colour_space(plane, file));
    if (format.coding == Coding::png_rows)
      file.set(image, "/DecodeParms",
               file.parse(fmt::format("<< /Predictor 15 /Colors {} /BitsPerComponent {} /Columns {} >>",
                                      format.colours, format.bits, size_.across)));
    return image;
  }

  std::shared_ptr<const Picture> picture_;  // So that no other comes to have its address.
  PixelSize size_;
  Spool& spool_;
  Plane colours_;
  std::optional<Plane> alpha_;
};

}  // namespace

std::unique_ptr<const PdfPicture> prepare_bitmap(const Image& image, PixelSize size, Spool& spool) {
  return std::make_unique<PdfBitmap>(image, size, spool);
}

std::unique_ptr<const PdfPicture> prepare_pixels(const Pixels& pixels, Spool& spool) {
  return std::make_unique<PdfBitmap>(pixels, spool);
}

}  // namespace hustings
