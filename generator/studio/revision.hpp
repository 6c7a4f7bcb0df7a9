// A kit as its files were at one moment.

#pragma once

#include <map>
#include <mutex>
#include <stop_token>

#include "generator/pipeline/workspace.hpp"
#include "generator/rules/kit_with_rules.hpp"
#include "generator/studio/watched_files.hpp"
#include "generator/translate/locales.hpp"

namespace hustings {

/// What the command line knows of the kit.
struct KitSource {
  std::string name;  ///< As the user gave it.
  std::filesystem::path more_locales;
  std::function<KitWithRules(Workspace&, bool is_draft, Diagnostics&)> load;
  /// Words the values of a kit that has been loaded.
  std::function<Say(const Kit&, Workspace&, Diagnostics&)> words;
};

/// Threads may share it.
class Revision {
 public:
  /// Loads the kit as a draft. Only a wrong call throws.
  Revision(int number, const KitSource& source, const Workspace& parent);

  int number() const { return number_; }
  const KitSource& source() const { return source_; }
  const WatchedFiles& files() const { return files_; }
  /// A new one that reads through `files`, for work that may be cancelled.
  std::unique_ptr<Workspace> workspace() const { return std::make_unique<Workspace>(workspace_, files_); }
  /// From reading it.
  const Diagnostics& problems() const { return problems_; }

  /// The rest is only for one that is sound.
  bool is_sound() const { return locales_.has_value(); }
  const KitWithRules& kit() const { return kit_.value(); }
  const Locales& locales() const { return locales_.value(); }
  /// With the entries that await review. An empty tag means the kit's own language.
  std::shared_ptr<const Language> language(const std::string& tag, Diagnostics& diagnostics) const;

  /// Is stopped once a later revision has taken its place.
  std::stop_token outdated() const { return outdated_.get_token(); }
  void outdate() { outdated_.request_stop(); }

 private:
  struct Edition {
    std::shared_ptr<const Language> language;
    Diagnostics problems;
  };

  int number_;
  const KitSource& source_;
  WatchedFiles files_;
  Workspace workspace_;
  Diagnostics problems_;
  std::optional<KitWithRules> kit_;
  std::optional<Locales> locales_;
  std::stop_source outdated_;
  mutable std::mutex lock_;
  mutable std::map<std::string, Edition> editions_;
};

}  // namespace hustings
