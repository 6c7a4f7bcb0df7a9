# Write a number once. The script and the paper both read it here. To try another: hustings simulate . --set hand=4
ruleset: script
players: {min: 2, max: 4}

hand: 3
purse: 2  # Shells at the start.
rest: 2  # Shells for resting.
beach: 1  # Shells for stopping on a beach.
rapids: 2  # Spaces forward.
reeds: 1  # Spaces back.
river:
  length: 27
  beaches: [2, 6, 10, 14, 19, 23]
  rapids: [3, 11, 18]
  reeds: [8, 16, 22, 26]

# Where the rules were silent, and what was decided. `hustings check . --as-written` shows how often each matters.
rulings:
  nobody-to-leap: stay
