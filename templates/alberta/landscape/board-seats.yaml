# Where the poll track shows its seats, and which vote usually wins, for the board and the track sheet.
format: 1
import: alberta/theme

values:
  # Seats are in a band along one edge of a square, where no token covers them.
  seat-band: 4.8mm
  seat-edge: bottom
  # A square with this many seats has a majority once the leader's bonus is added.
  seats-to-lead: "{seats.majority - seats.bonus_total}"

components:
  # Takes the colour `paint` and, if it is not the bottom, `seat-edge`. Its items fill the part that a token covers.
  poll-plot:
    stack:
      padding:
        - "{seat-edge == 'top' ? seat-band : 0mm}"
        - "{seat-edge == 'right' ? seat-band : 0mm}"
        - "{seat-edge == 'bottom' ? seat-band : 0mm}"
        - "{seat-edge == 'left' ? seat-band : 0mm}"
      items:
        - stack: {fill: "{paint}", stroke: ink, stroke_width: 0.7pt, items: [{slot: {}}]}

  # What the trophy means.
  poll-key-win:
    repeat:
      each: track
      as: square
      items:
        - text:
            if: square.seats >= seats-to-lead and (loop.first or track[max(0, loop.index - 1)].seats < seats-to-lead)
            value: ":trophy:\t{text.track.key.usual-win}"
            max_lines: 3
