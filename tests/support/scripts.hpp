#pragma once

#include <map>

#include "tests/support/scratch_folder.hpp"

namespace hustings::test {

using testing::AllOf;

/// The folder of one of the kits in tests/samples/scripts.
std::string sample_script(const std::string& name);

/// A kit with a script, in the folder `game`.
class Script : public testing::Test, public ScratchFolder {
 protected:
  /// Returns the kit's path. `rules` follows the ruleset's name in rules.yaml.
  std::string kit(const std::string& lua, const std::string& rules = "players: {min: 2, max: 2}") const;
  /// A kit whose every step is `body`, and then ends the game.
  std::string kit_with_step(const std::string& body) const;
  /// What that step prints, or its error.
  std::string printed_by(const std::string& body) const;

  /// The results of `check` by id. It need not pass.
  std::map<std::string, Node> check(const std::string& folder, Names options = {"--games", "200"}) const;
};

}  // namespace hustings::test
