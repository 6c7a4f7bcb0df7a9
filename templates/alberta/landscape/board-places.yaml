# The places in the board's landscape that are not on the trail: the waffle, the Lake, the party die and the deck.
format: 1
import: alberta/board

components:
  # Hangs below a banner. Its items are texts.
  placard:
    column:
      padding: [2.6mm, 1.6mm, 1mm, 1.6mm]
      radius: 2mm
      valign: middle
      fill: white
      stroke: ink
      stroke_width: 0.7pt
      anchor: top
      items:
        - slot: {}

  waffle:
    stack:
      width: 80mm
      height: 84mm
      items:
        - image: {source: art/waffle, width: 76mm, anchor: top}
        - use:
            component: placard
            y: 71.5mm
            width: 74mm
            height: 12mm
            items:
              - text: {value: "{text.board.waffle.note}", style: place-note, size: 9.5pt, min_size: 7pt, max_lines: 2}
        - use: {component: banner, with: {words: "{text.board.waffle.name}"}, y: 62.5mm}

  lake:
    stack:
      width: 117mm
      height: 43mm
      items:
        - image: {source: lake-of-fire, width: 70mm, x: 0, anchor: bottom-left}
        - text: {value: "{text.board.lake.spot}", style: label, size: 8pt, min_size: 6pt, align: centre, valign: middle, width: 17mm, height: 17mm, padding: 1mm, radius: 1.5mm, fill: cream, stroke: ink, stroke_width: 1pt, anchor: centre, x: 27mm, y: 28mm}
        - shape: {x: 91mm, y: 28mm, width: 2mm, height: 10mm, fill: brown, stroke: ink, stroke_width: 0.7pt}
        - use:
            component: placard
            x: 92mm
            y: 16.5mm
            width: 42mm
            height: 14mm
            items:
              - text: {value: "{text.board.lake.note}", style: place-note, min_size: 6.5pt, max_lines: 1}
              - text: {value: "{text.board.lake.pawn}", style: place-note, min_size: 6.5pt, max_lines: 1}
        - use: {component: banner, with: {words: "{text.board.lake.name}"}, x: 92mm, y: 9mm, scale: 0.86}

  # Painted on a barn.
  party-die:
    stack:
      width: 64mm
      height: 46mm
      items:
        - image: {source: land/barn, width: 64mm}
        - text: {value: "{text.track.die.name}", style: display, size: 13pt, min_size: 8pt, max_lines: 1, align: centre, colour: white, width: 40mm, anchor: centre, x: 50%, y: 11mm}
        - grid:
            direction: reading
            x: 5.5mm
            y: 16.4mm
            width: 54mm
            columns: 2
            gap: 1mm
            row_gap: 1mm
            items:
              - repeat:
                  each: blocs
                  as: party
                  items:
                    - use:
                        component: party-face
                        with: {side: 8.4mm}
                        items:
                          - text: {value: "{party.code}", style: party-code, size: 10pt, min_size: 6pt, grow: true}

  # A fenced field of canola, the size of a card.
  deck:
    stack:
      width: 90.9mm
      height: 65.5mm
      items:
        - image: land/canola
        - column:
            direction: reading
            anchor: centre
            width: 62mm
            padding: 2.5mm
            gap: 1.2mm
            radius: 2mm
            align: centre
            fill: white
            stroke: ink
            stroke_width: 0.7pt
            items:
              - row:
                  gap: 2mm
                  valign: middle
                  items:
                    - use: {component: action-disc, with: {action: "{actions.card}", side: 11mm}}
                    - text: {value: "{text.board.deck.name}", style: place-name}
              - text: {value: "{text.board.deck.note}", style: place-note, italic: true}
        - text: {value: "{text.board.deck.discards}", style: place-note, size: 9pt, min_size: 7pt, max_lines: 2, anchor: bottom, y: 0, width: 76mm, height: 9.5mm, valign: middle, radius: 1.5mm, fill: white, stroke: ink, stroke_width: 0.7pt}
