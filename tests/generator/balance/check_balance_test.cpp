// The checks of balance, and the bounds that a kit sets for them.

#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

class BalanceChecks : public Script {
 protected:
  static constexpr const char* kBrokenCard = "cards.csv:bay.power=30";

  Result strictly(const std::string& folder, Names options) const {
    options.insert(options.begin(), {"check", folder, "--strict", "-o", path("out")});
    return hustings(options);
  }

  Result joust(const Names& settings) const {
    Names options{"--games", "4000"};
    for (const std::string& setting : settings) options.insert(options.end(), {"--set", setting});
    return strictly(sample_script("joust"), options);
  }

  /// A duel of dice in which each player first picks a bonus.
  std::string duel(const std::string& options, const std::string& bonus) const {
    return kit(R"(function setup() return {} end
function step()
  local scores = {}
  for player = 1, 2 do
    local luck = roll(6)
    local option = choose(player, "take", )" +
               options + R"()
    scores[player] = )" +
               bonus + R"(
  end
  scores[1], scores[2] = scores[1] + roll(10), scores[2] + roll(10)
  finish(scores[1] == scores[2] and {} or {scores[1] > scores[2] and 1 or 2}, scores)
end)");
  }
};

TEST_F(BalanceChecks, WarnsOfABrokenCardAtItsLine) {
  const Result result =
      strictly("alberta", {"--games", "6000", "--set", "cards.yaml:rat-patrol.effect.0.gain=40"});
  EXPECT_EQ(result.code, 1);
  EXPECT_THAT(result.out, HasSubstr("warning   card-outlier"));
  EXPECT_THAT(result.err, AllOf(HasSubstr("cards.yaml:3:"), HasSubstr("the card 'rat-patrol' is worth")));
}

TEST_F(BalanceChecks, NamesOnlyTheCardsThatStandOutEitherWay) {
  const Node outliers =
      *check(sample_script("joust"), {"--set", kBrokenCard, "--set", "cards.csv:dun.power=-20"})
           .at("card-outlier")
           .find("figures")
           ->find("outliers");
  std::map<std::string, bool> helps;
  for (const Node& card : outliers.items) helps[at(card, "id")] = number_at(card, "deviation") > 0;
  EXPECT_THAT(helps, ElementsAre(testing::Pair("bay", true), testing::Pair("dun", false)));
}

TEST_F(BalanceChecks, OnlyWarns) {
  EXPECT_EQ(hustings({"check", sample_script("joust"), "--set", kBrokenCard, "-o", path()}).code, 0);
}

TEST_F(BalanceChecks, PassesALargeFairDeckOnAnySeedAndFewGames) {
  std::string cards = "id,power\n";
  for (int card = 0; card < 60; ++card) cards += "horse-" + std::to_string(card) + ",3\n";
  write("game/cards.csv", cards);
  const std::string game = kit(read_file(sample_script("joust") + "/rules.lua"),
                               "players: {min: 2, max: 2}\nhead_start: 0\nsteady: 10");
  write("game/kit.yaml", "format: 1\ntitle: Game\nbalance: {cards: 2, seats: 0.5, options: none}\n");
  for (int seed = 1; seed <= 6; ++seed) {
    const auto results = check(game, {"--games", "3000", "--seed", std::to_string(seed)});
    EXPECT_EQ(at(results.at("card-outlier"), "status"), "not-seen") << seed;
    EXPECT_EQ(at(results.at("seat-outlier"), "status"), "not-seen") << seed;
  }
}

TEST_F(BalanceChecks, WarnsOfASeatOrAPartyThatIsFarAhead) {
  EXPECT_THAT(joust({"head_start=12"}).err, HasSubstr("player 1 comes first in 8"));
  const Result result =
      strictly("alberta", {"--games", "2000", "--set", "parties.green.strength.traits.doorknock_bonus=20"});
  EXPECT_THAT(result.err, AllOf(HasSubstr("rules.yaml:"), HasSubstr("'green' comes first in")));
}

TEST_F(BalanceChecks, HoldsAKitToItsOwnBounds) {
  EXPECT_EQ(joust({"head_start=3"}).code, 0);
  EXPECT_THAT(joust({"head_start=3", "kit.yaml:balance.seats=2"}).err, HasSubstr("the bound is 2.0 points"));
  EXPECT_THAT(joust({kBrokenCard}).err, HasSubstr("'bay'"));
  for (const char* allowance : {"cards=80", "cards=none", "cards={random: 80}", "except=[bay]"})
    EXPECT_EQ(joust({kBrokenCard, std::string("kit.yaml:balance.") + allowance}).code, 0) << allowance;
  EXPECT_THAT(joust({"kit.yaml:balance.except=[bya]"}).out, HasSubstr("did you mean 'bay'"));
}

