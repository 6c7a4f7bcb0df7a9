format: 1
title: Alberta Election
language: en
currency: CAD

# What `hustings tune` may change.
balance:
  free:
    cards.yaml:**.gain: {least: 1, most: 20}
    cards.yaml:**.lose: {least: 1, most: 20}

parts:
  rules:
    title: Rulebook
    note: Staple at the corner. The last page sums up the game.
    template: alberta/landscape/rules
    sides: 2
  board:
    title: Board
    note: Trim each sheet, then glue it over its neighbour’s flap.
    stock: card
    template: alberta/landscape/board
  board-poster:
    title: Board on one page
    stock: card
    template: alberta/landscape/board
    poster: true
  cards:
    title: Cards
    note: Cut from the front, along the guides.
    stock: card
    deck: cards
    template: alberta/card
    back: alberta/card-back
  tokens:
    title: Tokens, pawns and money
    note: Cut on the solid lines and fold on the dashed ones.
    stock: card
    template: alberta/tokens
  parties:
    title: Party mats
    note: One for each leader, with a track for its money.
    stock: card
    template: alberta/parties-money
  score-sheet:
    title: Score sheet
    note: One for each election. Use a pencil.
    template: alberta/score-sheet
  referee:
    title: Referee sheet
    note: For fewer than {party_count, spellout} players. It runs the spare parties.
    template: alberta/panels/sheet
    sides: 2
  track:
    title: Poll and seat track
    note: Optional. The board has the same track round its edge.
    template: alberta/landscape/track
  classroom:
    title: Classroom sheet
    note: Optional. A lesson on votes and seats, for ages 12 to 16.
    template: alberta/classroom
  kit:
    title: Print guide
    template: alberta/print-guide
    contents: [rules, board, cards, tokens, parties, score-sheet, referee, track, classroom]
