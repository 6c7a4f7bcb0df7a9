#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "generator/games/alberta/checks.hpp"

namespace hustings::alberta {
namespace {

Finding board_actions(const Data& data) {
  std::vector<Diagnostic> problems;
  for (const Action action : Actions::first(kActionCount)) {
    if (std::ranges::none_of(data.board.spaces, [&](Actions shown) { return shown.has(action); })) {
      problems.push_back(
          {fmt::format("no space has the action '{}'", kActionIds[action]), data.space_labels.front().where});
    }
  }
  return Finding::from("board-actions", "every action is on the board", problems);
}

/// A leader with no money has the fewest actions, and oppo has the fewest targets when a rival is in the
/// Lake.
bool always_has_action(const Campaign& campaign, Party party, Actions shown) {
  State state = campaign.start();
  state.mover = party;
  state.moving_leader().money = 0;
  return kAllParties
      .where([&](Party fallen) {
        state.in_lake = fallen;
        return campaign.legal_actions(state, shown).empty();
      })
      .empty();
}

Finding board_legal(const Campaign& campaign, const Data& data) {
  std::vector<Diagnostic> problems;
  for (std::size_t space = 0; space < data.board.spaces.size(); ++space) {
    const Actions shown = data.board.spaces[space];
    Names idle;
    for (const Party party : kAllParties) {
      if (!shown.empty() && !always_has_action(campaign, party, shown)) idle.push_back(data.id_of(party));
    }
    if (idle.empty()) continue;
    const Label& label = data.space_labels[space];
    problems.push_back({fmt::format("on '{}', {} can have no legal action", label.id,
                                    idle.size() == kPartyCount ? "any party" : either(idle)),
                        label.where, "add one that needs no money and that no baggage forbids"});
  }
  return Finding::from("board-legal", "every party has a legal action on every stop, even with no money",
                       problems);
}

void check_helping(const Data& data, Findings& findings) {
  const Balance& balance = data.balance;
  PerParty<double> shares;
  double mean = 0;
  Names listed;
  Record figures;
  for (const Party party : kAllParties) {
    shares[party] = helping_share(data.cards, party, data.rules, balance.prices);
    mean += shares[party] / kPartyCount;
    listed.push_back(data.id_of(party) + " " + as_percent(shares[party]));
    figures.emplace_back(data.id_of(party), shares[party]);
  }
  constexpr double kNoise = 1e-9;
  const std::string claim = fmt::format("{} of draws help, and the bounds are {}% to {}%", as_percent(mean),
                                        balance.least_helping, balance.most_helping);
  std::vector<Diagnostic> problems;
  if (100 * mean < balance.least_helping - kNoise || 100 * mean > balance.most_helping + kNoise) {
    problems.push_back({claim, balance.helps_where, "change the cards, or the bounds"});
  }
  findings.push_back(Finding::from("deck-helps", claim, std::exchange(problems, {})));
  findings.back().figures = {{"share", mean}, {"shares", figures}};

  if (!balance.unluckiest) return;
  const std::string& unluckiest = data.id_of(*balance.unluckiest);
  for (const Party rival : rivals_of(*balance.unluckiest)) {
    if (shares[rival] > shares[*balance.unluckiest] + kNoise) continue;
    problems.push_back({fmt::format("cards help {} no more often than {}", data.id_of(rival), unluckiest),
                        balance.unluckiest_where});
  }
  findings.push_back(
      Finding::from("deck-unluckiest",
                    fmt::format("cards help {} least: {}", unluckiest, fmt::join(listed, ", ")), problems));
}

Finding deck_staff(const Data& data) {
  std::vector<Diagnostic> problems;
  for (const Party party : kAllParties) {
    const Weakness& weakness = data.weaknesses[party];
    if (std::ranges::none_of(data.cards, [&](const Card& card) { return offsets(card, weakness.traits); })) {
      problems.push_back(
          {fmt::format("no staff card offsets the weakness of {}", data.id_of(party)), weakness.where});
    }
  }
  return Finding::from("deck-staff", "some staff card offsets each party's weakness", problems);
}

}  // namespace

void check_design(const Campaign& campaign, const Data& data, Findings& findings) {
  findings.push_back(board_actions(data));
  findings.push_back(board_legal(campaign, data));
  check_helping(data, findings);
  findings.push_back(deck_staff(data));
}

}  // namespace hustings::alberta
