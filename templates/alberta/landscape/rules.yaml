# The rulebook of a kit that prints the landscape board: its figures show that board and its squares.
format: 1
# The rulebook comes last, so that the pages are its own and not the board's.
import: [alberta/landscape/rules-board, alberta/rules]

components:
  # The room above it is for the numbers of the squares that have tokens.
  set-board:
    column:
      direction: fixed
      padding: [4mm, 0, 0, 0]
      items:
        - use: {component: board-face, scale: "{1 / life-size}"}

  # Takes `square`, an item of `track`.
  small-square:
    column:
      width: 11.5mm
      fill: "{number(square.percent) % 5 ? 'cream' : 'wheat'}"
      stroke: ink
      items:
        - text: {value: "{number(square.percent)}", style: book-title, height: 8mm, align: centre, valign: middle}
        - text:
            value: ":seat: {square.seats}"
            style: display
            size: "{book-small}"
            height: 4.6mm
            align: centre
            valign: middle
            fill: "{square.majority ? 'ink' : 'mist'}"
            colour: "{square.majority ? 'white' : 'ink'}"
            icon_colour: "{square.majority ? 'white' : 'ink'}"
            stroke: ink
