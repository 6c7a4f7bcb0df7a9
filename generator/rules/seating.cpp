#include "generator/rules/seating.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hustings {

Names numbered_players(int count) {
  Names ids;
  for (int player = 1; player <= count; ++player) ids.push_back(std::to_string(player));
  return ids;
}

int players_to_simulate(std::optional<int> asked, PlayerCounts counts) {
  const int players = asked.value_or(counts.least);
  if (counts.least == counts.most && players != counts.least)
    fail_usage("--players does not apply to this game",
               fmt::format("it always has {} players", counts.least));
  if (players < counts.least)
    fail_usage(fmt::format("--players is {}, and this game is for {} or more", players, counts.least));
  if (players > counts.most)
    fail_usage(fmt::format("--players is {}, and this game is for {} at most", players, counts.most));
  return players;
}

Names assign_policies(const Names& players, const Names& arguments, const Names& known) {
  Names assigned(players.size());
  std::string usual = known.front();
  for (const std::string& argument : arguments) {
    const std::size_t equals = argument.find('=');
    if (equals == std::string::npos) {
      usual = known[choice_in_call(argument, known, "policy")];
      continue;
    }
    const std::size_t policy = choice_in_call(argument.substr(equals + 1), known, "policy");
    const std::size_t player = choice_in_call(argument.substr(0, equals), players, "player");
    assigned[player] = known[policy];
  }
  std::ranges::replace(assigned, std::string(), usual);
  return assigned;
}

Players bots_among(const Names& policies) {
  return Players::first(static_cast<int>(policies.size())).where([&](Player player) {
    return policies[static_cast<std::size_t>(player)] == "referee";
  });
}

Seating seating_to_play(const PlayRequest& request, PlayerCounts counts, const PlayerIds& ids) {
  int players = request.players ? players_to_simulate(request.players, counts) : counts.solo;
  const Names known = ids(request.players ? players : counts.most);
  Players people;
  for (const std::string& id : request.people) {
    const std::size_t place = choice_in_call(id, known, "player");
    people.add(static_cast<Player>(place));
    players = std::max(players, static_cast<int>(place) + 1);
  }
  if (people.empty()) people.add(Player{0});
  return {players, Players::first(players).where([&](Player player) { return !people.has(player); }),
          request.level};
}

Seating read_seating(const Fields& record, PlayerCounts counts, const PlayerIds& ids,
                     Diagnostics& diagnostics) {
  // Where the number can vary, the least is advice, and a smaller game can still be told.
  Seating seating{record["players"].as_int(counts.least == counts.most ? counts.least : 1, counts.most)};
  if (record.find("referee") == nullptr) return seating;
  const Fields fields(record["referee"], {"level", "bots"}, diagnostics);
  seating.level = static_cast<Level>(fields["level"].as_choice(level_ids(), "level"));
  for (const Node& bot : fields["bots"].as_list())
    seating.bots.add(static_cast<Player>(bot.as_choice(ids(seating.players), "player")));
  diagnostics.stop_on_error();
  return seating;
}

Recording start_recording(const Seating& seating, const Names& players) {
  Recording recording{.players = seating.players, .level = id_of(seating.level)};
  if (seating.bots_search) return recording;
  for (const Player bot : seating.bots) recording.bots.push_back(players[static_cast<std::size_t>(bot)]);
  return recording;
}

void fail_without_referee() { fail({}, "this kit has no referee.yaml, so it has no bots"); }

}  // namespace hustings
