# Paper Boats, a small game to turn into your own. In this folder, run: hustings studio .
#
#   cards.csv, tokens.csv   the decks, one design to a row; open them in any spreadsheet program
#   rulebook.md             the rules
#   text/                   every other printed word, so that it can be translated
#   templates/              how each part looks
#   art/, icons/            pictures; icons/shell.svg is :shell: in any text
format: 1
title: Paper Boats
language: en

# Write a number once. The rulebook and the board read it as {numbers.hand}, so they cannot disagree.
numbers:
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

# Each part becomes a PDF. A template is looked for in templates/, and then among the bundled ones.
parts:
  rules:
    title: Rulebook
    template: rules
    sides: 2
  board:
    title: Board
    stock: card
    template: board
  cards:
    title: Cards
    note: Cut from the front, along the guides.
    stock: card
    deck: cards.csv
    template: card  # Leave this out for the bundled card.
    back: back
  tokens:
    title: Boats and shells
    note: Cut along the guides.
    stock: card
    deck: tokens.csv
    template: token
    size: 18x18mm
    box: false  # `--only tuck-box` makes a box for every other deck.
  # Everything in one file, after a page that says how to print it.
  kit:
    title: Print guide
    template: guide
    contents: [rules, board, cards, tokens]
