# The words for the tests, answers and tables of referee.yaml, on the referee sheet and in `play`.
referee:
  # The tests of one row are joined by "and".
  if:
    party: {among: "it leads {named, list, or}"}
    incumbent: {yes: incumbent, no: not incumbent}
    first: {yes: no rival polls above it, no: a rival polls above it}
    last: {yes: no rival polls below it, no: a rival polls below it}
    debate_held: {yes: the debate is over, no: the debate is to come}
    oil_boom: {yes: "oil is above {oil.boom_above}", no: "oil is {oil.boom_above} or less"}
    oil_bust: {yes: "oil is below {oil.bust_below}", no: "oil is {oil.bust_below} or more"}
    oil: {least: "oil is {amount} or more", most: "oil is {amount} or less"}
    money: {least: "it has {amount} or more", most: "it has {amount} or less"}
    takings: {least: "it would raise {amount} or more", most: "it would raise {amount} or less"}
    undecided: {least: "{amount} or more are undecided", most: "{amount} or fewer are undecided"}
    waffle_ahead:
      least: it leads on the waffle by {amount} or more
      most: "{amount, plural, =0 {it does not lead on the waffle} other {it is at most # ahead on the waffle}}"
    waffle_behind:
      least: it trails on the waffle by {amount} or more
      most: "{amount, plural, =0 {it does not trail on the waffle} other {it is at most # behind on the waffle}}"
    spaces_left: {least: "it has {amount} or more spaces to go", most: "it has {amount} or fewer spaces to go"}
    card: {among: "the card is {named, list, or}"}
    suitor: {among: "the offer is from {named, list, or}"}
    seats: {least: "it has {amount} or more seats", most: "it has {amount} or fewer seats"}
  do:
    aim:
      strongest: the highest rival
      weakest: the lowest rival
      waffle: the rival with most on the waffle
      richest: the richest rival
      exposed: the easiest to hit
      incumbent: the incumbent
      undecided: the undecided
      nobody: nobody
    spend: {all: all its money, all-but-one: "all but {money.coin}", half: "half its money, rounded up", one: "{money.coin}"}
    pray: {boom: a boom, peace: world peace}
    hire: {accept: hire, decline: discard}
    option: {first: first option, second: "second printed option, if it can pay", last: last option}
    coalition: {accept: join, decline: refuse}
  tables:
    dogwhistle: Dogwhistle at
    ad-target: Advertise against
    ad-spend: Spend on ads
    oppo: Oppo on
    prayer: Pray for
    hire: Staff it can afford
    option: Options on a card
    card-gain: Rival to take from or delay
    card-loss: Rival to give to
    courtship: A bot courts
    coalition: A bot is courted
