# The rulebook's setup diagram: the board, ready for play, and a key to the numbers of the setup's steps.
format: 1
import: [alberta/theme, book, alberta/rules-pieces, alberta/rules-sketch]

components:
  figure-table:
    use: {component: "{paper.folded ? 'table-with-key' : 'table-with-callouts'}", alt: "{text.alt-text.board-set-up}"}

  table-with-callouts:
    row:
      with: {words: "{text.book.table}"}
      wide: true
      # The oil price overhangs the board's left edge in any language.
      direction: fixed
      before: 2mm
      after: 4mm
      align: spread
      items:
        - column:
            width: 28mm
            valign: spread
            padding: [4mm, 0, 0, 0]
            items:
              - use: {component: sketch-callout, width: 100%, with: {step: 1, label: "{words.mat}"}, items: [use: sketch-mat]}
              - use: {component: sketch-callout, width: 100%, with: {step: 2, label: "{words.money}"}, items: [use: small-money]}
              - use: {component: sketch-callout, width: 100%, with: {step: 3, label: "{words.polls}"}, items: [use: small-tokens]}
        - use: set-board
        - column:
            width: 26mm
            valign: spread
            padding: [4mm, 0, 0, 0]
            items:
              - use: {component: sketch-callout, width: 100%, with: {step: 4, label: "{words.oil}"}, items: [use: clipped-oil]}
              - use: {component: sketch-callout, width: 100%, with: {step: 5, label: "{words.deck}"}, items: [use: {component: small-card, rotate: 90}]}
              - use: {component: sketch-callout, width: 100%, with: {step: 6, label: "{words.incumbent}"}, items: [use: small-incumbent]}
              - use: {component: sketch-callout, width: 100%, with: {step: 7, label: "{words.pawns}"}, items: [use: {component: small-pawns, scale: 0.85}]}

  # A booklet has no room for words beside the board, so they go under it.
  table-with-key:
    column:
      with: {words: "{text.book.table}"}
      before: 2mm
      after: 4mm
      gap: 4mm
      align: centre
      items:
        - use: {component: set-board, scale: 0.9}
        - grid:
            width: 100%
            columns: 4
            gap: 2mm
            items:
              - use: {component: sketch-callout, width: 100%, with: {step: 1, label: "{words.mat}"}, items: [use: sketch-mat]}
              - use: {component: sketch-callout, width: 100%, with: {step: 2, label: "{words.money}"}, items: [use: small-money]}
              - column:
                  gap: 1.2mm
                  items:
                    - use: {component: sketch-callout, width: 100%, with: {step: 3, label: "{words.polls}"}}
                    - use: {component: sketch-callout, width: 100%, with: {step: 4, label: "{words.oil}"}}
                    - use: {component: sketch-callout, width: 100%, with: {step: 5, label: "{words.deck}"}}
              - column:
                  gap: 1.2mm
                  items:
                    - use: {component: sketch-callout, width: 100%, with: {step: 6, label: "{words.incumbent}"}, items: [use: small-incumbent]}
                    - use: {component: sketch-callout, width: 100%, with: {step: 7, label: "{words.pawns}"}}

  # The room above it and to its right is for the numbers of the squares that have tokens.
  set-board:
    stack:
      width: 128mm
      height: 93mm
      items:
        - use: {component: sketch-board, x: 0, y: 3mm}
        - repeat:
            each: "[[3, 13mm, 10.5mm], [4, 2.4mm, 76.5mm], [5, 95mm, 34mm], [7, 91.5mm, 47.5mm]]"
            items: [use: {component: book-step, with: {step: "{item[0]}"}, anchor: centre, x: "{item[1]}", y: "{item[2]}"}]

  small-tokens:
    grid: {columns: [auto, auto, auto], gap: 0.6mm, items: [repeat: {each: blocs, as: party, items: [use: {component: party-badge, with: {side: 4.4mm}}]}]}

  # Takes `step` and `label`. Its items are a picture to go under them.
  sketch-callout:
    column:
      width: 30mm
      gap: 1.5mm
      align: left
      items:
        - row:
            direction: reading
            gap: 1.3mm
            valign: top
            items:
              - use: book-step
              - text: {value: "{label}", style: display, size: "{book-small}", padding: [0.6mm, 0, 0, 0]}
        - slot:

  sketch-mat:
    row:
      with: {party: "{blocs[0]}"}
      gap: 1mm
      valign: middle
      items:
        - column:
            style: piece
            width: 22mm
            clip: true
            items:
              - shape: {height: 2.5mm, fill: "party-{party.die}"}
              - stack:
                  height: 10mm
                  items:
                    - image: {source: "{party.portrait}", x: 1mm, y: 1mm, height: 9mm}
                    - shape: {path: M 10 3 H 20 M 10 5 H 20 M 10 7 H 17, stroke: grey, stroke_width: 1pt}
        - column: {gap: 0.5mm, items: [repeat: {each: "range(1, 3)", items: [use: {component: party-badge, with: {side: 3.8mm}}]}]}
