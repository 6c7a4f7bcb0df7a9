---@meta
-- What Hustings gives a script, and what a script defines, for editors that use the Lua language server.
-- Keep this file beside rules.lua. It is never run.

---A player's number, from 1.
---@alias Player integer

---A row of a deck, read-only. Each column is a field: a number if its cell is one, and nil if it is blank.
---@class Row
---@field id string
---@field [string] any

---A deck's rows, read-only: in order, and also by id.
---@alias Deck table<integer|string, Row>

---The values of rules.yaml, read-only.
---@type table<string, any>
rules = {}

---The kit's decks, each by the name of its file.
---@type table<string, Deck>
decks = {}

---A new list of a deck's ids, with copies.
---@param deck Deck
---@return string[]
function pile(deck) end

---Rolls a die.
---@param sides integer
---@return integer face From 1 to `sides`.
function roll(sides) end

---Removes a random item from a list, and returns it.
---@generic Item
---@param list Item[]
---@param player? Player Who alone sees which it is.
---@return Item
function draw(list, player) end

---Asks a player to pick an option.
---@generic Option: string|number
---@param player Player
---@param question string An id without spaces, which names the referee's table.
---@param options Option[]
---@return Option
function choose(player, question, options) end

---Asks several players at once, in secret. A player with no entry is not asked.
---@generic Option: string|number
---@param question string
---@param options_by_player table<Player, Option[]>
---@return table<Player, Option>
function choose_together(question, options_by_player) end

---Ends the game. It does not return.
---@param winners Player[] It may be empty.
---@param scores? number[] One for each player.
function finish(winners, scores) end

---The reading that rules.yaml gives a ruling. If that is `none`, the game is stuck here.
---@param id string
---@return string
function ruling(id) end

---Tells what happened, by a message of the kit's text files.
---@param id string Its keys, joined by dots.
---@param values? table<string, any> For its placeholders. A card's id prints as its title.
---@param player? Player Who alone hears it.
function say(id, values, player) end
