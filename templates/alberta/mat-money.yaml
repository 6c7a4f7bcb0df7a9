# The two ways to keep money on a party's mat: a track, and a place for notes. Both take `party`.
format: 1
import: alberta/theme

values:
  # The track climbs one side, crosses the top and comes down the other side.
  money-across: 13
  money-down: 5
  money-top: "{money.coin * (money-across + 2 * money-down - 3)}"

components:
  # Takes `coins`.
  money-square:
    column:
      with: {sum: "{money.coin * coins}", is-start: "{sum == party.traits.start_money}"}
      padding: [0, 0.4mm]
      gap: 0.6mm
      valign: middle
      fill: "{is-start ? 'ink' : coins % 5 == 0 ? 'sage' : 'white'}"
      colour: "{is-start ? 'white' : 'ink'}"
      stroke: ink
      stroke_width: 0.4pt
      items:
        - text: {if: is-start, value: "{text.mat.track.start}", style: label, min_size: 6pt, tracking: 0.02, colour: gold, align: centre}
        - text: {value: "{sum}", style: display, size: 10.5pt, min_size: 6pt, max_lines: 1, padding: [0, 0.8mm], align: centre}

  # Every square is on an edge, where a paper clip can grip. Takes `wide` and `tall`, and its items fill the middle.
  money-track:
    stack:
      with: {step-x: "{wide / money-across}", step-y: "{tall / money-down}"}
      width: "{wide}"
      height: "{tall}"
      items:
        - column:
            direction: reading
            x: "{step-x}"
            y: "{step-y}"
            width: "{wide - 2 * step-x}"
            height: "{tall - step-y}"
            items: [{slot: {}}]
        - repeat:
            each: range(0, money-across + 2 * money-down - 3)
            as: coins
            items:
              - use:
                  component: money-square
                  with: {along: "{coins - (money-down - 1)}"}
                  x: "{step-x * max(0, min(along, money-across - 1))}"
                  y: "{step-y * max(0, max(0 - along, along - (money-across - 1)))}"
                  width: "{step-x}"
                  height: "{step-y}"
        - shape:
            path: "M {step-x} {tall} V {step-y} H {wide - step-x} V {tall}"
            stroke: ink
            stroke_width: 0.9pt

  # The dashed place is a little larger than a note.
  purse:
    column:
      width: 44mm
      padding: [3mm, 0, 1.5mm, 0]
      gap: 1.8mm
      items:
        - column:
            height: 31mm
            padding: 1.5mm
            gap: 1mm
            valign: middle
            radius: 1.6mm
            fill: cream
            stroke: slate
            stroke_width: 0.7pt
            dash: [1.4mm, 1mm]
            items:
              - text: {value: "{text.mat.track.title}", style: display, size: 12pt, min_size: 8pt, max_lines: 1, align: centre}
              - text: {value: "{text.mat.track.notes}", size: 8pt, line_height: 1.1, italic: true, colour: slate, align: centre, after: 3mm}
              - text: {value: "{text.mat.money}", style: label, align: centre}
              - text: {value: "{party.traits.start_money}", style: display, size: 17pt, min_size: 9pt, max_lines: 1, align: centre}
        - text: {value: "{text.mat.track.hint}", size: 8pt, min_size: 7pt, line_height: 1.15, grow: true}
