# What the script says, in `hustings play`, in replays and in worked examples.
play:
  card: Player {player} plays {card}.
  rest: "Player {player} rests, and takes {rest, plural, one {# shell} other {# shells}}."
  sail: "The boat sails {spaces, plural, one {# space} other {# spaces}}, and ends up on space {space}."
  sea: The boat reaches the sea.
  push: "Player {player}’s boat is pushed back to {space, plural, =0 {the jetty} other {space #}}."
  take: "Player {player} takes {shells, plural, =0 {no shells} one {# shell} other {# shells}}."

# The names of the script's questions, options and facts.
questions:
  turn: Play a card, or rest?
  rival: Which rival is pushed?
  spaces: How far does it sail?
  discard: Discard a card?
options:
  rest: Rest
  keep: Stop discarding
facts:
  purse: its number of shells
  reach: its reach
  space: its space

invariants:
  no-debt: nobody owes shells
  no-card-lost: every card is in the deck, a hand or the discards

rulings:
  nobody-to-leap:
    gap: What does Leapfrog do if no boat is ahead?
    stay: If no boat is ahead of yours, Leapfrog leaves it where it is.

# The referee sheet words a row by itself. These say it better.
referee-sheet:
  setup: Give each bot a boat and shells, and deal its cards face up.
  terms: A card’s **reach** is the most spaces that it would sail the bot’s boat now, before beaches, rapids and reeds.
referee:
  if:
    purse: {most: "it has **{amount}** {amount, plural, one {shell} other {shells}} or none"}
    slow: {yes: the card has no reach}
    shells: {least: "the card takes **{amount}** or more shells"}
  most:
    reach: the card with the longest reach
    shells: the card that takes the most shells
    push: the card that pushes farthest
    space: the rival who is farthest along
    option: as far as it can
  least:
    cost: the cheapest
