# The board. Its four tiles join at x = 256mm and y = 186mm, so small type keeps off those lines.
format: 1
import: [alberta/theme, alberta/board-poll, alberta/board-oil, alberta/board-trail, alberta/board-scenery]
size: [520mm, 380mm]

values:
  square-side: 16.5mm
  # The title is sized for capitals. Scripts that have none reach further above and below the line.
  title-scale: "{has(['Latn', 'Cyrl', 'Grek'], language.script) ? 1 : 0.74}"

styles:
  place-name: {font: "{display-font}", weight: bold, line_height: 1.05, size: 22pt, min_size: 12pt, max_lines: 1, align: centre}
  place-note: {size: 10pt, min_size: 7.5pt, line_height: 1.15, align: centre, balance: true}

components:
  poll-ring:
    stack:
      width: "{square-side * 30}"
      height: "{square-side * 23}"
      items:
        - track: {ring: [30, 23], cell_size: "{square-side}", each: track, as: square, items: [{use: poll-square}]}
        - use: {component: poll-sample, x: 0, y: "{square-side}", width: "{square-side}", height: "{square-side}"}
        - shape: {x: "{square-side}", y: "{square-side}", width: "{square-side * 28}", height: "{square-side * 21}", stroke: ink, stroke_width: 1.6pt}

  oil-edge:
    stack:
      width: 23mm
      items:
        - use: {component: oil-heading, x: 2mm, y: 24mm, width: 20mm}
        - use: {component: oil-zone, with: {zone: boom}, anchor: bottom-left, x: 1.5mm, y: 95mm, width: 22mm}
        - use: {component: oil-gauge, x: 0, y: 98mm, width: 22mm, height: 198mm}
        - use: {component: oil-zone, with: {zone: bust}, x: 1.5mm, y: 299mm, width: 22mm}
        - use: {component: oil-clip, x: 1.5mm, y: 342mm, width: 22mm}

  masthead:
    column:
      width: 110mm
      gap: 1mm
      items:
        - text: {value: "{kit.title}", style: display, case: upper, colour: red, size: "{66pt * title-scale}", min_size: 24pt, line_height: 0.92, height: 44mm, valign: middle}
        - text: {value: "{text.board.tagline}", italic: true, size: 14pt, min_size: 9pt, max_lines: 1}

  # Takes `words`.
  banner:
    text:
      value: "{words}"
      style: place-name
      size: 20pt
      width: 56mm
      height: 11mm
      padding: [0, 5mm]
      valign: middle
      path: "M 0 0 H 56 L 52 5.5 L 56 11 H 0 L 4 5.5 Z"
      fill: blue
      colour: white
      stroke: ink
      stroke_width: 1pt
      anchor: top

  waffle:
    stack:
      width: 90mm
      height: 104mm
      items:
        - image: {source: art/waffle, width: 90mm, anchor: top}
        - use: {component: banner, with: {words: "{text.board.waffle.name}"}, y: 80mm}
        - text: {value: "{text.board.waffle.note}", style: place-note, max_lines: 2, width: 76mm, anchor: top, y: 96mm}

  # Its words keep to either side of the join.
  lake:
    stack:
      width: 76mm
      height: 62mm
      items:
        - image: {source: lake-of-fire, width: 76mm, anchor: top}
        - text: {value: "{text.board.lake.spot}", style: label, size: 8pt, min_size: 6pt, align: centre, valign: middle, width: 17mm, height: 17mm, padding: 1mm, radius: 1.5mm, fill: cream, stroke: ink, stroke_width: 1pt, anchor: centre, x: 29mm, y: 29mm}
        - use: {component: banner, with: {words: "{text.board.lake.name}"}, x: 14mm, y: 41mm}
        - text: {value: "{text.board.lake.note}", style: place-note, max_lines: 1, x: -11mm, y: 53.3mm, width: 50mm}
        - text: {value: "{text.board.lake.pawn}", style: place-note, max_lines: 2, x: 45mm, y: 47.5mm, width: 24mm}

  party-die:
    column:
      direction: reading
      width: 36mm
      gap: 1.8mm
      items:
        - text: {value: "{text.track.die.name}", style: display, size: 14pt, min_size: 9pt, max_lines: 1, after: 2.5mm}
        - repeat:
            each: blocs
            as: party
            items:
              - use:
                  component: party-face
                  with: {side: 10.5mm}
                  items:
                    - text: {value: "{party.code}", style: party-code, grow: true}

  deck:
    column:
      width: 90.9mm
      gap: 1.5mm
      items:
        - column:
            height: 65.5mm
            padding: 6mm
            gap: 2mm
            radius: 4mm
            align: centre
            valign: middle
            fill: white
            stroke: blue
            stroke_width: 1.4pt
            dash: [3mm, 2mm]
            items:
              - use: {component: action-disc, with: {action: "{actions.card}", side: 24mm}}
              - text: {value: "{text.board.deck.name}", style: place-name}
              - text: {value: "{text.board.deck.note}", style: place-note, italic: true}
        - text: {value: "{text.board.deck.discards}", style: place-note, max_lines: 2}

  # Takes `shown`, a list of actions.
  legend-half:
    row:
      height: 30mm
      items:
        - repeat:
            each: shown
            as: action
            items:
              - column:
                  direction: reading
                  grow: true
                  padding: [2.2mm, 1.5mm, 1mm, 3.5mm]
                  gap: 1.2mm
                  items:
                    - row:
                        gap: 2mm
                        valign: middle
                        items:
                          - use: {component: action-disc, with: {side: 11.5mm}}
                          - text: {value: "{action.name}", style: display, size: 14pt, min_size: 9pt, max_lines: 1, grow: true}
                    - text: {value: "{action.brief}", size: 10pt, min_size: 7pt, line_height: 1.15, balance: true, grow: true}

  # Four actions each side of the join.
  legend:
    row:
      stroke: ink
      stroke_width: 0.7pt
      items:
        - use: {component: legend-half, width: 214.5mm, with: {shown: "{[actions.doorknock, actions.dogwhistle, actions.pamphlets, actions.fundraise]}"}}
        - use: {component: legend-half, width: 247.5mm, with: {shown: "{[actions.advertise, actions.oppo, actions.pray, actions.card]}"}}

stack:
  items:
    - use: scenery
    - use: trail
    - use: {component: masthead, x: 49mm, y: 21mm}
    - use: {component: waffle, x: 264mm, y: 92.5mm}
    - use: {component: lake, x: 213.5mm, y: 215.5mm}
    - use: {component: party-die, x: 365mm, y: 101mm}
    - use: {component: deck, x: 407mm, y: 101mm}
    - row: {direction: reading, x: 262mm, y: 18.5mm, width: 172mm, gap: 6mm, size: 10pt, min_size: 7pt, items: [{use: poll-key}]}
    - use: {component: legend, x: 41.5mm, y: 333.25mm}
    - use: {component: poll-ring, x: 25mm, y: 0.25mm}
    - use: {component: oil-edge, x: 0}
