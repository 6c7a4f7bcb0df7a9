# The poll and seat track on one sheet, in the landscape board's squares, with the oil gauge and the party die.
format: 1
import: [alberta/landscape/board-poll, alberta/board-oil]
size: paper

row:
  padding: [7mm, 8mm, 7mm, 7mm]
  gap: 4mm
  items:
    - column:
        width: 22mm
        gap: 2.5mm
        items:
          - use: oil-heading
          - use: {component: oil-zone, with: {zone: boom}}
          - use: {component: oil-gauge, grow: true}
          - use: {component: oil-zone, with: {zone: bust}}
    - column:
        grow: true
        gap: 2mm
        items:
          - column:
              gap: 0.5mm
              items:
                - text: {value: "{kit.title}", style: label, size: 10pt, colour: red}
                - text: {value: "{part.title}", style: display, size: 22pt, min_size: 16pt, max_lines: 1}
                - text: {value: "{text.track.subtitle}", italic: true, size: 11pt, min_size: 8pt, max_lines: 1}
          - grid:
              grow: true
              columns: 10
              # The gap shows which square a band of seats belongs to.
              row_gap: 0.9mm
              items:
                - repeat: {each: track, as: square, items: [{use: poll-square}]}
                - use: poll-sample
                - row:
                    span: 8
                    direction: reading
                    # Its margin is on the side of the last square in any language.
                    padding: "{language.right_to_left ? [1mm, 3mm, 0mm, 0mm] : [1mm, 0mm, 0mm, 3mm]}"
                    gap: 3mm
                    valign: middle
                    size: 8.5pt
                    min_size: 6.5pt
                    line_height: 1.15
                    items:
                      - column:
                          width: 58mm
                          gap: 0.4mm
                          items:
                            - use: poll-key
                            - row:
                                gap: 1.2mm
                                valign: middle
                                items:
                                  - image: {source: clip, width: 4.2mm, height: 3.4mm}
                                  - text: {value: "{text.track.oil.clip}", max_lines: 1}
                      - column:
                          grow: true
                          gap: 1mm
                          items:
                            - use: poll-key-win
                            - text: {value: ":seat:\t{text.track.key.repeat}", max_lines: 2, balance: true}
          - row:
              direction: reading
              gap: 2mm
              valign: middle
              items:
                - text: {value: "{text.track.die.name}", style: display, size: 12pt, min_size: 8pt, max_lines: 2, width: 22mm}
                - repeat:
                    each: blocs
                    as: party
                    items:
                      - column:
                          grow: true
                          # Only capitals keep clear of the top of their line.
                          gap: "{has(['Latn', 'Cyrl', 'Grek'], language.script) ? 0.5mm : 1.4mm}"
                          align: centre
                          items:
                            - use: {component: party-face, with: {side: 8mm}}
                            - text: {value: "{party.code}", style: party-code, size: 10pt}
