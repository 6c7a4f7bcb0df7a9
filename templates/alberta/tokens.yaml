# Tokens, pawns, markers and money. Pieces share their cut lines, and the rows run on to as many sheets as
# the supply needs.
format: 1
import: alberta/theme
size: paper

# Notes go from pale to dark as they rise, so they differ in grey.
colours:
  note-small: white
  note-medium: wheat
  note-large: blue
  on-note-small: ink
  on-note-medium: ink
  on-note-large: white
  note-edge-small: sage
  note-edge-medium: orange
  note-edge-large: blue

values:
  span: 195mm
  token: 15mm
  # Each party fills whole rows, as evenly as it can.
  tokens-across: "{max(1, ceil(supply.tokens / max(1, ceil(supply.tokens / 11))))}"
  # A folded pawn stands on `pawn-width` by `flap`, which fits a stall or a stretch of road on the board.
  pawn-width: 14mm
  face: 24mm
  flap: 10.5mm
  # That of the piece which a `stand` makes.
  stand-name: ""
  notes-across: 5
  note-width: "{span / notes-across}"
  note-height: 25mm
  note-looks: [small, medium, large]
  note-art: {small: cow, medium: pumpjack, large: legislature}

styles:
  hint: {size: 8pt, line_height: 1.2}

components:
  # Takes `words`, with a title and a hint.
  heading:
    row:
      height: 9.5mm
      padding: [0, 0, 1.5mm, 0]
      gap: 5mm
      valign: middle
      keep: true
      items:
        - text: {value: "{words.title}", style: display, size: 15pt}
        - text: {value: "{words.hint}", style: hint, align: right, grow: true}

  # The colour stops short of the cut, so a slip of the scissors does not show.
  token:
    stack:
      style: cut
      piece: "{party.short}"
      width: "{token}"
      height: "{token}"
      padding: 0.9mm
      items:
        - column:
            padding: [0.9mm, 0.4mm, 0.6mm, 0.4mm]
            gap: 0.3mm
            radius: 1.8mm
            fill: "party-{party.die}"
            colour: "on-party-{party.die}"
            stroke: "{party.id == undecided.id ? 'grey' : 'none'}"
            items:
              - image: {source: "{party.emblem}", grow: true}
              - text: {value: "{party.code}", style: label, size: 8pt, min_size: 6pt, max_lines: 1, align: centre}

  # Takes `party` and `count`.
  token-rows:
    repeat:
      each: range(0, count - 1, tokens-across)
      as: done
      items:
        - row:
            items:
              - column:
                  width: 30mm
                  padding: [0, 2mm, 0, 0]
                  valign: middle
                  items:
                    - text: {if: done == 0, value: "{party.short}", style: display, size: 10pt}
                    - text: {if: done == 0, value: "{text.tokens.tokens.count}", style: hint, colour: slate}
              - repeat: {each: "range(1, min(tokens-across, count - done))", items: [{use: token}]}

  # A tent with two flaps for a base. Takes `wide`, and its items are the face.
  stand:
    stack:
      style: cut
      width: "{wide}"
      height: "{2 * (face + flap)}"
      items:
        - text:
            value: ":glue: {text.tokens.pawns.glue}"
            style: label
            size: 6pt
            colour: slate
            y: 0
            height: "{flap}"
            align: centre
            valign: middle
        - stack: {y: "{flap}", height: "{face}", rotate: 180, items: [{slot: {}}]}
        - stack: {piece: "{stand-name}", y: "{flap + face}", height: "{face}", items: [{slot: {}}]}
        - shape: {style: fold, path: "M 0 {flap} h {wide} m 0 {face} H 0 m 0 {face} h {wide}"}

  pawn-face:
    column:
      padding: [1.6mm, 0.9mm, 0.9mm, 0.9mm]
      valign: bottom
      items:
        - image: {source: "{party.portrait}", valign: bottom, grow: true}
        - text:
            value: ":{party.emblem}: {party.code}"
            style: display
            size: 9pt
            min_size: 6pt
            max_lines: 1
            height: 6.2mm
            radius: 1mm
            fill: "party-{party.die}"
            colour: "on-party-{party.die}"
            stroke: ink
            align: centre
            valign: middle

  incumbent-face:
    column:
      padding: [1.6mm, 0.9mm, 0.9mm, 0.9mm]
      items:
        - image: {source: legislature, valign: bottom, grow: true}
        - text:
            value: ":incumbent: {text.tokens.incumbent.name}"
            style: display
            size: 10pt
            min_size: 7pt
            max_lines: 1
            height: 6.2mm
            radius: 1mm
            fill: gold
            stroke: ink
            align: centre
            valign: middle

  # The arrow stays off the board, so it hides no price. The tab slides under the edge.
  oil-marker:
    stack:
      style: cut
      piece: "{text.tokens.oil.name}"
      width: "{2 * token}"
      height: "{token}"
      items:
        - shape: {x: 0, width: "{token}", path: M 0.9 0.9 H 10.5 L 15 7.5 L 10.5 14.1 H 0.9 Z, fill: ink}
        - column:
            x: 1.2mm
            width: 10mm
            gap: 0.4mm
            valign: middle
            colour: gold
            items:
              - image: {source: oil, height: 6.5mm}
              - text: {value: "{text.tokens.oil.name}", style: label, min_size: 6pt, max_lines: 1, align: centre}
        - column:
            x: "{token}"
            width: "{token}"
            gap: 0.4mm
            valign: middle
            colour: slate
            items:
              - image: {source: clip, height: 6mm}
              - text: {value: "{text.tokens.oil.tab}", style: label, size: 6pt, max_lines: 1, align: centre}

  # A folded pawn, from the side.
  pawn-diagram:
    stack:
      width: 30mm
      height: 21mm
      items:
        - shape: {path: M 9 2 L 22 0.5 L 28 17.5 L 15 19.5 Z, fill: mist, stroke: ink, stroke_width: 0.7pt}
        - shape: {path: M 13 20.4 H 2.6 L 9 2 L 15 19.5 H 5, stroke: ink, stroke_width: 0.9pt}
        - image: {source: pawn, x: 18.5mm, y: 10mm, anchor: centre, width: 8mm, rotate: -14}

  # Takes `note` and `look`.
  banknote:
    stack:
      style: cut
      piece: "{note.value}"
      width: "{note-width}"
      height: "{note-height}"
      padding: 1.4mm
      items:
        - column:
            stroke: "note-edge-{look}"
            stroke_width: 0.7mm
            radius: 1mm
            items:
              - text:
                  value: "{text.tokens.money.bank}"
                  style: label
                  size: 6pt
                  tracking: 0.02
                  padding: [1.3mm, 0.5mm, 0.3mm, 0.5mm]
                  align: centre
              - row:
                  padding: [0, 1.2mm]
                  gap: 1mm
                  valign: middle
                  grow: true
                  items:
                    - image: {source: "{note-art[look]}", width: 13mm, height: 10.5mm}
                    - text:
                        value: "{note.value}"
                        style: display
                        size: 15pt
                        min_size: 8pt
                        max_lines: 1
                        height: 9mm
                        padding: [0, 0.8mm]
                        radius: "{look == 'medium' ? 4.5mm : 0.8mm}"
                        fill: "note-{look}"
                        colour: "on-note-{look}"
                        align: centre
                        valign: middle
                        grow: true
              - text:
                  value: "{text.tokens.money.jokes[look]}"
                  size: 7pt
                  italic: true
                  line_height: 1.05
                  padding: [0.2mm, 0.6mm, 1.2mm, 0.6mm]
                  align: centre
                  balance: true

