-- Superdelegate. One step is one primary.

local CANDIDATES = {"A", "B"}

function setup(players)
  local stars = {}
  for player = 1, players do stars[player] = {A = 0, B = 0} end
  return {delegates = {A = 0, B = 0}, played = 0, stars = stars}
end

local function ahead(counts)
  if counts.A ~= counts.B then return counts.A > counts.B and "A" or "B" end
end

local function roll_for(delegates)
  local dice, total = 0, 0
  for digit in tostring(delegates):gmatch("%d") do dice = dice + tonumber(digit) end
  for _ = 1, math.max(rules.dice.min, math.min(dice, rules.dice.max)) do total = total + roll(6) end
  return total
end

local function hold_primary(game)
  local totals = {}
  repeat
    for _, candidate in ipairs(CANDIDATES) do totals[candidate] = roll_for(game.delegates[candidate]) end
  until ahead(totals) or ruling("tied-primary") == "no-bonus"
  for candidate, total in pairs(totals) do
    local bonus = candidate == ahead(totals) and rules.race.bonus or 0
    game.delegates[candidate] = game.delegates[candidate] + total + bonus
  end
  game.played = game.played + 1
end

local function score(game, nominee, last_votes)
  local scores, winners = {}, {}
  for player, stars in ipairs(game.stars) do
    scores[player] = stars[nominee] * rules.points.nominee + (game.played - stars[nominee]) * rules.points.runner_up
      + (last_votes[player] == nominee and rules.points.last_turn or 0)
  end
  for player, points in ipairs(scores) do
    if points == math.max(table.unpack(scores)) then table.insert(winners, player) end
  end
  if #winners > 1 then ruling("tied-score") end
  finish(winners, scores)
end

function step(game)
  local ballots = {}
  for player = 1, #game.stars do ballots[player] = CANDIDATES end
  local votes = choose_together("vote", ballots)
  hold_primary(game)
  for player, vote in ipairs(votes) do game.stars[player][vote] = game.stars[player][vote] + 1 end

  if math.max(game.delegates.A, game.delegates.B) < rules.race.target and game.played < rules.race.primaries then
    return
  end
  if ahead(game.delegates) then score(game, ahead(game.delegates), votes) end
  ruling("tied-finish")
end

invariants = {
  ["one-star-a-turn"] = function(game)
    for _, stars in ipairs(game.stars) do
      if stars.A + stars.B ~= game.played then return false end
    end
    return true
  end,
}
