# The script plays these, so the rulebook cannot say what the rules do not. It prints {examples.rapids.story}.
rapids:
  position:
    boats: [7, 9]
    shells: [2, 2]
    hands: [[gust, breeze, gale], [drift, wake, toll]]
  without: {deck: [gust, breeze, gale, drift, wake, toll]}
  moves: [turn gust]
