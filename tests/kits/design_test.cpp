// What the bundled Alberta board, deck and solo games are meant to be like.

#include <algorithm>

#include "tests/support/games.hpp"
#include "tests/support/pdf.hpp"
#include "tests/support/solo_games.hpp"

namespace hustings::test {
namespace {

using alberta::Action;
using alberta::Actions;
using testing::AllOf;
using testing::ContainsRegex;

TEST(AlbertaDesign, HasEveryActionOnBothSidesOfTheDebate) {
  const alberta::Board board = alberta_data().board;
  const auto debate = board.spaces.begin() + board.debate;
  for (const Action action : Actions::first(alberta::kActionCount)) {
    const auto has_it = [&](Actions shown) { return shown.has(action); };
    EXPECT_GE(std::count_if(board.spaces.begin(), debate, has_it), 3) << alberta::kActionIds[action];
    EXPECT_GE(std::count_if(debate, board.spaces.end(), has_it), 4) << alberta::kActionIds[action];
  }
}

TEST(AlbertaDesign, NamesAPartyOnFewCards) {
  const auto names_a_party = [](const Value& card) { return card.member("parties", {}).is_true(); };
  EXPECT_EQ(std::ranges::count_if(alberta_data().printed_cards, names_a_party), 12);
}

TEST(AlbertaDesign, LeavesTheWaffleAPrize) {
  const std::vector<SoloGame> games = play_solo_games(false, 500);
  EXPECT_LT(mean_of(games, [](const SoloGame& game) { return game.undecided < 5 ? 1 : 0; }), 0.02);
  EXPECT_EQ(mean_of(games, &SoloGame::idle_pamphlets), 0);
}

TEST(AlbertaDesign, TheQuickGameHasFewBotTurnsAndManyDecisions) {
  const std::vector<SoloGame> games = play_solo_games(true, 500);
  EXPECT_EQ(std::ranges::max(games, {}, &SoloGame::bot_turns).bot_turns, 24);
  EXPECT_GT(mean_of(games, [](const SoloGame& game) { return game.decisions >= 12 ? 1 : 0; }), 0.98);
}

std::string cards_printed(const std::string& effect) {
  const ScratchFolder scratch;
  const std::string kit = scratch.copy_kit("alberta");
  scratch.write("kit/cards.yaml", "- {id: a, title: T, effect: [" + effect + "]}\n");
  const Result built = hustings({"build", kit, "--only", "cards", "-o", scratch.path()});
  return built.code == 0 ? PdfFile(scratch.path("kit/en/letter/cards.pdf")).text() : built.err;
}

TEST(AlbertaCards, HaveOrBetweenOptionsAndTheGeneralCaseFirst) {
  EXPECT_THAT(cards_printed("{choose: [[{pay: 1}, {miss: 1}], [{money: 2}]]}"),
              ContainsRegex("Pay .100K.*Miss.* OR .*Collect .200K"));
  EXPECT_THAT(cards_printed("{money: 1}, {choose: [[{miss: 1}], []]}"),
              ContainsRegex("Collect .100K. Choose one"));
  EXPECT_THAT(cards_printed("{if: {party: ucp}, then: [{money: 3}], else: [{money: 1}]}"),
              ContainsRegex("Collect .100K.*UCP instead.*Collect .300K"));
}

TEST(AlbertaCards, WordTheirDealingsWithRivalsAndRefuseWhatCannotBePlayed) {
  EXPECT_THAT(cards_printed("{take_money: 2, from: each}, {rival_misses: 1, rival: random}, {draw: again}"),
              AllOf(HasSubstr("Take $200K from each rival"), HasSubstr("A random rival misses"),
                    HasSubstr("another")));
  EXPECT_THAT(cards_printed("{if: {money: {least: 4}}, then: [{miss: 1}]}"),
              HasSubstr("If you have $400K or more"));
  EXPECT_THAT(cards_printed("{take_money: 2, from: undecided}"), HasSubstr("the undecided have no money"));
  EXPECT_THAT(cards_printed("{draw: again}, {miss: 1}"), HasSubstr("make this the last step"));
}

}  // namespace
}  // namespace hustings::test
