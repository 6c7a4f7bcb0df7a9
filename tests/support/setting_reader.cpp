#include "tests/support/setting_reader.hpp"

#include <stdexcept>

#include "generator/balance/free_numbers.hpp"
#include "generator/games/registry.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

KitWithRules load_joust(const Names& settings, Diagnostics& diagnostics) {
  return load_kit_with_rules(root() / "tests/samples/scripts/joust", {.settings = settings},
                             Bundle(disk(), root()), diagnostics);
}

}  // namespace

void read_settings(const std::string& bytes, Diagnostics& diagnostics) {
  Names settings = split(bytes, "\n");
  // Any other line is a wrong call, which the command line refuses before a kit is read.
  std::erase_if(settings, [](const std::string& line) {
    const std::size_t equals = line.find('=');
    return equals == std::string::npos || equals == 0 || equals + 1 == line.size();
  });
  const KitWithRules kit = load_joust(settings, diagnostics);
  diagnostics.stop_on_error();
  const std::vector<FreeNumber> numbers = free_numbers(kit, read_bounds(kit, diagnostics).free, diagnostics);
  if (numbers.empty()) return;

  // What `tune` prints must be a key that --set takes.
  settings.push_back(numbers.back().setting(numbers.back().now));
  Diagnostics again;
  if (!again.attempt([&] { load_joust(settings, again); }))
    throw std::logic_error("a free number's key cannot be set");
}

}  // namespace hustings::test
