# The poll and seat track on one sheet, with the oil gauge and the party die.
format: 1
import: [alberta/theme, alberta/board-poll, alberta/board-oil]
size: paper

row:
  padding: [9mm, 8mm, 9mm, 7mm]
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
        gap: 3.5mm
        items:
          - column:
              gap: 0.5mm
              items:
                - text: {value: "{kit.title}", style: label, size: 10pt, colour: red}
                - text: {value: "{part.title}", style: display, size: 30pt, min_size: 16pt, max_lines: 1}
                - text: {value: "{text.track.subtitle}", italic: true, size: 11pt, min_size: 8pt, max_lines: 1}
          - grid:
              grow: true
              columns: 10
              items:
                - repeat: {each: track, as: square, items: [{use: poll-square}]}
                - use: poll-sample
                - row:
                    span: 8
                    direction: reading
                    padding: [1mm, 0, 0, 4mm]
                    gap: 4mm
                    valign: middle
                    size: 9pt
                    min_size: 7pt
                    items:
                      - column: {width: 52mm, items: [{use: poll-key}]}
                      - column:
                          grow: true
                          items:
                            - text: {value: ":seat:\t{text.track.key.repeat}", max_lines: 2, balance: true}
                            - text: {value: ":clip:\t{text.track.oil.clip}", max_lines: 1}
          - text: {value: "{text.track.die.name}", style: display, size: 13pt}
          - grid:
              columns: 6
              direction: reading
              gap: 2mm
              items:
                - repeat:
                    each: blocs
                    as: party
                    items:
                      - column:
                          gap: 1mm
                          align: centre
                          items:
                            - use: {component: party-face, with: {side: 12mm}}
                            - text: {value: "{party.code}", style: party-code}
