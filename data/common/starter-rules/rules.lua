-- Paper Boats. One step is one turn. Numbers come from rules.yaml, and the cards' from cards.csv.

---@class Position
---@field boats integer[] The space of each player's boat. The jetty is 0.
---@field shells integer[]
---@field hands string[][]
---@field deck string[]
---@field discards string[]
---@field mover integer

local SEA = rules.river.length + 1

---@param players integer
---@return Position
function setup(players)
  local game = {boats = {}, shells = {}, hands = {}, deck = pile(decks.cards), discards = {}, mover = 1}
  for player = 1, players do
    game.boats[player], game.shells[player], game.hands[player] = 0, rules.purse, {}
  end
  return game
end

---@type fun(list: any[], wanted: any): integer?
local function find(list, wanted)
  for place, item in ipairs(list) do
    if item == wanted then return place end
  end
end

---@type fun(game: Position, player: integer, id: string)
local function discard(game, player, id)
  table.remove(game.hands[player], find(game.hands[player], id))
  table.insert(game.discards, id)
end

---@type fun(game: Position, player: integer)
local function refill(game, player)
  while #game.hands[player] < rules.hand do
    if #game.deck == 0 then game.deck, game.discards = game.discards, {} end
    table.insert(game.hands[player], draw(game.deck, player))
  end
end

-- How far a card sails a player's boat, before the river has its say.
---@type fun(game: Position, player: integer, card: Row): integer
local function distance(game, player, card)
  local own, ahead, nearest = game.boats[player], 0, SEA
  for _, space in ipairs(game.boats) do
    if space > own then ahead, nearest = ahead + 1, math.min(nearest, space) end
  end
  if card.power == "follow" then return card.sail * ahead end
  if card.power ~= "leap" then return card.sail or 0 end
  if ahead > 0 then return nearest + 1 - own end
  return ruling("nobody-to-leap") == "stay" and 0 or 1
end

---@type fun(game: Position, player: integer, spaces: integer)
local function sail(game, player, spaces)
  local space = game.boats[player] + spaces
  if find(rules.river.beaches, space) then
    game.shells[player] = game.shells[player] + rules.beach
  elseif find(rules.river.rapids, space) then
    space = space + rules.rapids
  elseif find(rules.river.reeds, space) then
    space = math.max(space - rules.reeds, 0)
  end
  game.boats[player] = math.min(space, SEA)
  say(space >= SEA and "play.sea" or "play.sail", {player = player, spaces = spaces, space = space})
end

---@type fun(game: Position, player: integer, card: Row)
local function push(game, player, card)
  local rivals = {}
  for rival, space in ipairs(game.boats) do
    if rival ~= player and space < SEA then table.insert(rivals, rival) end
  end
  if card.power ~= "everyone" and #rivals > 1 then rivals = {choose(player, "rival", rivals)} end
  for _, rival in ipairs(rivals) do
    game.boats[rival] = math.max(game.boats[rival] - card.push, 0)
    say("play.push", {player = rival, space = game.boats[rival]})
  end
end

---@type fun(game: Position, player: integer, card: Row)
local function take_shells(game, player, card)
  local taken = card.power == "everyone" and 0 or card.shells
  for rival, shells in ipairs(game.shells) do
    if card.power == "everyone" and rival ~= player then
      local paid = math.min(shells, card.shells)
      game.shells[rival], taken = shells - paid, taken + paid
    end
  end
  game.shells[player] = game.shells[player] + taken
  say("play.take", {player = player, shells = taken})
end

---@type fun(game: Position, player: integer, card: Row)
local function play(game, player, card)
  discard(game, player, card.id)
  game.shells[player] = game.shells[player] - card.cost
  say("play.card", {player = player, card = card.id})
  if card.push then push(game, player, card) end
  local spaces = distance(game, player, card)
  if card.power == "steer" then
    local options = {}
    for each = 1, spaces do options[each] = each end
    spaces = choose(player, "spaces", options)
  end
  if spaces > 0 then sail(game, player, spaces) end
  if card.shells then take_shells(game, player, card) end
end

---@type fun(game: Position, player: integer)
local function rest(game, player)
  game.shells[player] = game.shells[player] + rules.rest
  say("play.rest", {player = player})
  while #game.hands[player] > 0 do
    local id = choose(player, "discard", {"keep", table.unpack(game.hands[player])})
    if id == "keep" then return end
    discard(game, player, id)
  end
end

-- Of the boats at sea, those with the most shells.
---@type fun(game: Position): integer[]
local function winners(game)
  local best, most = {}, 0
  for player, space in ipairs(game.boats) do
    if space == SEA and game.shells[player] > most then best, most = {}, game.shells[player] end
    if space == SEA and game.shells[player] == most then table.insert(best, player) end
  end
  return best
end

---@param game Position
function step(game)
  local mover = game.mover
  for player = 1, #game.hands do refill(game, player) end  -- The deal, and then whoever has just had a turn.

  local options = {"rest"}
  for _, id in ipairs(game.hands[mover]) do
    if decks.cards[id].cost <= game.shells[mover] then table.insert(options, id) end
  end
  local choice = choose(mover, "turn", options)
  if choice == "rest" then
    rest(game, mover)
  else
    play(game, mover, decks.cards[choice])
    if decks.cards[choice].power == "again" then return end
  end

  game.mover = mover % #game.boats + 1
  if game.mover == 1 and #winners(game) > 0 then finish(winners(game)) end
end

---@param game Position
---@param player integer
function unseen(game, player)
  local lists = {game.deck}
  for rival, hand in ipairs(game.hands) do
    if rival ~= player then table.insert(lists, hand) end
  end
  return lists
end

---@type table<string, fun(game: Position): boolean>
invariants = {
  ["no-debt"] = function(game) return math.min(table.unpack(game.shells)) >= 0 end,
  ["no-card-lost"] = function(game)
    local cards = #game.deck + #game.discards
    for _, hand in ipairs(game.hands) do cards = cards + #hand end
    return cards == #pile(decks.cards)
  end,
}

-- What referee.yaml may ask. A fact with a third parameter is about an option.
---@type table<string, fun(game: Position, player: integer, option: string): integer|boolean>
facts = {
  purse = function(game, player) return game.shells[player] end,
  space = function(game, player) return game.boats[player] end,
  reach = function(game, player, option)
    return option == "rest" and 0 or distance(game, player, decks.cards[option])
  end,
  slow = function(game, player, option)
    return option ~= "keep" and distance(game, player, decks.cards[option]) == 0
  end,
}
