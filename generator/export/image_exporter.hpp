// What the targets of an export share.

#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generator/export/export.hpp"
#include "generator/pipeline/deck.hpp"

namespace hustings {

/// Makes the files of one folder side by side, and stages them in order.
class ImageExporter {
 public:
  /// Names, each with its bytes.
  using Files = std::vector<std::pair<std::string, std::string>>;

  ImageExporter(const ExportRequest& request, Workers workers, std::filesystem::path folder, Staging& staging,
                LayoutLog& log)
      : request_(request),
        workers_(std::move(workers)),
        done_{std::move(folder)},
        staging_(staging),
        log_(log) {}

  const ExportRequest& request() const { return request_; }
  const Exported& done() const { return done_; }
  LayoutLog& log() const { return log_; }

  /// `take` gets the files of each `make`, in order, and stages them all unless it is given.
  void make_files(std::size_t count, const std::function<Files(std::size_t, LayoutLog&)>& make,
                  const std::function<void(std::size_t, const Files&)>& take = {});
  void add(const std::string& name, const std::string& bytes);

 private:
  const ExportRequest& request_;
  Workers workers_;
  Exported done_;
  Staging& staging_;
  LayoutLog& log_;
};

/// A deck, and a name for its files that is safe in a path.
struct NamedDeck {
  std::string name;
  std::shared_ptr<const PartContext> part_context;
  std::shared_ptr<const Deck> deck;
};

/// To tell images that are alike.
std::string checksum_of(const std::string& bytes);

}  // namespace hustings
