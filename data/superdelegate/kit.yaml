format: 1
title: Superdelegate
language: en

parts:
  rules:
    title: Rulebook
    note: Staple at the corner.
    template: superdelegate/rules
    sides: 2
  score-sheet:
    title: Score sheet
    note: One for each game. A usual game needs only the first side printed.
    template: superdelegate/score-sheet
    sides: 2
  ballots:
    title: Ballots and ballot box
    note: Cut the ballots from the front, along the faint guides.
    stock: card
    pieces:
      - {deck: ballots, template: superdelegate/ballot, back: superdelegate/ballot-back, box: false}
      - {template: superdelegate/ballot-box}
  track:
    title: Delegate track
    note: Optional. It shows how many dice to roll.
    template: superdelegate/track
  referee:
    title: Referee sheet
    note: For fewer than {players.min, spellout} players. It runs the other voters.
    template: superdelegate/referee
  kit:
    title: Print guide
    template: print-guide
    contents: [rules, score-sheet, ballots, track, referee]
