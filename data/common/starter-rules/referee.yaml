# The bots. Hustings plays these tables, and the referee sheet prints them. Each is named after a question of
# rules.lua. The first row that has an answer gives it. To test a change: hustings simulate . --policy 1=referee
tables:
  turn:
    - do: {where: {reach: {least: 3}}, most: reach, least: cost}
    - if: {purse: {most: 1}}
      do: {where: {shells: {least: 1}}, most: shells}
    - do: downpour
    - do: {where: {reach: {least: 2}}, most: push, least: cost}
    - do: rest
  rival:
    - do: {most: space}
  spaces:
    - do: {most: option}
  discard:
    - do: {where: {slow: true}}
    - do: keep

# The sheet's win rates come from this many games.
simulation: {games: 1000, seed: 1}
