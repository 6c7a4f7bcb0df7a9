-- Joust. Each knight draws a horse, and adds to its power either a steady sum or a roll. The higher wins.

function setup()
  return {deck = pile(decks.cards)}
end

function step(game)
  local scores = {rules.head_start, 0}
  for knight = 1, 2 do
    local horse = decks.cards[draw(game.deck, knight)]
    local is_steady = choose(knight, "ride", {"steady", "charge"}) == "steady"
    scores[knight] = scores[knight] + horse.power + (is_steady and rules.steady or roll(20))
  end
  scores[1], scores[2] = scores[1] + roll(20), scores[2] + roll(20)
  if scores[1] == scores[2] then return finish({}, scores) end
  finish({scores[1] > scores[2] and 1 or 2}, scores)
end