flow:
  padding: [6.6mm, "{(paper.width - span) / 2}"]
  row_gap: 0
  items:
    - use: {component: heading, with: {words: "{text.tokens.tokens}"}}
    - repeat:
        each: parties
        as: party
        items:
          - use: {component: token-rows, with: {count: "{supply.tokens}"}}
    - use: {component: token-rows, with: {party: "{undecided}", count: "{supply.undecided_tokens}"}}

    - row:
        before: 5mm
        items:
          - repeat:
              each: parties
              as: party
              items:
                - use: {component: stand, with: {wide: "{pawn-width}", stand-name: "{party.name}"}, items: [{use: pawn-face}]}
          - use: {component: stand, with: {wide: "{2.4 * pawn-width}", stand-name: "{text.tokens.incumbent.name}"}, items: [{use: incumbent-face}]}
          - column:
              padding: [0, 0, 0, 7mm]
              gap: 1.5mm
              align: left
              grow: true
              items:
                - text: {value: "{text.tokens.pawns.title}", style: display, size: 11pt}
                - text: {value: "{text.tokens.pawns.hint}", style: hint}
                - use: {component: pawn-diagram, before: 3mm}
                - space: {grow: true}
                - text: {value: "{text.tokens.oil.title}", style: display, size: 11pt}
                - text: {value: "{text.tokens.oil.hint}", style: hint, after: 2.5mm}
                - use: oil-marker

    - use: {component: heading, with: {words: "{text.tokens.money}"}, before: 4mm}
    - repeat:
        each: supply.notes
        as: note
        items:
          - repeat:
              with: {look: "{note-looks[loop.index % count(note-looks)]}"}
              each: range(0, note.count - 1, notes-across)
              as: done
              items:
                - row:
                    items:
                      - repeat: {each: "range(1, min(notes-across, note.count - done))", items: [{use: banknote}]}
