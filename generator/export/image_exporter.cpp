#include "generator/export/image_exporter.hpp"

#include <glib.h>

#include "engine/core/parallel.hpp"
#include "generator/base/handle.hpp"

namespace hustings {

void ImageExporter::make_files(std::size_t count, const std::function<Files(std::size_t, LayoutLog&)>& make,
                               const std::function<void(std::size_t, const Files&)>& take) {
  std::vector<std::pair<Files, LayoutLog>> made(count);
  const auto make_one = [&](std::size_t i) {
    made[i].second.diagnostics.attempt([&] { made[i].first = make(i, made[i].second); });
  };
  parallel_in_order(count, workers_, make_one, [&](std::size_t i) {
    if (request_.build.progress) request_.build.progress("drawing images", i, count);
    const auto [files, log] = std::move(made[i]);
    log_.add(log);
    if (log_.diagnostics.errors() > 0) return;
    if (take) {
      take(i, files);
    } else {
      for (const auto& [name, bytes] : files) add(name, bytes);
    }
  });
}

void ImageExporter::add(const std::string& name, const std::string& bytes) {
  if (log_.diagnostics.errors() > 0) return;
  staging_.add(done_.folder / name, bytes);
  done_.files.insert(name);
}

std::string checksum_of(const std::string& bytes) {
  return Handle<gchar, g_free>(g_compute_checksum_for_data(G_CHECKSUM_SHA256,
                                                           reinterpret_cast<const guchar*>(bytes.data()),
                                                           bytes.size()))
      .get();
}

}  // namespace hustings