TEST_F(BalanceChecks, RefusesBoundsThatMakeNoSense) {
  for (const auto& [setting, cause] :
       std::map<std::string, std::string>{{"card=5", "did you mean 'cards'"},
                                          {"cards=wide", "expected a number of points"},
                                          {"seats=0", "0.1"},
                                          {"policy=referee", "it needs a referee.yaml"},
                                          {"players=3", "2"},
                                          {"free={steady: {least: 3, most: 1}}", "3"}}) {
    const Result result = joust({"kit.yaml:balance." + setting});
    EXPECT_EQ(result.code, 1) << setting;
    EXPECT_THAT(result.err, AllOf(HasSubstr("--set:1:"), HasSubstr("error"), HasSubstr(cause)));
  }
}

TEST_F(BalanceChecks, WarnsOfAnOptionThatIsAlwaysWorse) {
  const std::string game = duel("{'sword', 'axe', 'spoon'}", "luck + (option == 'spoon' and 0 or 3)");
  const Node idle = *check(game, {}).at("idle-option").find("figures")->find("idle");
  ASSERT_EQ(idle.items.size(), 1);
  EXPECT_EQ(idle.items.front().text, "take spoon");
}

TEST_F(BalanceChecks, PassesAnOptionThatIsBestOnlyNowAndThen) {
  const std::string game = duel("{'luck', 'pity'}", "option == 'pity' and 3 or luck * 2 - 1");
  EXPECT_EQ(at(check(game, {}).at("idle-option"), "status"), "not-seen");
}

TEST_F(BalanceChecks, WarnsOfAnActionOfAlbertaThatDoesNothing) {
  EXPECT_THAT(strictly("alberta", {"--set", "doorknock.swing=0"}).err,
              HasSubstr("'doorknock' is almost never worth taking"));
}

TEST_F(BalanceChecks, SaysWhenAProofStopsShort) {
  const auto seat_rules = [&](const std::string& bonus) {
    return check("alberta", {"--games", "100", "--set", "seats.bonus_per_rival=" + bonus, "--set",
                             "rulings.short-seats=full-bonus"})
        .at("seat-rules");
  };
  // The largest bonus leaves the rivals no seat, so no roll has to correct the total.
  EXPECT_EQ(at(seat_rules("1000"), "status"), "proved");
  const Node seats = seat_rules("15");
  EXPECT_EQ(at(seats, "figures.stopped_short"), "true");
  EXPECT_EQ(at(seats, "status"), "not-seen");

  const Node positions =
      check("superdelegate", {"--games", "10", "--set", "race.target=5000", "--set", "race.primaries=12"})
          .at("all-positions");
  EXPECT_EQ(at(positions, "status"), "not-seen");
  EXPECT_THAT(at(positions, "summary"), HasSubstr("stopped short"));
}

TEST_F(BalanceChecks, PrintsNoRateFromGamesThatDidNotFinish) {
  const std::string gap = "rulings.lake-waiting=none";
  const Result sheet = hustings({"build", "alberta", "--only", "referee", "--set", gap, "-o", path("out")});
  EXPECT_EQ(sheet.code, 1);
  EXPECT_THAT(sheet.err, AllOf(HasSubstr("do not finish"), HasSubstr("'lake-waiting'")));
  EXPECT_FALSE(std::filesystem::exists(path("out/alberta/en/letter/referee.pdf")));

  const std::string game = kit_with_step("if roll(2) == 1 then ruling('tie') end finish({1})");
  write("game/rules.yaml", "ruleset: script\nplayers: {min: 2, max: 2}\nrulings: {tie: none}\n");
  const Node result = json_of({"simulate", game, "--games", "400"});
  EXPECT_NEAR(number_at(result, "unfinished"), 200, 40);
  EXPECT_EQ(number_at(result, "wins.1.share"), 1);
  EXPECT_THAT(hustings({"simulate", game, "--vary", "rulings.tie=shared,none"}).err,
              HasSubstr("the differences cannot be measured"));
}

}  // namespace
}  // namespace hustings::test
