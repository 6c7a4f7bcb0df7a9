# The game's own terms, with their meanings. A translator gives each one word, and `check` holds the rules to it.
# A term that ends in * is a stem.
waffle*: The place on the board where vague appeals to the middle pile up. A pun on the food and on empty talk.
Lake of Fire: A scandal over a candidate's intolerant moralizing. A leader falls into it.
undecided: The voters who back no party.
incumbent*: The party in power when the game starts.
doorknock*: To canvass from door to door. One of the eight actions.
dogwhistle*: To send a coded message to one's base. One of the eight actions.
pamphlet*: Mailing them is one of the eight actions.
fundrais*: The action of collecting money from donors.
oppo: Opposition research, or digging for dirt. One of the eight actions.
baggage: A party's weakness and strength.
bozo: A bozo eruption is a candidate's public gaffe.
token*: A party's square marker, for the track and the waffle.
Election Day: The last space of the trail.
Writ Drop: The first space of the trail. To drop the writ is to call the election.
