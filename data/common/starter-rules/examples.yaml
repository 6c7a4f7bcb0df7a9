# The script plays these, so the rulebook cannot say what the rules do not. It prints {examples.rapids.story}.
rapids:
  position:
    boats: [7, 9]
    hands: [[gust, breeze, gale], [drift, wake, toll]]
    # The cards in hand come out of the deck.
    deck: [breeze, breeze, breeze, breeze, breeze, gust, gust, gust, gust, gale, gale, drift, drift, current, current,
           current, wake, tow, tow, dabble, dabble, leapfrog, leapfrog, toll, shower, shower, shower, shower, downpour,
           downpour]
  moves: [turn gust]
