// Seeded, quick runs of what the fuzzers do at length.

#include "tests/support/readers.hpp"

#include "engine/core/random.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hustings::test {
namespace {

namespace fs = std::filesystem;

class Reader : public testing::TestWithParam<std::string> {
 protected:
  /// In the order of their names.
  static Names files_in(const std::string& folder) {
    std::error_code absent;
    std::vector<fs::path> paths(fs::directory_iterator(root() / "tests/fuzz" / folder / GetParam(), absent),
                                {});
    std::ranges::sort(paths);
    Names texts(paths.size());
    std::ranges::transform(paths, texts.begin(), read_file);
    return texts;
  }
};
INSTANTIATE_TEST_SUITE_P(Every, Reader, testing::ValuesIn(readers()),
                         [](const auto& each) { return each.param; });

std::string damaged(std::string text, Random& random) {
  constexpr std::string_view kMarks = "\"'\\{}[]:,#*&!|-\n\t 019.\xC3\xFF";
  const auto anywhere = [&] {
    return static_cast<std::size_t>(random.below(static_cast<int>(text.size()) + 1));
  };
  for (int edits = 1 + random.below(3); edits > 0; --edits) {
    const std::size_t place = anywhere();
    switch (random.below(3)) {
      case 0: text.erase(place, 1 + static_cast<std::size_t>(random.below(8))); break;
      case 1: text.insert(place, 1, kMarks[static_cast<std::size_t>(random.below(kMarks.size()))]); break;
      default: text.insert(place, text.substr(anywhere(), 12));
    }
  }
  return text;
}

TEST_P(Reader, TakesItsSamplesAndTakesOrRefusesAnyDamageToThem) {
  Random random(1);
  int taken = 0;
  int refused = 0;
  for (const std::string& sample : files_in("seeds")) {
    EXPECT_TRUE(feed(GetParam(), sample)) << sample;
    for (int trial = 0; trial < 400; ++trial) {
      const std::string bytes = damaged(sample, random);
      EXPECT_NO_THROW(++(feed(GetParam(), bytes) ? taken : refused)) << bytes;
    }
  }
  EXPECT_GT(taken, 0);
  EXPECT_GT(refused, 0);
  for (const std::string& bytes : files_in("found")) EXPECT_NO_THROW(feed(GetParam(), bytes)) << bytes;
}

}  // namespace
}  // namespace hustings::test
