// What a script is given, and what it is told when it misuses that.

#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

TEST_F(Script, ReadsItsNumbersAndDecksWithTheirTypes) {
  write(
      "game/cards.csv",
      "id,qty,title,Hit Points,flies,note\n7,2,Imp,3,TRUE,\nogre,1,Ogre,2.5,false,big\noff,0,Off,1,TRUE,\n");
  const std::string folder =
      kit(R"(function setup() return {} end
function step()
  print(rules.goal + 1, math.type(rules.goal), rules.river.beaches[2], rules.river.beaches[9], rules.code, rules.short)
  print(#decks.cards, pile(decks.cards), type(decks.cards[1].id), decks.cards["7"].hit_points, decks.cards.ogre.hit_points)
  print(decks.cards[1].flies, decks.cards[2].flies, decks.cards[1].note, decks.cards[1] == decks.cards["7"])
  for place, card in pairs(decks.cards) do print(place, card.title) end
  finish({})
end)",
          "players: {min: 1, max: 1}\ngoal: 100\nriver: {beaches: [2, 6]}\ncode: '007'\nshort: false");
  EXPECT_THAT(
      hustings({"play", folder, "--set", "goal=50"}).out,
      HasSubstr(
          "51 integer 6 nil 007 false\n2 [7, 7, ogre] string 3 2.5\ntrue false nil true\n1 Imp\n2 Ogre\n"));
}

TEST_F(Script, RefusesASettingThatRulesYamlLacks) {
  EXPECT_THAT(hustings({"simulate", sample_script("pig"), "--set", "gaol=5"}).err,
              AllOf(HasSubstr("has no 'gaol' to set"), HasSubstr("'goal'")));
}

TEST_F(Script, IsToldOfEachMisuseAtItsLine) {
  write("game/cards.csv", "id,cost\ngust,1\n");
  for (const auto& [body, message] : std::vector<std::pair<std::string, std::string>>{
           {"local x = rol(6)", "did you mean 'roll'"},
           {"local x = rules.player", "rules has no 'player'"},
           {"local x = decks.cards.gusts", "did you mean 'gust'"},
           {"local x = decks.cards.gust.cots", "a row of decks.cards has no 'cots'"},
           {"local x = draw(pile(decks.cards)).cost", "look the card up first"},
           {"rules.players.min = 1", "rules.players is read-only"},
           {"table.insert(decks.cards, 1)", "decks.cards is read-only"},
           {"draw(decks.cards)", "this list is read-only"},
           {"draw({a = 1})", "needs a list, whose keys are 1, 2, 3"},
           {"draw({})", "nothing to draw"},
           {"roll(0)", "from 1 to 10000, and was given 0"},
           {"roll('6')", "the string '6'"},
           {"choose(3, 'q', {1})", "a player from 1 to 2"},
           {"choose(1, 'two words', {1})", "an id without spaces"},
           {"choose(1, 'q', {{}})", "option 1 is a table"},
           {"choose(2, 'q', {})", "player 2 has no option for 'q'"},
           {"choose_together('q', {{1}, {1}, {1}})", "by player, from 1 to 2"},
           {"finish(1)", "a list of winners"},
           {"finish({1}, {5})", "the score of player 2"},
           {"ruling('tie')", "unknown ruling 'tie'"},
           {"total = 1", "'total' is a new global"},
           {"require 'late'", "was not required while the script loaded"},
           {"table.sort({2, 1}, function() return roll(2) == 1 end)", "inside a sort"},
           {"if 1 != 2 then end", "is written ~="},
           {"local function take_toll() end take_tol()", "did you mean 'take_toll'"},
           {"error({})", "not a string"},
           {"local x = math.random(6)", "use roll or draw"}}) {
    const Result result = hustings({"simulate", kit_with_step(body)});
    EXPECT_EQ(result.code, 1) << body;
    EXPECT_THAT(result.err,
                AllOf(HasSubstr(message), HasSubstr("rules.lua:2:"), HasSubstr(body.substr(0, 20))));
  }
}

TEST_F(Script, IsToldWhatItLacksWhenItLoads) {
  for (const auto& [lua, message] : std::vector<std::pair<std::string, std::string>>{
           {"function setup() return {} end", "does not define 'step'"},
           {"function setup()\nreturn { end", "rules.lua:2:"},
           {"function setup() end function step() end", "setup must return the position"},
           {"function setup() return {roll(6)} end function step() end", "only a step can call roll"},
           {"function setup() end function step() end invariants = {['../x'] = step}", "cannot be the id"},
           {"function setup() end function step() end invariants = {fit = step}",
            "one of Hustings' own checks"},
           {"require 'absent'", "the kit has no absent.lua"},
           {"require 'rules'", "required again while it is loading"}})
    EXPECT_THAT(hustings({"simulate", kit(lua)}).err, HasSubstr(message)) << lua;
}

TEST_F(Script, RequiresOtherFilesAndNamesThemInErrors) {
  write("game/lib/dice.lua",
        "local dice = {}\nfunction dice.throw()\n  return roll(6) + nil\nend\nreturn dice\n");
  const std::string folder =
      kit("local dice = require 'lib.dice'\nfunction setup() return {} end\nfunction step() "
          "print(dice.throw()) end");
  EXPECT_THAT(hustings({"simulate", folder}).err,
              AllOf(HasSubstr("lib/dice.lua:3:"), HasSubstr("rules.lua:3"), HasSubstr("after 1 move: roll")));
}

TEST_F(Script, GetsTheSameOrderInEveryRun) {
  EXPECT_EQ(printed_by(R"(local keys, list = {}, {}
for key in pairs({b = 1, a = 1, Z = 1, [2] = 1, [-1] = 1, [true] = 1}) do keys[#keys + 1] = key end
print(keys, next({b = 1, c = 2, a = 3}, "a"))
for i = 1, 200 do list[i] = i end
table.sort(list, function(a, b) return a % 2 < b % 2 end)
print(list[1], list[100], list[101], list[200], tostring({}), "Z" < "a"))"),
            "[-1, 2, Z, a, b, true] b 1\n2 200 1 199 table true");
}

TEST_F(Script, KeepsLuasOwnStringAndTableFunctions) {
  EXPECT_EQ(printed_by(R"(local words = {}
for word in ("one two  three"):gmatch("%S+") do table.insert(words, 1, word) end
print(words, ("bid-12"):match("^(%a+)%-(%d+)$"))
print((("a,b"):gsub(",", "; ")), ("%5.1f"):format(2), ("ab"):rep(2, "-"), table.concat(rules.players, ""), table.remove(words, 1)))"),
            "[three, two, one] bid 12\na; b 2.0 ab-ab three");
}

TEST_F(Script, KeepsItsStringsAsTextInTheTerminalAndInRecords) {
  write("game/text/words.yaml", "said: It is {what}.\n");
  const std::string folder = kit_with_step(R"(say("said", {what = choose(1, "q", {"*a* {b}\27[2J\255"})}))");
  const Result played = hustings({"play", folder, "--record", path("game.yaml")}, "1\n");
  EXPECT_THAT(played.out, HasSubstr("It is *a* {b}\\x1b[2J\\xff."));
  EXPECT_EQ(at(json_of({"replay", folder, path("game.yaml"), "--json"}), "finished"), "true");
}

}  // namespace
}  // namespace hustings::test
