// Counts the turns and decisions of solo Alberta games, for docs/figures.md.

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

#include "tests/support/solo_games.hpp"

namespace hustings::test {
namespace {

void report(bool is_quick) {
  const std::vector<SoloGame> games = play_solo_games(is_quick, 20'000);
  const auto row = [&](const char* name, int SoloGame::* count) {
    const auto [least, most] = std::ranges::minmax(games, {}, count);
    fmt::print("  {:<34}{:>6.2f}, from {} to {}\n", name, mean_of(games, count), least.*count, most.*count);
  };
  const auto share = [&](const char* name, const auto& holds) {
    fmt::print("  {:<34}{:>6.2f}% of games\n", name, 100 * mean_of(games, holds));
  };
  fmt::print("{}\n", is_quick ? "The quick game" : "The full game");
  row("Your turns", &SoloGame::turns);
  row("Your choices of die or action", &SoloGame::decisions);
  row("Your other choices", &SoloGame::lesser_decisions);
  row("Bot turns", &SoloGame::bot_turns);
  row("Undecided on election night", &SoloGame::undecided);
  row("Bots' pamphlets to nobody", &SoloGame::idle_pamphlets);
  share("Under 12 choices of any kind",
        [](const SoloGame& game) { return game.decisions + game.lesser_decisions < 12 ? 1 : 0; });
  share("Nobody is undecided", [](const SoloGame& game) { return game.undecided == 0 ? 1 : 0; });
  share("Under 5% are undecided", [](const SoloGame& game) { return game.undecided < 5 ? 1 : 0; });
}

}  // namespace
}  // namespace hustings::test

int main() {
  try {
    hustings::test::report(false);
    hustings::test::report(true);
  } catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
  }
}
