# The tables of the rulebook's worked examples. Every figure in them comes from the engine.
format: 1
import: [alberta/theme, book]

components:
  figure-fundraisers:
    grid:
      columns: "{party_count}"
      items:
        - repeat:
            each: examples.fundraise.rows
            items:
              - column:
                  align: centre
                  gap: 0.6mm
                  items:
                    - row:
                        gap: 1mm
                        valign: middle
                        items:
                          - use: {component: party-badge, with: {party: "{item.party}", side: 5mm}, alt: "{item.party.short}"}
                          - text: "{item.polls}"
                    - text: {value: "{item.takings}", weight: bold, min_size: 6pt, padding: [0, 1.2mm], align: centre}

  figure-night:
    table:
      with: {cell: "{paper.folded ? 15mm : 11mm}"}
      header: 1
      columns: [auto, "{cell}", "{cell}", "{cell}", "{cell}", "{cell}"]
      size: "{book-small}"
      line_height: 1.15
      rule: hairline
      cell_padding: [0.9mm, 0.5mm]
      valign: middle
      items:
        - row:
            items:
              - space:
              - repeat:
                  each: parties
                  as: party
                  items:
                    - column:
                        align: centre
                        gap: 0.8mm
                        items:
                          - use: {component: party-badge, with: {side: 6.5mm}, read_as: decoration}
                          - text: {value: "{party.code}", style: display}
        - repeat:
            each: "['polls', 'waffle', 'after_waffle', 'vote', 'by_vote', 'after_bonus', 'seats']"
            as: step
            items:
              - row:
                  fill: "{loop.last ? 'wheat' : 'none'}"
                  weight: "{loop.last ? 'bold' : 'regular'}"
                  items:
                    - text: {value: "{text.book.night[step]}", read_as: row-header}
                    - repeat: {each: examples.night.rows, items: [{text: {value: "{item[step]}", align: centre}}]}
