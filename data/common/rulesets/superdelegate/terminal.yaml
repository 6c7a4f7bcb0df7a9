# What `play` and `replay` say of this game.
at-terminal:
  goal: Each vote earns a star, worth most on the nominee. Backing the nominee on the last turn earns a bonus.
  goal-of-stakes: "{each, plural, one {Once} other {# times}} in the game you may also stake on your candidate to win that primary."
  backed: "Turn {turn}: player {player} backs {candidate}."
  staked: "Turn {turn}: player {player} backs {candidate}, with a stake."
  die: "{candidate} rolls {roll}."
  last-die: "{candidate} rolls {roll}, for a total of {total}."
  total: "{candidate} rolls {total} in all."
  delegates: A has {a} delegates and B has {b}.
  primary-won: "{candidate} wins the primary, and {bonus} more."
  primary-tied: The primary is tied.
  stake-won: Player {player} wins {amount} on the stake.
  stake-lost: Player {player} loses {amount} on the stake.
  player: player {player}
  result: "{candidate} is the nominee. Won by: {winners, list}."
  view:
    turn: "Turn {turn}: {place}. The race ends at {target}."
    extra-ballot: extra ballot
    delegates: "Delegates for {candidate}: {delegates}."
    delegates-and-dice: "Delegates for {candidate}: {delegates}, so it rolls {count, plural, one {# die} other {# dice}}."
    stars: Stars on {candidate}
    stakes-left: Stakes left
    winnings: Won
    score: Score
    person: Player {player} (you)
    bot: Player {player} (bot)
  ask:
    vote: Player {player}, whom do you back?
    total: "Roll {count, plural, one {# die} other {# dice}} for {candidate}. What is the total?"
  offer-stake: "{candidate}, with a stake: win {prize} or lose {loss}"
