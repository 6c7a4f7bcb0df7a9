# What the two sides of the default card share.
format: 1
import: theme

values:
  accent: "{card.colour or 'blue'}"
