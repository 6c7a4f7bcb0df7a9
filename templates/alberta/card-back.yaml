# The back of every card. Its plain border hides drift between the two sides.
format: 1
import: alberta/theme
size: poker

values:
  border: 5mm
  hub-x: "{2.5in / 2 - border}"
  hub-y: 46mm
  reach: 70mm

components:
  sunburst:
    repeat:
      each: range(0, 345, 15)
      as: angle
      items:
        - shape:
            fill: mist
            path: >-
              M {hub-x} {hub-y} l {reach * sin(angle - 3.75)} {reach * cos(angle - 3.75)}
              L {hub-x + reach * sin(angle + 3.75)} {hub-y + reach * cos(angle + 3.75)} Z

stack:
  padding: "{border}"
  items:
    - stack:
        radius: 3mm
        clip: true
        stroke: blue
        stroke_width: 1.6pt
        items:
          - use: sunburst
          - image: {source: bunting, y: -0.4mm, anchor: top, width: 56mm}
          - text:
              value: "{kit.title}"
              style: display
              y: 6.5mm
              height: 16.5mm
              padding: [0, 4mm]
              size: 22pt
              min_size: 9pt
              line_height: 0.95
              case: upper
              tracking: 0.03
              colour: blue
              align: centre
              valign: middle
          - image: {source: alberta-card-back, x: "{hub-x}", y: "{hub-y}", anchor: centre, width: 43mm}
          - text:
              value: "{text.card-back.motto}"
              style: label
              anchor: bottom
              width: 48mm
              y: 76mm
              height: 7mm
              min_size: 6pt
              colour: ink
              align: centre
              valign: middle
              balance: true
