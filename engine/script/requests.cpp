#include "engine/script/requests.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/playout.hpp"
#include "engine/script/read_datum.hpp"
#include "engine/script/read_only.hpp"
#include "engine/script/sandbox.hpp"

namespace hustings::script {
namespace {

constexpr double kWorkToTell = 2000;  // It caps what a game can have to say.

Exchange& exchange_of(lua_State* lua) { return Sandbox::of(lua).exchange(); }

Exchange& exchange_in_step(lua_State* lua, const char* function) {
  Exchange& exchange = exchange_of(lua);
  if (!exchange.is_in_step || lua != Sandbox::of(lua).play()) {
    hint(lua, "to deal or to pick a start, leave that to the first step");
    raise(lua, "only a step can call %s", function);
  }
  return exchange;
}

Exchange& exchange_that_can_wait(lua_State* lua, const char* function) {
  Exchange& exchange = exchange_in_step(lua, function);
  if (lua_isyieldable(lua) == 0) raise(lua, "%s cannot be called from inside a sort or a gsub", function);
  return exchange;
}

/// The value as an error names it. It stays on the stack.
const char* shown(lua_State* lua, int index) {
  const int type = lua_type(lua, index);
  if (type == LUA_TSTRING) return lua_pushfstring(lua, "the string '%s'", lua_tostring(lua, index));
  if (type == LUA_TTABLE || type == LUA_TFUNCTION)
    return lua_pushfstring(lua, "a %s", lua_typename(lua, type));
  return type == LUA_TNONE ? "nothing" : luaL_tolstring(lua, index, nullptr);
}

/// 0 if it is not a whole number.
lua_Integer whole_at(lua_State* lua, int index) {
  return lua_type(lua, index) == LUA_TNUMBER ? lua_tointeger(lua, index) : 0;
}

Player player_at(lua_State* lua, int index, const char* function) {
  const int players = exchange_of(lua).players;
  const lua_Integer number = whole_at(lua, index);
  if (number < 1 || number > players)
    raise(lua, "%s needs a player from 1 to %d, and was given %s", function, players, shown(lua, index));
  return static_cast<Player>(number - 1);
}

void require_table(lua_State* lua, int index, const char* need) {
  if (!lua_istable(lua, index)) raise(lua, "%s, and was given %s", need, shown(lua, index));
}

/// Also refuses a table whose items are all under names, which would pass for an empty list.
int length_of_list(lua_State* lua, int index, const char* function) {
  const lua_Unsigned length = lua_rawlen(lua, index);
  if (length > kMostChoices) raise(lua, "%s is past the limit of %d items in a list", function, kMostChoices);
  if (length > 0) return static_cast<int>(length);
  lua_pushnil(lua);
  if (lua_next(lua, index) != 0) raise(lua, "%s needs a list, whose keys are 1, 2, 3 and so on", function);
  return 0;
}

[[noreturn]] void stop(lua_State* lua) { raise(lua, "stopped"); }

/// A copy, since the options may be a hidden list, which is dealt again while a bot decides.
void push_offers(lua_State* lua, const std::vector<Exchange::Offer>& offers) {
  lua_createtable(lua, static_cast<int>(offers.size()), 0);
  lua_Integer place = 0;
  for (const Exchange::Offer& offer : offers) {
    lua_rawgeti(lua, -2, offer.place);
    lua_rawseti(lua, -2, ++place);
  }
}

/// Calls `answered` once the request has its answer. A list to pick from is at the top of the stack.
int wait(lua_State* lua, lua_KFunction answered) {
  Exchange& exchange = exchange_of(lua);
  const Request& request = exchange.request;
  const auto player = static_cast<lua_KContext>(request.player.value_or(Player{}));
  const Hurry* hurry = exchange.hurry;
  const bool is_hurried = hurry != nullptr && hurry->progress.answers.size() + 1 < kMaxMoves &&
                          (request.kind != Request::Kind::choice || hurry->players.has(*request.player));
  if (is_hurried) {
    exchange.answer = hurry->random.below(request.choices);
    hurry->progress.answers.push_back(exchange.answer);
    Sandbox::of(lua).meter().start_move();
    return answered(lua, LUA_OK, player);
  }
  if (request.kind == Request::Kind::choice) {
    push_offers(lua, exchange.offers);
  } else {
    lua_pushvalue(lua, -1);
  }
  return lua_yieldk(lua, 1, player, answered);
}

int roll_answered(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
  lua_pushinteger(lua, exchange_of(lua).answer + 1);
  return 1;
}

int roll(lua_State* lua) {
  Request& request = exchange_that_can_wait(lua, "roll").request;
  const lua_Integer sides = whole_at(lua, 1);
  if (sides < 1 || sides > kMostChoices)
    raise(lua, "roll needs a number of sides from 1 to %d, and was given %s", kMostChoices, shown(lua, 1));
  request.kind = Request::Kind::roll;
  request.choices = static_cast<int>(sides);
  request.player.reset();
  request.is_secret = false;
  return wait(lua, roll_answered);
}

bool are_alike(lua_State* lua, int one, int other) {
  if (lua_rawequal(lua, one, other) != 0) return true;
  if (lua_type(lua, one) == lua_type(lua, other) && !lua_istable(lua, one)) return false;
  return text_at(lua, one) == text_at(lua, other);
}

/// Of items that read alike it takes the last, so that a recorded draw leaves the same list.
int draw_answered(lua_State* lua, int /*status*/, lua_KContext /*context*/) {
  const Exchange& exchange = exchange_of(lua);
  const int length = exchange.request.choices;
  lua_settop(lua, 1);
  lua_rawgeti(lua, 1, exchange.answer + 1);
  int place = length;
  for (lua_rawgeti(lua, 1, place); place > exchange.answer + 1 && !are_alike(lua, 2, 3);
       lua_replace(lua, 3)) {
    charge(lua, 2);
    lua_rawgeti(lua, 1, --place);
  }
  if (lua_isnil(lua, 3)) raise(lua, "draw was given a list with a gap at %d", place);
  for (; place <= length; ++place) {
    lua_rawgeti(lua, 1, place + 1);
    lua_rawseti(lua, 1, place);
  }
  return 1;
}

int draw(lua_State* lua) {
  Request& request = exchange_that_can_wait(lua, "draw").request;
  require_table(lua, 1, "draw needs a list");
  if (unwrap(lua, 1)) {
    hint(lua, "keep pile(decks.NAME), or a copy of the list, in the position and draw from that");
    raise(lua, "draw removes an item, and this list is read-only");
  }
  request.kind = Request::Kind::draw;
  request.choices = length_of_list(lua, 1, "draw");
  request.player = lua_isnoneornil(lua, 2) ? std::nullopt : std::optional(player_at(lua, 2, "draw"));
  request.is_secret = false;
  if (request.choices == 0) {
    Sandbox::of(lua).next_fault().id = kLegalMove.id;
    hint(lua, "the rules must say what happens when it runs out");
    raise(lua, "there is nothing to draw, as the list is empty");
  }
  lua_settop(lua, 1);
  return wait(lua, draw_answered);
}

void read_question(lua_State* lua, int index, const char* function) {
  const std::string_view id = lua_type(lua, index) == LUA_TSTRING ? string_at(lua, index) : "";
  if (!id.empty() && id == exchange_of(lua).request.question) return;
  const auto is_plain = [](char c) { return static_cast<unsigned char>(c) > ' ' && c != '\x7f'; };
  if (id.empty() || id.size() > kLongestOption || !std::ranges::all_of(id, is_plain))
    raise(lua, "%s needs a question, which is an id without spaces, and was given %s", function,
          shown(lua, index));
  exchange_of(lua).request.question = id;
  exchange_of(lua).request.hash_of_question = hash_of(id);
}

/// The options are at the top of the stack.
void add_offer(lua_State* lua, std::vector<Exchange::Offer>& offers, int place) {
  const int type = lua_rawgeti(lua, -1, place);
  if (type != LUA_TSTRING && type != LUA_TNUMBER) {
    hint(lua, "offer a card by its id, and a space by its number");
    raise(lua, "options are strings or numbers, and option %d is %s", place, shown(lua, -1));
  }
  const std::string_view text = type == LUA_TSTRING ? string_at(lua, -1) : "";
  if (text.size() > kLongestOption)
    raise(lua, "option %d is past the limit of %d bytes", place, static_cast<int>(kLongestOption));
  const std::uint64_t hash = type == LUA_TSTRING ? hash_of(text) : hash_of(text_at(lua, -1));
  lua_pop(lua, 1);
  for (const Exchange::Offer& earlier : offers) {
    if (earlier.hash == hash) return;
  }
  offers.push_back({hash, place});
}

/// The options are at the top of the stack.
int wait_for_choice(lua_State* lua, Player player, lua_KFunction answered) {
  Exchange& exchange = exchange_of(lua);
  Request& request = exchange.request;
  require_table(lua, -1, "a choice needs a list of options");
  // A read-only table is empty in itself.
  auto length = static_cast<int>(std::min<lua_Unsigned>(lua_rawlen(lua, -1), kMostChoices + 1));
  if (length == 0 || length > kMostChoices) {
    unwrap(lua, -1);
    length = length_of_list(lua, lua_gettop(lua), "a choice");
  }
  if (length == 0) {
    Sandbox::of(lua).next_fault().id = kLegalMove.id;
    hint(lua, "the rules must say what a player does who cannot move");
    raise(lua, "player %d has no option for '%s'", static_cast<int>(player) + 1, request.question.c_str());
  }
  constexpr int kComparisonsInUnitOfWork = 16;
  if (length > kComparisonsInUnitOfWork)
    charge(lua, static_cast<double>(length) * length / kComparisonsInUnitOfWork);
  exchange.offers.clear();
  for (int place = 1; place <= length; ++place) add_offer(lua, exchange.offers, place);
  request.kind = Request::Kind::choice;
  request.choices = static_cast<int>(exchange.offers.size());
  request.player = player;
  return wait(lua, answered);
}

int choice_answered(lua_State* lua, int /*status*/, lua_KContext player) {
  const Exchange& exchange = exchange_of(lua);
  const Exchange::Offer& offer = exchange.offers[static_cast<std::size_t>(exchange.answer)];
  lua_rawgeti(lua, -1, offer.place);
  if (exchange.actions == nullptr) return 1;
  bool is_new = false;
  ActionCounts::Action& action = exchange.actions->count(3 * exchange.request.hash_of_question + offer.hash,
                                                         static_cast<Player>(player), is_new);
  if (is_new) {
    action.question = exchange.request.question;
    action.option = text_at(lua, -1);
  }
  return 1;
}

int choose(lua_State* lua) {
  exchange_that_can_wait(lua, "choose").request.is_secret = false;
  const Player player = player_at(lua, 1, "choose");
  read_question(lua, 2, "choose");
  lua_settop(lua, 3);
  return wait_for_choice(lua, player, choice_answered);
}

int secret_answered(lua_State* lua, int status, lua_KContext player);

/// The stack has the question, the options by player, and the choices so far.
int ask_from(lua_State* lua, int first) {
  for (int player = first; player < exchange_of(lua).players; ++player) {
    if (lua_rawgeti(lua, 2, player + 1) != LUA_TNIL)
      return wait_for_choice(lua, static_cast<Player>(player), secret_answered);
    lua_pop(lua, 1);
  }
  return 1;
}

int secret_answered(lua_State* lua, int status, lua_KContext player) {
  choice_answered(lua, status, player);
  lua_rawseti(lua, 3, player + 1);
  lua_settop(lua, 3);
  ++exchange_of(lua).request.earlier_secrets;
  return ask_from(lua, static_cast<int>(player) + 1);
}

int choose_together(lua_State* lua) {
  Request& request = exchange_that_can_wait(lua, "choose_together").request;
  read_question(lua, 1, "choose_together");
  require_table(lua, 2, "choose_together needs a list of options for each player");
  lua_settop(lua, 2);
  unwrap(lua, 2);
  for (lua_pushnil(lua); lua_next(lua, 2) != 0; lua_pop(lua, 1)) {
    const lua_Integer key = whole_at(lua, 3);
    if (key < 1 || key > exchange_of(lua).players)
      raise(lua, "choose_together takes options by player, from 1 to %d", exchange_of(lua).players);
  }
  lua_newtable(lua);
  request.is_secret = true;
  request.earlier_secrets = 0;
  return ask_from(lua, 0);
}

double score_of(lua_State* lua, int player) {
  if (lua_geti(lua, 2, player) != LUA_TNUMBER || !std::isfinite(lua_tonumber(lua, -1)))
    raise(lua, "finish needs a number as the score of player %d, and was given %s", player, shown(lua, -1));
  const double score = lua_tonumber(lua, -1);
  lua_pop(lua, 1);
  return score;
}

int finish(lua_State* lua) {
  Exchange& exchange = exchange_in_step(lua, "finish");
  require_table(lua, 1, "finish needs a list of winners, such as {1} or {}");
  unwrap(lua, 1);
  Players winners;
  for (int place = length_of_list(lua, 1, "finish"); place > 0; --place) {
    lua_rawgeti(lua, 1, place);
    winners.add(player_at(lua, -1, "finish"));
    lua_pop(lua, 1);
  }
  const int scored = lua_isnoneornil(lua, 2) ? 0 : exchange.players;
  if (scored > 0) require_table(lua, 2, "finish needs a list of scores, by player");
  for (int player = 1; player <= scored; ++player) score_of(lua, player);
  exchange.ending = Ending{winners};
  for (int player = 1; player <= scored; ++player) exchange.ending->scores.push_back(score_of(lua, player));
  stop(lua);
}

int ruling(lua_State* lua) {
  Exchange& exchange = exchange_of(lua);
  const std::vector<Ruling>& rulings = exchange.program->rulings;
  luaL_checktype(lua, 1, LUA_TSTRING);
  const auto found = std::ranges::find(rulings, string_at(lua, 1), &Ruling::id);
  if (found == rulings.end()) {
    ScriptFault& fault = Sandbox::of(lua).next_fault();
    fault.unknown = string_at(lua, 1);
    fault.hint = "give it a reading under 'rulings' in rules.yaml";
    for (const Ruling& known : rulings) fault.known.push_back(known.id);
    raise(lua, "unknown ruling '%s'", lua_tostring(lua, 1));
  }
  if (found->reading == kNoReading) {
    exchange.gap = ScriptFault{.id = found->id, .lines = lines_of(lua)};
    stop(lua);
  }
  lua_pushlstring(lua, found->reading.data(), found->reading.size());
  return 1;
}

int say(lua_State* lua) {
  luaL_checktype(lua, 1, LUA_TSTRING);
  if (!lua_isnoneornil(lua, 2)) require_table(lua, 2, "say needs a table of values by name");
  const std::optional<Player> hearer =
      lua_isnoneornil(lua, 3) ? std::nullopt : std::optional(player_at(lua, 3, "say"));
  lua_settop(lua, 2);
  Exchange& exchange = exchange_of(lua);
  if (!exchange.is_heard) return 0;
  charge(lua, kWorkToTell);
  unwrap(lua, 2);
  exchange.sayings.push_back({std::string(string_at(lua, 1)), read_datum(lua, 2), lines_of(lua), hearer});
  return 0;
}

int print(lua_State* lua) {
  Exchange& exchange = exchange_of(lua);
  if (!exchange.is_heard) return 0;
  charge(lua, kWorkToTell);
  exchange.sayings.push_back({{}, std::string(), lines_of(lua)});
  auto& line = std::get<std::string>(exchange.sayings.back().values);
  for (int index = 1; index <= lua_gettop(lua); ++index) {
    line += (index == 1 ? "" : " ") + text_at(lua, index);
    charge(lua, 1);
  }
  return 0;
}

}  // namespace

Outcome Ending::outcome() const {
  if (scores.empty()) return {winners, winners};
  const Players all = Players::first(static_cast<int>(scores.size()));
  return {all.highest([&](Player player) { return scores[static_cast<std::size_t>(player)]; }), winners};
}

void offer_requests(lua_State* lua) {
  lua_register(lua, "roll", roll);
  lua_register(lua, "draw", draw);
  lua_register(lua, "choose", choose);
  lua_register(lua, "choose_together", choose_together);
  lua_register(lua, "finish", finish);
  lua_register(lua, "ruling", ruling);
  lua_register(lua, "say", say);
  lua_register(lua, "print", print);
}

}  // namespace hustings::script
