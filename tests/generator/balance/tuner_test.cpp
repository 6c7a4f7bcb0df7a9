// tune.

#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

class Tune : public Script {
 protected:
  static Names call(const Names& options) {
    Names all{"tune", sample_script("joust"), "--games", "6000"};
    all.insert(all.end(), options.begin(), options.end());
    return all;
  }
};

TEST_F(Tune, ChangesNothingInAFairGame) {
  const Node result = json_of(call({}));
  EXPECT_EQ(at(result, "within_bounds"), "true");
  EXPECT_THAT(result.find("changes")->items, IsEmpty());
}

TEST_F(Tune, MendsOnlyTheBrokenCardAndNoFurtherThanItMust) {
  std::filesystem::copy(sample_script("joust"), path("game"));
  edit("game/cards.csv", "Dun,3", "Dun,25");
  const std::string cards = read_file(path("game/cards.csv"));
  const Node result =
      json_of({"tune", path("game"), "--games", "6000", "--set", "kit.yaml:balance.cards=15"});
  ASSERT_EQ(result.find("changes")->items.size(), 1);
  EXPECT_EQ(at(result, "changes.0.key"), "cards.csv:dun.power");
  EXPECT_EQ(at(result, "changes.0.file"), path("game/cards.csv"));
  EXPECT_EQ(number_at(result, "changes.0.line"), 5);
  EXPECT_EQ(number_at(result, "changes.0.from"), 25);
  // A point of power is worth about four of first place, so 6 is the most that the bound allows.
  EXPECT_EQ(at(result, "set.0"), "cards.csv:dun.power=6");
  EXPECT_NE(at(result, "seed"), "1");
  EXPECT_EQ(read_file(path("game/cards.csv")), cards);
}

TEST_F(Tune, MendsSeveralFaultsWithOneChangeForEach) {
  const Node result = json_of(call(
      {"--set", "cards.csv:bay.power=14", "--set", "cards.csv:roan.power=-9", "--set", "head_start=10"}));
  Names keys;
  for (const Node& change : result.find("changes")->items) keys.push_back(at(change, "key"));
  EXPECT_THAT(keys,
              testing::UnorderedElementsAre("cards.csv:bay.power", "cards.csv:roan.power", "head_start"));
}

TEST_F(Tune, SaysWhenTheBoundsCannotBeReached) {
  const Result result = hustings(call({"--set", "cards.csv:bay.power=30", "--free", "steady=9..11"}));
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.out, AllOf(HasSubstr("NOT reached"), HasSubstr("OUT  the card 'bay'")));
}

TEST_F(Tune, GivesTheSameAnswerOnAnyNumberOfThreads) {
  EXPECT_EQ(hustings(call({"--set", "head_start=10", "--jobs", "1"})).out,
            hustings(call({"--set", "head_start=10", "--jobs", "3"})).out);
}

TEST_F(Tune, RefusesToSearchNothing) {
  EXPECT_THAT(hustings({"tune", sample_script("pig")}).err, HasSubstr("balance.free"));
  EXPECT_THAT(hustings(call({"--free", "stedy=1..3"})).err, HasSubstr("'stedy' names no number"));
  EXPECT_EQ(hustings(call({"--free", "steady=3..1"})).code, 2);
}

}  // namespace
}  // namespace hustings::test
