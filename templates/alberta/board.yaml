# The board. Its four tiles join at x = 256mm and y = 186mm, so small type keeps off those lines.
format: 1
import: [alberta/theme, alberta/board-poll, alberta/board-oil, alberta/board-trail, alberta/board-scenery]
size: [520mm, 380mm]

values:
  square-side: 16.5mm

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
        - use: {component: oil-heading, x: 2mm, y: 20mm, width: 20mm}
        - use: {component: oil-zone, with: {zone: boom}, anchor: bottom-left, x: 1.5mm, y: 95mm, width: 22mm}
        - use: {component: oil-gauge, x: 0, y: 98mm, width: 22mm, height: 198mm}
        - use: {component: oil-zone, with: {zone: bust}, x: 1.5mm, y: 299mm, width: 22mm}
        - use: {component: oil-clip, x: 1.5mm, y: 342mm, width: 22mm}

  masthead:
    column:
      width: 125mm
      gap: 1mm
      items:
        - text: {value: "{kit.title}", style: display, case: upper, colour: red, size: 66pt, min_size: 24pt, line_height: 0.92, height: 44mm, valign: middle}
        - text: {value: "{text.board.tagline}", italic: true, size: 14pt, min_size: 9pt, max_lines: 1}

  waffle:
    stack:
      width: 90mm
      height: 116mm
      items:
        - image: {source: art/waffle, width: 90mm, anchor: top}
        - column:
            y: 93mm
            gap: 0.5mm
            items:
              - text: {value: "{text.board.waffle.name}", style: place-name}
              - text: {value: "{text.board.waffle.note}", style: place-note, max_lines: 2}

  lake:
    stack:
      width: 84mm
      height: 72mm
      items:
        - image: {source: lake-of-fire, width: 84mm, anchor: top}
        - text: {value: "{text.board.lake.spot}", style: label, size: 8pt, min_size: 6pt, align: centre, valign: middle, width: 17mm, height: 17mm, padding: 1mm, radius: 1.5mm, fill: cream, stroke: ink, stroke_width: 1pt, anchor: centre, x: 36mm, y: 34mm}
        - column:
            y: 52mm
            gap: 0.5mm
            items:
              - text: {value: "{text.board.lake.name}", style: place-name}
              - text: {value: "{text.board.lake.note}", style: place-note, max_lines: 2}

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

  # Five actions fit left of the join.
  legend:
    row:
      width: 462mm
      height: 32mm
      padding: [0, 2mm]
      stroke: ink
      stroke_width: 0.7pt
      items:
        - repeat:
            each: actions
            as: action
            items:
              - column:
                  width: 42.5mm
                  padding: [2.2mm, 1.5mm, 1mm, 2mm]
                  gap: 1.2mm
                  items:
                    - row:
                        gap: 1.8mm
                        valign: middle
                        items:
                          - use: {component: action-disc, with: {side: 11mm}}
                          - text: {value: "{action.name}", style: display, size: 13pt, min_size: 9pt, max_lines: 2, grow: true}
                    - text: {value: "{action.brief}", size: 9.5pt, min_size: 7pt, line_height: 1.15, grow: true}
        - column:
            grow: true
            padding: [3mm, 0, 0, 0]
            gap: 2.5mm
            items:
              - text: {value: "{text.track.die.name}", style: display, size: 13pt, min_size: 9pt, max_lines: 1, align: centre}
              - use: {component: party-die, with: {side: 9.5mm}}

stack:
  items:
    - use: scenery
    - use: trail
    - use: {component: masthead, x: 49mm, y: 22mm}
    - use: {component: waffle, x: 264mm, y: 88mm}
    - use: {component: lake, x: 210mm, y: 212mm}
    - use: {component: deck, x: 405mm, y: 100mm}
    - use: {component: poll-key, x: 262mm, y: 18.5mm, width: 165mm}
    - use: {component: legend, x: 41.5mm, y: 331.25mm}
    - use: {component: poll-ring, x: 25mm, y: 0.25mm}
    - use: {component: oil-edge, x: 0}
