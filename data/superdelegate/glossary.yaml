# The game's own terms, with their meanings. A translator gives each one word, and `check` holds the rules to it.
# A term that ends in * is a stem.
primary, primaries: One state's contest, and one turn of the game.
delegate*: What the candidates collect.
nominee: The candidate who wins the race.
ballot box: What the ballots go into.
star, stars: The mark on the score sheet for one vote.
