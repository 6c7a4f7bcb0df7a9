# The referee sheet.
referee:
  # The tests of referee.yaml. Those of one row are joined by "and".
  if:
    party: {among: "it leads {named, list, or}"}
    incumbent: {yes: it is the incumbent, no: it is not the incumbent}
    first: {yes: no rival polls above it, no: a rival polls above it}
    last: {yes: no rival polls below it, no: a rival polls below it}
    debate_held: {yes: the debate is over, no: the debate is still to come}
    oil_boom: {yes: "oil is above {oil.boom_above}", no: "oil is {oil.boom_above} or less"}
    oil_bust: {yes: "oil is below {oil.bust_below}", no: "oil is {oil.bust_below} or more"}
    oil: {least: "oil is {amount} or more", most: "oil is {amount} or less"}
    money: {least: "it has {amount} or more", most: "it has {amount} or less"}
    takings: {least: "it would raise {amount} or more", most: "it would raise {amount} or less"}
    undecided: {least: "{amount} or more are undecided", most: "{amount} or fewer are undecided"}
    waffle_ahead: {least: "it leads the waffle by {amount} or more", most: "it does not lead the waffle by over {amount}"}
    waffle_behind: {least: "it trails on the waffle by {amount} or more", most: "it does not trail on the waffle by over {amount}"}
    spaces_left: {least: "it has {amount} or more spaces to go", most: "it has {amount} or fewer spaces to go"}
    card: {among: "the card is {named, list, or}"}
    suitor: {among: "the offer is from {named, list, or}"}
    seats: {least: "it has {amount} or more seats", most: "it has {amount} or fewer seats"}
  do:
    aim:
      strongest: highest on the track
      weakest: lowest on the track
      waffle: most tokens on the waffle
      richest: most money
      exposed: easiest to hit with oppo
      incumbent: the incumbent
      undecided: the undecided
      nobody: nobody
    spend: {all: all it may, all-but-one: "all but {money.coin}", half: "half, rounded up", one: "{money.coin}"}
    pray: {boom: a boom, peace: world peace}
    hire: {accept: hire, decline: discard}
    option: {first: the first it can pay for, second: the second, last: the last it can pay for}
    coalition: {accept: join, decline: refuse}
  tables:
    dogwhistle: Dogwhistle at
    ad-target: Advertise against
    ad-spend: Spend on ads
    oppo: Oppo on
    prayer: Pray for
    hire: Staff
    option: A choice on a card
    card-gain: A card takes from
    card-loss: A card gives to
    courtship: It courts
    coalition: It is courted
