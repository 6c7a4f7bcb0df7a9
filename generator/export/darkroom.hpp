#pragma once

#include <functional>
#include <string>
#include <vector>

#include "generator/build/deck.hpp"
#include "generator/export/export.hpp"

namespace hustings {

/// Makes the files of one folder side by side, and stages them in order.
class Darkroom {
 public:
  /// Names, each with its bytes.
  using Files = std::vector<std::pair<std::string, std::string>>;

  Darkroom(const ExportRequest& request, std::filesystem::path folder, Staging& staging, Trace& trace)
      : request_(request), done_{std::move(folder)}, staging_(staging), trace_(trace) {}

  const ExportRequest& request() const { return request_; }
  const Exported& done() const { return done_; }
  Trace& trace() const { return trace_; }

  /// `take` gets the files of each `make`, in order, and stages them all unless it is given.
  void develop(std::size_t count, const std::function<Files(std::size_t, Trace&)>& make,
               const std::function<void(std::size_t, const Files&)>& take = {});
  void add(const std::string& name, const std::string& bytes);

 private:
  const ExportRequest& request_;
  Exported done_;
  Staging& staging_;
  Trace& trace_;
};

/// A deck, and a name for its files that is safe in a path.
struct NamedDeck {
  std::string name;
  std::shared_ptr<const Job> job;
  std::shared_ptr<const Deck> deck;
};

/// Sheets of cards, and a saved object that holds all the decks.
void export_for_tabletop(const std::vector<NamedDeck>& decks, Darkroom& darkroom);

}  // namespace hustings
