# Paper Boats with its rules, to turn into your own game. In this folder, run: hustings check .
#
#   rules.lua               the rules, which Hustings plays, checks and simulates
#   rules.yaml              every rule number: rules.hand in the script, and {hand} on paper
#   cards.csv, tokens.csv   the decks, one design to a row; the script reads the same cells that are printed
#   referee.yaml            the bots' tables, which become the referee sheet
#   examples.yaml           the rulebook's worked example, which the script plays
#   rulebook.md, text/      every printed or spoken word, so that it can be translated
#   templates/              how each part looks
#   art/, icons/            pictures; icons/shell.svg is :shell: in any text
#   hustings.d.lua          tells an editor what a script is given
format: 1
title: Paper Boats
language: en

# `hustings check` warns of a card or a seat that is far from the rest. These are what `hustings tune` may change.
balance:
  free:
    cards.csv:*.cost: {least: 0, most: 5}
    cards.csv:*.sail: {least: 1, most: 9}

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
    markup: [placeholders]  # So that a card's text can print its own cells, as {card.sail}.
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
  referee:
    title: Referee sheet
    note: For playing alone.
    template: referee
  # Everything in one file, after a page that says how to print it.
  kit:
    title: Print guide
    template: guide
    contents: [rules, board, cards, tokens, referee]
