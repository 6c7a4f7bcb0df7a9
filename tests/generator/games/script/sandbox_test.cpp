// A stranger's script is stopped, at its line.

#include "tests/support/scripts.hpp"

namespace hustings::test {
namespace {

TEST_F(Script, HasNothingThatReachesOutsideOrCatchesAnError) {
  for (const char* name :
       {"io", "os", "package", "debug", "load", "loadfile", "dofile", "pcall", "xpcall", "coroutine",
        "collectgarbage", "setmetatable", "getmetatable", "rawset", "math.random", "math.sin"})
    EXPECT_THAT(printed_by(std::string("local x = ") + name), HasSubstr("is not offered to scripts")) << name;
  for (const char* body : {"local x = string.dump", "local x = ('').dump", "local x = _G",
                           "local x = ('%p'):format(1)", "local x = ('%s'):format({})"})
    EXPECT_THAT(printed_by(body), HasSubstr("rules.lua:2:")) << body;
}

TEST_F(Script, LoadsNoBinaryChunkAndNoFileOutsideItsKit) {
  write("outside.lua", "return 1");
  EXPECT_THAT(hustings({"simulate", kit("\x1bLuaT")}).err, HasSubstr("binary chunk"));
  for (const std::string& name : {std::string("../outside"), path("outside")})
    EXPECT_EQ(hustings({"simulate", kit("require '" + name +
                                        "' function setup() return {} end function step() finish({}) end")})
                  .code,
              1);
  std::filesystem::create_symlink(path("outside.lua"), path("game/link.lua"));
  EXPECT_THAT(hustings({"simulate", kit("require 'link'")}).err, HasSubstr("leads outside"));
}

TEST_F(Script, MeetsALimitWhateverTrickItTries) {
  for (const auto& [body, limit] : std::vector<std::pair<std::string, std::string>>{
           {"while true do end", "between two moves"},
           {"::again:: goto again", "between two moves"},
           {"local function f() return f() end f()", "between two moves"},
           {"local function f() return 1 + f() end f()", "MB of memory"},
           {"local t = {} while true do t[#t + 1] = {} end", "MB of memory"},
           {"local s = 'x' while true do s = s .. s end", "KB in one string"},
           {"local s = ('x'):rep(30000) while true do local t = s .. s end", "between two moves"},
           {"local s = (''):rep(1e15)", "between two moves"},
           {"local s = ('x'):rep(1e15)", "KB in one string"},
           {"('a'):rep(40):find(('a*'):rep(20) .. 'b')", "could backtrack"},
           {"('a'):rep(40):gsub(('a?'):rep(40) .. ('a'):rep(40), '')", "could backtrack"},
           {"for _ in ('a'):rep(60000):gmatch('.-.-b') do end", "could backtrack"},
           {"('('):rep(60000):match('%b()')", "could backtrack"},
           {"('a'):rep(60000):find(('a'):rep(30000) .. 'b', 1, true)", "between two moves"},
           {"table.move({}, 1, 1e15, 2)", "between two moves"},
           {"table.unpack({}, 1, 1e15)", "between two moves"},
           {"table.concat({}, '', 1, 1e15)", "between two moves"},
           {"local t = {} for i = 1, 2e4 do t[i] = i end while true do table.insert(t, 1, table.remove(t, "
            "1)) end",
            "between two moves"},
           {"local t = {} for i = 1, 2e4 do t[i] = i end while true do table.sort(t) end",
            "between two moves"},
           {"local t = {} for i = 1, 2e4 do t[i] = i end while true do next(t) end", "between two moves"},
           {"while true do table.sort({1, 2}, function() while true do end end) end", "between two moves"},
           {"while true do roll(2) for _ = 1, 1e6 do end end", "instructions in one game"}}) {
    const Result result = hustings({"simulate", kit_with_step(";" + body)});
    EXPECT_EQ(result.code, 1) << body;
    EXPECT_THAT(result.err, AllOf(HasSubstr(limit), HasSubstr("rules.lua:2:"))) << body;
  }
}

TEST_F(Script, RunsOutOfTimeOnWorkThatCannotBeCounted) {
  EXPECT_THAT(printed_by("local a, b = ('\\0'):rep(60000), ('\\0'):rep(60001) while a < b do end"),
              AllOf(HasSubstr("seconds in one game"), HasSubstr("rules.lua:2:")));
}

TEST_F(Script, IsStoppedWhereverItLoops) {
  const std::string sound =
      "function setup() return {} end function step() choose(1, 'q', {1, 2}) finish({}) end\n";
  write("game/referee.yaml", "tables: {q: [{if: {f: 1}, do: 1}, {do: any}]}");
  const std::string facts = "facts = {f = function() return 1 end} ";
  for (const std::string& loop :
       {facts + "while true do end", facts + "function setup() while true do end end",
        facts + "function unseen() while true do end end",
        facts + "invariants = {i = function() while true do end end}",
        std::string("facts = {f = function() while true do end end}")}) {
    const Node result = check(kit(sound + loop)).at("within-limits");
    EXPECT_EQ(at(result, "status"), "violated") << loop;
    EXPECT_EQ(at(result, "problems.0.line"), "2") << loop;
  }
}

TEST_F(Script, LeavesNothingForTheNextGame) {
  const std::string folder = kit(
      "local games = 0 function setup() return {} end function step() games = games + 1 finish({games}) end");
  EXPECT_EQ(number_at(json_of({"simulate", folder, "--games", "500", "--json"}), "wins.1.share"), 1);
}

}  // namespace
}  // namespace hustings::test
