# The rulebook's picture of a table that is ready to play.
format: 1
import: [superdelegate/theme, book, superdelegate/rules-pieces]

components:
  figure-table:
    column:
      wide: true
      before: 6mm
      gap: 2.5mm
      items:
        - stack:
            alt: "{text.alt-text.table-set-up}"
            width: 184mm
            height: 80mm
            scale: "{book-width / 184mm}"
            radius: 40mm
            stroke: brown
            stroke_width: 1.6pt
            items:
              - repeat: {each: seats, as: player, items: [use: place-setting]}
              - use: {component: small-sheet, anchor: centre, x: 34%, y: 50%, scale: 2.1, rotate: -6}
              - image: {source: ballot-box, anchor: centre, x: 51%, y: 48%, height: 32mm}
              - use: {component: small-marker, anchor: centre, x: 21%, y: 50%}
              - grid:
                  anchor: centre
                  x: 71%
                  y: 50%
                  width: 36mm
                  columns: 5
                  gap: 1.2mm
                  items:
                    - repeat:
                        each: range(1, min(dice.max, 15))
                        items: [image: {source: "die-{item * 5 % 6 + 1}", height: 6mm, rotate: "{item * 17 % 40 - 20}"}]
        - text: {value: "{block.text}", style: book-caption, align: centre}

  # A player's ballots and pen, at one of three seats along either side. Takes `player`.
  place-setting:
    row:
      anchor: centre
      x: "{92mm + ((player - 1) % 3 - 1) * 46mm}"
      y: "{player <= 3 ? 12mm : 68mm}"
      gap: 1.5mm
      valign: middle
      items:
        - repeat: {each: candidates, as: candidate, items: [use: small-ballot]}
        - image: {source: pencil, width: 9mm, colour: "player-{player}"}
