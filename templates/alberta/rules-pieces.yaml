# The rulebook's list of pieces, and the small pictures of them that the setup diagram also uses.
format: 1
import: [alberta/theme, book]

styles:
  piece: {stroke: ink, stroke_width: 0.6pt, radius: 0.6mm, fill: white}

components:
  figure-pieces:
    column:
      with: {words: "{text.book.pieces}"}
      split: true
      gap: 1.6mm
      size: "{book-small}"
      line_height: 1.2
      after: 2.5mm
      items:
        - use: {component: piece-line, with: {label: "{words.board}"}, items: [use: small-board]}
        - use:
            component: piece-line
            with: {label: "{words.cards}"}
            items:
              - repeat: {each: "[-8, 0, 8]", items: [use: {component: small-card, rotate: "{item}"}]}
        - use:
            component: piece-line
            with: {label: "{words.tokens}"}
            items:
              - repeat: {each: blocs, as: party, items: [use: {component: party-badge, with: {side: 4.4mm}}]}
        - use:
            component: piece-line
            with: {label: "{words.pawns}"}
            items:
              - repeat: {each: parties, as: party, items: [use: small-pawn]}
        - use: {component: piece-line, with: {label: "{words.markers}"}, items: [use: small-incumbent, use: small-oil]}
        - row:
            read_as: item
            gap: 3mm
            valign: middle
            items:
              - row: {read_as: decoration, width: 30mm, align: centre, items: [use: small-money]}
              - column:
                  grow: true
                  items:
                    - text: "{words.money}"
                    - grid: {columns: [auto, auto], gap: 3mm, row_gap: 0, items: [repeat: {each: supply.notes, as: note, items: [text: {value: "{words.note}", min_size: 7pt}]}]}
        - use: {component: piece-line, with: {label: "{words.score-sheet}"}, items: [use: small-sheet]}

  # Takes `label`. Its items are the picture.
  piece-line:
    row:
      read_as: item
      gap: 3mm
      valign: middle
      items:
        - row: {read_as: decoration, width: 30mm, gap: 0.6mm, align: centre, valign: middle, items: [slot: ]}
        - text: {value: "{label}", grow: true}

  small-board:
    stack:
      style: piece
      width: 17mm
      height: 12mm
      fill: sky
      items:
        - shape: {x: 1.3mm, y: 1.3mm, width: 14.4mm, height: 9.4mm, fill: white, stroke: ink}
        - shape: {path: M 14 8.6 H 5 C 2.4 8.6 2.4 6 5 6 H 7 C 9 6 8 3.4 10 3.4 H 14, stroke: gold, stroke_width: 1.5mm}

  small-card:
    image: {source: alberta-card-back, style: piece, width: 7mm, height: 10mm, padding: 0.6mm}

  # Takes `party`.
  small-pawn:
    column:
      style: piece
      width: 5.4mm
      clip: true
      items:
        - image: {source: "{party.portrait}", height: 7mm, valign: bottom}
        - shape: {height: 2mm, fill: "party-{party.die}"}

  small-incumbent:
    column:
      style: piece
      width: 11mm
      clip: true
      items:
        - image: {source: legislature, height: 7mm, padding: [0.5mm, 0, 0, 0]}
        - shape: {height: 2mm, fill: gold}

  small-oil:
    image: {source: oil, width: 7mm, height: 6mm, padding: [1mm, 2mm, 1mm, 0], path: M 0 0 H 4.6 L 7 3 L 4.6 6 H 0 Z, fill: ink, colour: gold}

  small-money:
    stack:
      width: 20mm
      height: 10mm
      items:
        - shape: {style: piece, x: 6mm, y: 0, width: 14mm, height: 7.5mm, fill: blue}
        - shape: {style: piece, x: 3mm, y: 1.2mm, width: 14mm, height: 7.5mm, fill: wheat}
        - row: {style: piece, x: 0, y: 2.4mm, width: 14mm, height: 7.5mm, padding: 1mm, gap: 0.5mm, items: [image: {source: cow, grow: true}, image: {source: money, width: 4mm}]}

  small-sheet:
    stack:
      style: piece
      width: 8mm
      height: 10mm
      items:
        - shape: {path: M 1 2.5 H 7 M 1 4.5 H 7 M 1 6.5 H 7 M 1 8.5 H 7 M 3.5 1 V 8.5 M 5.3 1 V 8.5, stroke: blue}
