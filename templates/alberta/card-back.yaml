# The back of every card. Its plain border hides drift between the two sides.
format: 1
import: alberta/theme
size: poker

column:
  padding: 6mm
  valign: middle
  items:
    - image: alberta-card-back
