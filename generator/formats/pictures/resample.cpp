#include "generator/formats/pictures/resample.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hustings {
namespace {

constexpr std::size_t kLanes = 4;  // Floats that the processor adds at once.

double catmull_rom(double distance) {
  const double x = std::abs(distance);
  if (x < 1) return (1.5 * x - 2.5) * x * x + 1;
  return x < 2 ? ((-0.5 * x + 2.5) * x - 4) * x + 2 : 0;
}

/// The source pixels that make one new pixel, along one axis.
struct Taps {
  std::size_t first = 0;
  std::vector<float> weights;
};

std::vector<Taps> taps_for(int from, int to) {
  const double step = static_cast<double>(from) / to;
  const double width = std::max(step, 1.0);
  std::vector<Taps> all;
  for (int place = 0; place < to; ++place) {
    const double centre = (place + 0.5) * step - 0.5;
    const int first = std::max(static_cast<int>(std::ceil(centre - 2 * width)), 0);
    const int last = std::min(static_cast<int>(std::floor(centre + 2 * width)), from - 1);
    double total = 0;
    for (int source = first; source <= last; ++source) total += catmull_rom((source - centre) / width);
    Taps taps{static_cast<std::size_t>(first), {}};
    for (int source = first; source <= last; ++source)
      taps.weights.push_back(static_cast<float>(catmull_rom((source - centre) / width) / total));
    all.push_back(std::move(taps));
  }
  return all;
}

/// The latest rows of the source as floats, with colours multiplied by their alpha.
class RowWindow {
 public:
  RowWindow(const Pixels& pixels, std::size_t rows)
      : pixels_(pixels), rows_(rows, std::vector<float>(pixels.row_bytes())) {}

  /// No row may be asked for once a whole window of later ones has been.
  const std::vector<float>& row(std::size_t y) {
    for (; loaded_ <= y; ++loaded_) load(loaded_);
    return rows_[y % rows_.size()];
  }

 private:
  void load(std::size_t y) {
    std::vector<float>& row = rows_[y % rows_.size()];
    std::copy_n(pixels_.row(static_cast<int>(y)), row.size(), row.begin());
    if (!pixels_.has_alpha()) return;
    for (std::size_t at = 0; at < row.size(); at += pixels_.channels) {
      for (std::size_t colour = 0; colour < pixels_.colours(); ++colour)
        row[at + colour] *= row[at + pixels_.colours()] / 255;
    }
  }

  const Pixels& pixels_;
  std::vector<std::vector<float>> rows_;
  std::size_t loaded_ = 0;
};

void add_scaled(const std::vector<float>& row, float weight, std::vector<float>& sum) {
  for (std::size_t at = 0; at < row.size(); ++at) sum[at] += weight * row[at];
}

/// `line` has `kLanes` spare floats at its end, so that every pixel can be taken to have that many channels.
void narrow(const std::vector<float>& line, const std::vector<Taps>& columns, const Pixels& format,
            std::uint8_t* out) {
  const std::size_t channels = format.channels;
  const bool has_alpha = format.has_alpha();
  for (const Taps& taps : columns) {
    std::array<float, kLanes> sum{};
    const float* source = &line[taps.first * channels];
    for (const float weight : taps.weights) {
      for (std::size_t lane = 0; lane < kLanes; ++lane) sum[lane] += weight * source[lane];
      source += channels;
    }
    const float unmultiply = has_alpha ? 255 / std::max(sum[channels - 1], 0.01F) : 1;
    for (std::size_t channel = 0; channel < channels; ++channel) {
      const float value = has_alpha && channel + 1 == channels ? sum[channel] : sum[channel] * unmultiply;
      out[channel] = static_cast<std::uint8_t>(std::clamp(value + 0.5F, 0.0F, 255.0F));
    }
    out += channels;
  }
}

}  // namespace

Pixels resampled(const Pixels& pixels, PixelSize size) {
  const std::vector<Taps> columns = taps_for(pixels.size.across, size.across);
  const std::vector<Taps> rows = taps_for(pixels.size.down, size.down);
  std::size_t most_rows = 0;
  for (const Taps& taps : rows) most_rows = std::max(most_rows, taps.weights.size());
  RowWindow window(pixels, most_rows);

  Pixels result(size, pixels.channels);
  result.profile = pixels.profile;
  std::vector<float> line(pixels.row_bytes() + kLanes);
  for (int y = 0; y < size.down; ++y) {
    const Taps& taps = rows[static_cast<std::size_t>(y)];
    std::ranges::fill(line, 0.0F);
    for (std::size_t tap = 0; tap < taps.weights.size(); ++tap)
      add_scaled(window.row(taps.first + tap), taps.weights[tap], line);
    narrow(line, columns, result, result.row(y));
  }
  return result;
}

}  // namespace hustings
