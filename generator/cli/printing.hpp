// What `build` and `export` have in common.

#pragma once

#include "generator/cli/command.hpp"
#include "generator/pipeline/build.hpp"

namespace hustings {

/// A command that turns parts of kits into files.
class PrintCommand : public Command {
 public:
  void declare(Arguments& arguments) final;

 protected:
  virtual void declare_own(Arguments& arguments) = 0;

  /// Those that `build` and `export` share.
  PrintOptions print_options() const;
  /// Throws for a part that none of them has.
  std::vector<KitWithRules> load_kits(const Invocation& call) const;
  /// With `cards_only`, the usual parts are those that have cards.
  BuildRequest request_for(const KitWithRules& kit, PrintOptions options, bool cards_only,
                           const Invocation& call) const;
  /// Throws after an error, and with `--strict` after a warning.
  void require_clean(Diagnostics& diagnostics) const;

  const Names& kit_names() const { return kits_; }
  std::vector<Paper> papers() const;
  std::filesystem::path output_folder() const;

 private:
  Names kits_;
  std::string paper_ = "letter";
  std::string language_;
  Names only_;
  Names cards_;
  std::string size_;
  std::string shape_;
  std::string max_ppi_;
  bool landscape_ = false;
  bool low_ink_ = false;
  bool draft_ = false;
  std::string folder_ = "output";
  bool strict_ = false;
};

}  // namespace hustings
