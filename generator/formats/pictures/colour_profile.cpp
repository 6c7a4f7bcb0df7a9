#include "generator/formats/pictures/colour_profile.hpp"

#include <lcms2.h>

#include <array>

#include "generator/base/handle.hpp"

namespace hustings {
namespace {

using Profile = Handle<void, cmsCloseProfile>;
using Conversion = Handle<void, cmsDeleteTransform>;

/// Null if the profile is damaged, or is for other channels.
Conversion conversion_to_srgb(const std::string& profile, cmsUInt32Number from, cmsUInt32Number to,
                              cmsUInt32Number flags = 0) {
  const Profile source(cmsOpenProfileFromMem(profile.data(), static_cast<cmsUInt32Number>(profile.size())));
  const Profile srgb(cmsCreate_sRGBProfile());
  if (!source) return nullptr;
  return Conversion(cmsCreateTransform(source.get(), from, srgb.get(), to, INTENT_RELATIVE_COLORIMETRIC,
                                       flags | cmsFLAGS_BLACKPOINTCOMPENSATION));
}

void convert(const Conversion& conversion, const Pixels& from, Pixels& to) {
  cmsDoTransform(conversion.get(), from.samples.data(), to.samples.data(),
                 static_cast<cmsUInt32Number>(from.size.count()));
}

}  // namespace

std::string usable_profile(std::string profile, std::size_t colours) {
  const cmsUInt32Number format = colours == 1 ? TYPE_GRAY_8 : TYPE_RGB_8;
  if (profile.empty() || !conversion_to_srgb(profile, format, TYPE_RGB_8, cmsFLAGS_NOOPTIMIZE)) return {};
  return profile;
}

Pixels in_srgb(Pixels pixels) {
  if (pixels.profile.empty()) return pixels;
  constexpr std::array<cmsUInt32Number, 4> kByChannels{TYPE_GRAY_8, TYPE_GRAYA_8, TYPE_RGB_8, TYPE_RGBA_8};
  Pixels result(pixels.size, pixels.has_alpha() ? 4 : 3);
  const Conversion conversion = conversion_to_srgb(pixels.profile, kByChannels.at(pixels.channels - 1),
                                                   kByChannels.at(result.channels - 1), cmsFLAGS_COPY_ALPHA);
  if (!conversion) throw DamagedBitmap("its colour profile cannot be applied");
  convert(conversion, pixels, result);
  return result;
}

Pixels from_inks(const Pixels& inks, const std::string& profile) {
  Pixels result(inks.size, 3);
  if (const Conversion conversion = conversion_to_srgb(profile, TYPE_CMYK_8_REV, TYPE_RGB_8)) {
    convert(conversion, inks, result);
    return result;
  }
  for (std::size_t pixel = 0; pixel < inks.size.count(); ++pixel) {
    const std::uint8_t* ink = &inks.samples[4 * pixel];
    for (std::size_t colour = 0; colour < 3; ++colour)
      result.samples[3 * pixel + colour] = static_cast<std::uint8_t>(ink[colour] * ink[3] / 255);
  }
  return result;
}

}  // namespace hustings
