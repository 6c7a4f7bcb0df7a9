#include "generator/render/pdf/shading.hpp"

#include <fmt/format.h>

namespace hustings {
namespace {

std::string red_green_blue(Colour colour) {
  return fmt::format("{:.4f} {:.4f} {:.4f}", colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0);
}

std::string alpha_as_grey(Colour colour) { return fmt::format("{:.4f}", colour.opacity()); }

/// One function for each stretch between two stops, stitched together.
std::string shading_of(const Gradient& gradient, const char* space, std::string (*components)(Colour)) {
  constexpr double kShortestStretch = 1e-5;
  std::string functions;
  std::string bounds;
  std::string domains;
  for (std::size_t i = 1; i < gradient.stops.size(); ++i) {
    const Gradient::Stop& from = gradient.stops[i - 1];
    const Gradient::Stop& to = gradient.stops[i];
    if (to.at - from.at < kShortestStretch) continue;
    if (!functions.empty()) bounds += fmt::format("{:.6f} ", from.at);
    functions += fmt::format("<< /FunctionType 2 /Domain [0 1] /N 1 /C0 [{}] /C1 [{}] >> ",
                             components(from.colour), components(to.colour));
    domains += "0 1 ";
  }
  return fmt::format(
      "<< /ShadingType {} /ColorSpace {} /Extend [true true] "
      "/Function << /FunctionType 3 /Domain [0 1] /Functions [{}] /Bounds [{}] /Encode [{}] >> >>",
      gradient.is_radial ? "3 /Coords [0 0 0 0 0 1]" : "2 /Coords [0 0 1 0]", space, functions, bounds,
      domains);
}

}  // namespace

PdfShading::PdfShading(const Gradient& gradient)
    : colours(shading_of(gradient, "/DeviceRGB", red_green_blue)),
      alpha(gradient.is_opaque() ? "" : shading_of(gradient, "/DeviceGray", alpha_as_grey)) {}

}  // namespace hustings
