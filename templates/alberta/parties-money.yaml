# The leaders' mats with a track for money, in place of the actions in brief.
format: 1
import: [alberta/parties, alberta/mat-money]

values:
  staff-height: 7.2mm

components:
  # Takes `side`: weakness or strength.
  baggage:
    column:
      with: {load: "{party[side]}"}
      padding: [2.6mm, 0, 0, 0]
      gap: 1mm
      items:
        - row:
            gap: 2mm
            valign: middle
            items:
              - text: {value: ":{side}: {text.mat[side]}", style: label, colour: "{side == 'weakness' ? 'red' : 'blue'}"}
              - text: {value: "{load.title}", style: subhead, min_size: 8pt, max_lines: 1, grow: true}
        - text: {value: "{load.text}", size: 10pt, min_size: 8pt, line_height: 1.15, max_lines: 2}
        - text: {if: load.flavour, value: "{load.flavour}", style: flavour, size: 9pt, balance: true, grow: true}

  staff-edge:
    row:
      height: "{staff-height}"
      padding: [0, 3mm]
      gap: 2.5mm
      valign: middle
      fill: cream
      stroke: ink
      stroke_width: 0.9pt
      items:
        - text: {value: "{text.mat.staff}", style: label, size: 9pt}
        - text: {value: "{text.mat.staff-hint}", style: rule, grow: true}
        - repeat: {each: "range(1, 3)", items: [{image: {source: chevron, height: 3mm, rotate: 90}}]}

  # The money track runs round three edges, and staff go under the fourth.
  leader-mat:
    use:
      component: mat
      items:
        - use:
            component: money-track
            with: {wide: "{mat-width - 6.4mm}", tall: "{mat-height - 6.4mm - staff-height}"}
            items:
              - use: banner
              - row:
                  padding: [0, 3mm, 0, 2.5mm]
                  gap: 3.5mm
                  grow: true
                  items:
                    - image: {source: "{party.portrait}", width: 32mm, padding: [1.5mm, 0, 0, 0], valign: bottom}
                    - column:
                        grow: true
                        padding: [0.6mm, 0]
                        items:
                          - use: {component: baggage, with: {side: weakness}, grow: true}
                          - use: {component: baggage, with: {side: strength}, grow: true}
                    - use: purse
        - use: staff-edge
