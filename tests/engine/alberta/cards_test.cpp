#include "tests/support/games.hpp"

namespace hustings::alberta {
namespace {

std::string event(const std::string& steps, const std::string& id = "a") {
  return "- {id: " + id + ", title: T, text: Own words., effect: [" + steps + "]}\n";
}

std::string staff(const std::string& traits, const std::string& id = "a") {
  return "- {id: " + id + ", title: T, staff: {salary: 2, traits: {" + traits + "}}}\n";
}

Table after_event(const std::string& steps, Party party = kLiberals) {
  Table t = Table::ready({}, event(steps));
  t.draw(party);
  return t;
}

Table with_staff(const std::string& traits, Party party, const std::string& other_cards = {}) {
  Table t = Table::ready({}, staff(traits) + other_cards);
  t.draw(party);
  t.play(Move::accept());
  return t;
}

TEST(AlbertaEvent, MovesSupportFromOrToAFixedSide) {
  EXPECT_EQ(after_event("{gain: 3, from: undecided}").polls(), (Five{25, 20, 18, 10, 10}));
  EXPECT_EQ(after_event("{lose: 3, to: undecided}").state.polls.undecided, 23);
  EXPECT_EQ(after_event("{gain: 1, from: each}").polls(), (Five{24, 19, 19, 9, 9}));
  EXPECT_EQ(after_event("{lose: 2, to: each}").polls(), (Five{27, 22, 7, 12, 12}));
  EXPECT_EQ(after_event("{gain: 2, from: strongest}").polls(), (Five{23, 20, 17, 10, 10}));
}

TEST(AlbertaEvent, RollsThePartyDieUntilAnEligibleRivalShows) {
  Table random = after_event("{gain: 2, from: random}, {money: 1}");
  random.roll({3, 6, 2});
  EXPECT_EQ(random.polls(), (Five{25, 18, 17, 10, 10}));
  EXPECT_EQ(random[kLiberals].money, 6);
  Table tied = after_event("{lose: 2, to: weakest}");
  tied.roll({1, 5});
  EXPECT_EQ(tied.polls(), (Five{25, 20, 13, 10, 12}));
}

TEST(AlbertaEvent, MakesNoRollWhenNothingWouldMove) {
  Table t = Table::ready({}, event("{lose: 2, to: random}"));
  t.set_polls({50, 50, 0, 0, 0});
  t.draw(kLiberals);
  EXPECT_EQ(t.state.mover, kNdp);
}

TEST(AlbertaEvent, LetsTheLeaderNameARival) {
  Table t = after_event("{gain: 2, from: chosen}");
  EXPECT_EQ(t.state.prompt.choices, 4);
  t.play(Move::name(bloc(kUcp)));
  EXPECT_EQ(t.polls(), (Five{25, 20, 17, 10, 8}));
}

TEST(AlbertaEvent, TakesNoMoreMoneyThanARivalHas) {
  Table named = after_event("{take_money: 7, from: chosen}");
  named.play(Move::name(bloc(kGreens)));
  EXPECT_EQ(std::pair(named[kLiberals].money, named[kGreens].money), std::pair(10, 0));
  Table each = after_event("{take_money: 1, from: each}");
  EXPECT_EQ(std::pair(each[kLiberals].money, each[kUcp].money), std::pair(9, 9));
}

TEST(AlbertaEvent, MakesARivalMissTurns) {
  Table t = after_event("{rival_misses: 2, rival: strongest}");
  EXPECT_EQ(t[kAlbertaParty].missed_turns, 2);
  EXPECT_EQ(t[kLiberals].missed_turns, 0);
}

TEST(AlbertaEvent, DrawsAgainOnceItHasGoneUnderTheDeck) {
  Table t = Table::ready({}, event("{money: 1}, {draw: again}") + event("{waffle: 2}", "b"));
  t.draw(kLiberals);
  EXPECT_FALSE(t.allows(Move::draw(CardId{0})));
  t.play(Move::draw(CardId{1}));
  EXPECT_EQ(std::tuple(t[kLiberals].money, t.state.waffle[kLiberals], t.state.mover), std::tuple(6, 2, kNdp));
  EXPECT_EQ(t.broken(), "");
}

TEST(AlbertaEvent, TestsMoney) {
  const std::string steps = "{if: {money: {least: 6}}, then: [{waffle: 3}], else: [{waffle: 1}]}";
  EXPECT_EQ(after_event(steps, kUcp).state.waffle[kUcp], 3);
  EXPECT_EQ(after_event(steps, kLiberals).state.waffle[kLiberals], 1);
}

TEST(AlbertaEvent, KeepsEveryFloor) {
  Table t = after_event("{lose: 18, to: strongest}, {money: -9}, {waffle: -2}, {oil: -90}");
  EXPECT_EQ(t.polls(), (Five{43, 20, 0, 10, 10}));
  EXPECT_EQ(t.state.polls.undecided, 17);
  EXPECT_EQ(t[kLiberals].money, 0);
  EXPECT_EQ(t.state.waffle[kLiberals], 0);
  EXPECT_EQ(t.state.oil, 20);
  EXPECT_EQ(after_event("{lose: 18, to: undecided}").state.polls.undecided, 35);
}

TEST(AlbertaEvent, GivesTokensOilAndMissedTurns) {
  Table t = after_event("{waffle: 3}, {oil: 20}, {miss: 1}, {miss: 2}");
  EXPECT_EQ(t.state.waffle[kLiberals], 3);
  EXPECT_EQ(t.state.oil, 80);
  EXPECT_EQ(t[kLiberals].missed_turns, 3);
}

TEST(AlbertaEvent, AMoveGivesNoActionAndNeverCrossesTheDebate) {
  Table ahead = after_event("{move: 3}");
  EXPECT_EQ(ahead[kLiberals].space, 4);
  EXPECT_EQ(ahead.state.mover, kNdp);
  EXPECT_EQ(after_event("{move: 15}")[kLiberals].space, Table::kDebate);
  EXPECT_EQ(after_event("{move: -5}")[kLiberals].space, 0);

  Table back = Table::ready({}, event("{move: -5}"));
  back.state.debate_held = true;
  back[kLiberals].space = Table::kDebate + 1;
  back.draw(kLiberals);
  EXPECT_EQ(back[kLiberals].space, Table::kDebate);
  back.act(kGreens, Action::pamphlets);
  EXPECT_EQ(back.state.mover, kLiberals);
}

TEST(AlbertaEvent, AMoveCanBringTheLastLeaderToTheDebate) {
  Table t = Table::ready({}, event("{move: 15}"));
  for (const Party party : rivals_of(kLiberals)) t[party].space = Table::kDebate;
  t.draw(kLiberals);
  EXPECT_EQ(t.state.phase, Phase::debate_roll);
}

TEST(AlbertaEvent, BaggageBeatsAFallIntoTheLake) {
  EXPECT_EQ(after_event("{lake: you}").state.in_lake, kLiberals);
  EXPECT_EQ(after_event("{lake: you}", kNdp).state.in_lake, std::nullopt);
}

TEST(AlbertaEvent, RollsOnATableAndGoesOnAfterIt) {
  const std::array<int, 6> money{7, 7, 6, 6, 6, 10};
  for (int face = 1; face <= Die::kSides; ++face) {
    Table t = after_event("{roll: {6: [{money: 4}], 1-2: [{money: 1}], 3-5: []}}, {money: 1}");
    t.roll({face});
    EXPECT_EQ(t[kLiberals].money, money.at(static_cast<std::size_t>(face - 1)));
  }
}

TEST(AlbertaEvent, OffersOnlyTheOptionsThatCanBePaidFor) {
  Table t = after_event("{choose: [[{pay: 6}, {waffle: 9}], [{pay: 5}, {waffle: 2}], []]}");
  EXPECT_FALSE(t.allows(Move::pick(0)));
  EXPECT_TRUE(t.allows(Move::pick(2)));
  t.play(Move::pick(1));
  EXPECT_EQ(t[kLiberals].money, 0);
  EXPECT_EQ(t.state.waffle[kLiberals], 2);
}

/// The parties for which a condition holds.
Parties meeting(const std::string& condition, int oil = 60) {
  Table t = Table::ready({}, event("{if: {" + condition + "}, then: [{money: 20}], else: [{money: -20}]}"));
  t.state.oil = oil;
  return kAllParties.where([&](Party party) {
    t.draw(party);
    return t[party].money > 0;
  });
}

TEST(AlbertaEvent, DependsOnPartyStandingOrOil) {
  EXPECT_EQ(meeting("party: [green, ucp]"), (Parties{kGreens, kUcp}));
  EXPECT_EQ(meeting("you: incumbent"), Parties{kAlbertaParty});
  EXPECT_EQ(meeting("you: first"), Parties{kAlbertaParty});
  EXPECT_EQ(meeting("you: last"), (Parties{kNdp, kUcp}));
  EXPECT_EQ(meeting("oil: bust", 30), kAllParties);
  EXPECT_EQ(meeting("oil: bust", 40), Parties{});
  EXPECT_EQ(meeting("oil: boom", 90), kAllParties);
  EXPECT_EQ(meeting("oil: boom", 80), Parties{});
}

TEST(AlbertaDeck, EventsGoUnderItAndComeBackInOrder) {
  Table t = Table::ready({}, event("{money: 1}") + event("{money: 1}", "b") + event("{money: 1}", "c"));
  for (const int card : {2, 0, 1, 2, 0}) t.draw(kLiberals, card);
  t.act(kLiberals, Action::card);
  EXPECT_EQ(t.state.prompt.choices, 1);
  EXPECT_TRUE(t.allows(Move::draw(CardId{1})));
}

Table with_all_declined(const Names& settings) {
  Table t = Table::ready(settings, staff("ad_bonus: 1") + staff("ad_bonus: 1", "b"));
  for (const int card : {1, 0}) {
    t.draw(kLiberals, card);
    t.play(Move::decline());
  }
  t.act(kLiberals, Action::card);
  return t;
}

TEST(AlbertaDeck, WhenEmptyIsRemadeFromTheDiscards) {
  EXPECT_EQ(with_all_declined({}).state.prompt.choices, 2);
  EXPECT_TRUE(with_all_declined({"rulings.empty-deck=none"}).is_stuck_at(Ruling::empty_deck));
}

TEST(AlbertaDeck, WithEveryCardHiredGivesNothing) {
  Table t = with_staff("ad_bonus: 1", kLiberals);
  t.act(kNdp, Action::card);
  EXPECT_EQ(t.state.mover, kUcp);
  EXPECT_EQ(t.broken(), "");
}

TEST(AlbertaStaff, ArePaidOnceAndAddUp) {
  Table t = with_staff("debate_bonus: 2", kGreens, staff("debate_bonus: 3", "b"));
  t.draw(kGreens, 1);
  t.play(Move::accept());
  EXPECT_EQ(t[kGreens].money, 1);
  EXPECT_EQ(t[kGreens].staff.count(), 2U);
  t.gather_for_debate(kUcp);
  t.roll({6, 4, 5, 6, 6});
  EXPECT_EQ(t.state.waffle[kGreens], 4);
}

TEST(AlbertaStaff, WhoCannotBePaidAreDiscardedUnasked) {
  Table t = Table::ready({}, staff("ad_bonus: 1"));
  t[kLiberals].money = 1;
  t.draw(kLiberals);
  EXPECT_EQ(t.state.mover, kNdp);
  EXPECT_EQ(t.state.deck.discards(), 1);
  EXPECT_EQ(t[kLiberals].money, 1);
}

TEST(AlbertaStaff, ImproveEachAction) {
  Table t = with_staff(
      "doorknock_bonus: 1, dogwhistle_bonus: 2, pamphlet_bonus: 3, fundraise_bonus: 4, ad_bonus: 5, "
      "oppo_bonus: 2",
      kNdp);
  t.act(kNdp, Action::doorknock);
  t.roll({1});
  t.attack(kNdp, Action::dogwhistle, kGreens);
  t.attack(kNdp, Action::advertise, kLiberals);
  t.play(Move::spend(2));
  EXPECT_EQ(t.polls(), (Five{23, 17, 8, 22, 10}));
  t.act(kNdp, Action::pamphlets);
  EXPECT_EQ(t.state.waffle[kNdp], 4);
  t.act(kNdp, Action::fundraise);
  EXPECT_EQ(t[kNdp].money, 7);
  t.attack(kNdp, Action::oppo, kGreens);
  t.roll({4});
  EXPECT_EQ(t.state.in_lake, kGreens);
}

TEST(AlbertaStaff, OffsetEachWeakness) {
  Table whistler = with_staff("can_dogwhistle: true", kAlbertaParty);
  whistler.arrive(kAlbertaParty);
  EXPECT_TRUE(whistler.allows(Move::act(Action::dogwhistle)));

  const Table capped = with_staff("fundraise_bonus: 2", kLiberals);
  const Table uncapped = with_staff("fundraise_bonus: 2, fundraise_cap: none", kLiberals);
  EXPECT_EQ(capped.game.takings(capped.state, kLiberals), 2);
  EXPECT_EQ(uncapped.game.takings(uncapped.state, kLiberals), 4);

  Table guarded = with_staff("oppo_guard: 1", kUcp);
  guarded.attack(kNdp, Action::oppo, kUcp);
  guarded.roll({5});
  EXPECT_EQ(guarded.state.in_lake, std::nullopt);

  Table vetted = with_staff("bozo_immune: true", kNdp,
                            "- {id: b, title: T, kind: bozo, effect: [{lose: 3, to: undecided}]}\n");
  vetted.draw(kNdp, 1);
  vetted.draw(kUcp, 1);
  EXPECT_EQ(vetted.polls(), (Five{25, 20, 15, 10, 7}));
}

TEST(AlbertaStaff, CanShieldFromAdsAndTheLake) {
  Table t = with_staff("ad_immune: true, lake_immune: true", kUcp);
  for (const Action attack : {Action::advertise, Action::oppo}) {
    t.act(kLiberals, attack);
    EXPECT_FALSE(t.allows(Move::name(bloc(kUcp))));
  }
}

}  // namespace
}  // namespace hustings::alberta
