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
                - column:
                    span: 8
                    padding: [2mm, 0, 0, 4mm]
                    gap: 1.5mm
                    valign: middle
                    items:
                      - use: {component: poll-key, size: 8pt, gap: 3mm}
                      - text: {value: "{text.track.key.repeat}", size: 8pt, min_size: 7pt, max_lines: 1}
          - text: {value: "{text.track.die.name}", style: display, size: 13pt}
          - use: {component: party-die, with: {side: 12mm}}
