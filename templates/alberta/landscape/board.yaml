# The board as one landscape. Its four tiles join at `join-x` and `join-y` on both papers, so words and numbers keep
# off those lines.
format: 1
# Each piece replaces parts of the plain board. The places bring in all of it, so they come first.
import:
  - alberta/landscape/board-places
  - alberta/landscape/board-poll
  - alberta/landscape/board-trail
  - alberta/landscape/board-scenery
size: [520mm, 380mm]

values:
  join-x: 256mm
  join-y: 186mm
  # The corner of the poll ring on the board.
  ring-x: 25mm
  ring-y: 0.25mm

components:
  # Squares run clockwise with their seats outside. Those on each side of a join share the room there, so that it
  # falls between two of them.
  poll-ring:
    stack:
      width: "{square-side * 30}"
      height: "{square-side * 23}"
      with:
        west: "{(join-x - ring-x - seat-band) / 14}"
        east: "{(ring-x + square-side * 30 - seat-band - join-x) / 16}"
        north: "{(join-y - ring-y - seat-band) / 11}"
        south: "{(ring-y + square-side * 23 - seat-band - join-y) / 12}"
      items:
        - shape: {fill: mist, stroke: ink, stroke_width: 0.4pt, path: "M 0 0 H {square-side * 30} V {square-side * 23} H 0 Z M {seat-band} {seat-band} V {square-side * 23 - seat-band} H {square-side * 30 - seat-band} V {seat-band} Z"}
        - repeat:
            each: range(0, count(track))
            as: place
            items:
              - use:
                  component: "{loop.last ? 'poll-sample' : 'poll-square'}"
                  with:
                    square: "{loop.last ? none : track[place]}"
                    seat-edge: "{place <= 29 ? 'top' : place < 51 ? 'right' : place <= 80 ? 'bottom' : 'left'}"
                    across: "{max(0, min(min(place, 29), 80 - place))}"
                    down: "{max(0, min(min(place - 29, 22), 102 - place))}"
                    wide: "{across < 14 ? west : east}"
                    tall: "{down < 11 ? north : south}"
                  x: "{join-x - ring-x + (across - 14) * wide - (seat-edge == 'left' ? seat-band : 0mm)}"
                  y: "{join-y - ring-y + (down - 11) * tall - (seat-edge == 'top' ? seat-band : 0mm)}"
                  width: "{wide + (seat-edge == 'left' or seat-edge == 'right' ? seat-band : 0mm)}"
                  height: "{tall + (seat-edge == 'top' or seat-edge == 'bottom' ? seat-band : 0mm)}"
        - shape: {x: "{seat-band + west}", y: "{seat-band + north}", width: "{west * 13 + east * 15}", height: "{north * 10 + south * 11}", stroke: ink, stroke_width: 1.6pt}

  # The gauge slides up or down to bring a line between two prices on to the join.
  oil-edge:
    stack:
      width: 23mm
      with:
        step: "{198mm / count(gauge)}"
        top: "{join-y - step * round(number(88mm) / number(step))}"
      items:
        - use: {component: oil-heading, anchor: bottom-left, x: 2mm, y: "{top - 38mm}", width: 20mm}
        - use: {component: oil-zone, with: {zone: boom}, anchor: bottom-left, x: 1.5mm, y: "{top - 3mm}", width: 22mm}
        - use: {component: oil-gauge, x: 0, y: "{top}", width: 22mm, height: 198mm}
        - use: {component: oil-zone, with: {zone: bust}, x: 1.5mm, y: "{top + 201mm}", width: 22mm}
        - use: {component: oil-clip, x: 1.5mm, y: 354mm, width: 22mm}

  masthead:
    column:
      width: 196mm
      items:
        - text: {value: "{kit.title}", style: display, case: upper, colour: red, size: "{62pt * title-scale}", min_size: 24pt, line_height: 0.92, height: 21mm, align: right, valign: middle}
        - text: {value: "{text.board.tagline}", italic: true, size: 14pt, min_size: 9pt, max_lines: 1, align: right, padding: [0, 1mm, 0, 50mm]}

  # The key to the poll track, for the cloud in the sky.
  sky-key:
    row:
      direction: reading
      width: 120mm
      height: 19mm
      gap: 3mm
      valign: middle
      size: 9.5pt
      min_size: 7pt
      line_height: 1.15
      items:
        - column: {width: 46mm, gap: 0.8mm, items: [{use: poll-key}]}
        - column:
            grow: true
            gap: 1mm
            items:
              - use: poll-key-win
              - text: {value: ":seat:\t{text.track.key.band}", max_lines: 1}

  # Takes `shown`, a list of actions.
  legend-half:
    row:
      direction: reading
      height: 28mm
      items:
        - repeat:
            each: shown
            as: action
            items:
              - column:
                  grow: true
                  padding: [2mm, 1mm, 0.6mm, 3mm]
                  gap: 1.2mm
                  items:
                    - row:
                        gap: 2mm
                        valign: middle
                        items:
                          - use: {component: action-disc, with: {side: 10.5mm}}
                          - text: {value: "{action.name}", style: display, size: 14pt, min_size: 9pt, max_lines: 1, grow: true}
                    - text: {value: "{action.brief}", size: 10pt, min_size: 7pt, line_height: 1.15, balance: true, grow: true}

  # Four actions each side of the join, which stays where it is in any language.
  legend:
    row:
      with:
        early: "{[actions.doorknock, actions.dogwhistle, actions.pamphlets, actions.fundraise]}"
        late: "{[actions.advertise, actions.oppo, actions.pray, actions.card]}"
      fill: white
      stroke: ink
      stroke_width: 0.7pt
      items:
        - use: {component: legend-half, width: 210mm, with: {shown: "{language.right_to_left ? late : early}"}}
        - use: {component: legend-half, width: 243mm, with: {shown: "{language.right_to_left ? early : late}"}}

  # The whole board, for a page or a diagram.
  board-face:
    stack:
      width: 520mm
      height: 380mm
      items:
        - use: scenery
        - use: {component: masthead, x: 55mm, y: 24mm}
        - use: {component: sky-key, x: 273mm, y: 26.5mm}
        - use: {component: waffle, x: 321mm, y: 100.5mm}
        - use: {component: lake, x: 134mm, y: 102mm}
        - use: {component: party-die, x: 298mm, y: 246mm}
        - use: {component: deck, x: 405mm, y: 118.5mm}
        - use: {component: legend, x: 46mm, y: 331.2mm}
        - use: trail
        - use: {component: poll-ring, x: "{ring-x}", y: "{ring-y}"}
        - use: {component: oil-edge, x: 0}

use: board-face
