# The rulebook's small figures: spot pictures, the party die, the parties, a turn and the rulings.
format: 1
import: [alberta/theme, book]

components:
  figure-legislature: {use: {component: book-spot, with: {art: legislature, tall: 30mm}}}
  figure-lake: {use: {component: book-spot, with: {art: lake-of-fire, tall: 24mm}}}
  figure-debate: {use: {component: book-spot, with: {art: lectern, tall: 26mm}}}
  figure-bus: {use: {component: book-spot, with: {art: campaign-bus, tall: 22mm}}}
  figure-rulings: {use: {component: book-rulings, with: {heads: "{text.book.rulings}"}}}

  figure-party-die:
    grid:
      columns: 3
      gap: 1mm
      row_gap: 1.5mm
      before: 2.5mm
      after: 2.5mm
      items:
        - repeat:
            each: blocs
            as: party
            items:
              - row:
                  gap: 0.8mm
                  valign: middle
                  items:
                    - image: {source: "die-{party.die}", width: 6mm}
                    - use: {component: party-badge, with: {side: 6mm}}
                    - text: {value: "{party.short}", style: display, size: "{book-small}", grow: true}

  figure-parties:
    column:
      split: true
      gap: 2mm
      items:
        - repeat: {each: parties, as: party, items: [use: party-profile]}

  # Takes `party`.
  party-profile:
    row:
      gap: 3mm
      items:
        - image: {source: "{party.portrait}", width: 15mm, valign: bottom, fill: mist, radius: 2mm, clip: true}
        - column:
            grow: true
            gap: 0.6mm
            size: "{book-small}"
            line_height: 1.2
            items:
              - row:
                  gap: 1.5mm
                  valign: middle
                  items:
                    - use: {component: party-badge, with: {side: 5mm}}
                    - text: {value: "{party.name}", style: book-subtitle, size: 11pt, grow: true}
              - text: ":weakness:\t{party.weakness.text}"
              - text: ":strength:\t{party.strength.text}"

  # The first spaces of the real trail, with a pawn's move along them.
  figure-turn:
    column:
      with: {roll: 2, from: "{board.spaces[0]}", to: "{board.spaces[roll]}"}
      before: 2.5mm
      after: 2.5mm
      gap: 1.5mm
      items:
        - track:
            height: 16mm
            each: slice(board.spaces, 0, roll + 1)
            along: M 0.5 8 H 85
            thickness: 15mm
            point: 3mm
            cell_size: [25mm, 15mm]
            items:
              - shape: {path: "{cell.outline}", fill: "{loop.last ? 'wheat' : 'cream'}", stroke: ink, stroke_width: 1pt}
              - column:
                  anchor: centre
                  align: centre
                  gap: 1mm
                  items:
                    - text: {value: "{item.name}", style: display, size: "{book-small}", align: centre}
                    - row:
                        gap: 1mm
                        items:
                          - text: {value: ":pawn::die-{roll}:", if: loop.first, size: 16pt, line_height: 1.1}
                          - repeat: {each: item.actions, as: action, items: [{use: {component: action-disc, with: {side: 7mm}}}]}
        - text: {value: "{text.book.turn}", style: book-caption}
