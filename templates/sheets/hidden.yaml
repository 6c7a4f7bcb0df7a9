# The face that Tabletop Simulator shows for a card in another player's hand, and the back of a deck that has none.
# It has no words, and looks the same upside down.
format: 1
import: theme
size: ["{sheet.width}", "{sheet.height}"]

values:
  unit: "{min(sheet.width, sheet.height) / 20}"
  across: "{sheet.width - 3.2 * unit}"
  down: "{sheet.height - 3.2 * unit}"

components:
  # Takes `half`, from its centre to a point.
  diamond:
    shape: {anchor: centre, width: "{2 * half}", height: "{2 * half}", path: "M {half} 0 l {half} {half} l {-half} {half} L 0 {half} Z"}

stack:
  fill: blue
  items:
    - stack:
        anchor: centre
        width: "{across}"
        height: "{down}"
        radius: "{unit * 0.6}"
        clip: true
        stroke: cream
        stroke_width: "{unit * 0.25}"
        items:
          - repeat:
              with: {step: "{max(1.5 * unit, (across + down) / 80)}"}
              each: range(1, ceil(number(across + down) / 2 / number(step)))
              items:
                - use: {component: diamond, with: {half: "{4.5 * unit + item * step}"}, stroke: sky, stroke_width: "{unit * 0.1}"}
    - use: {component: diamond, with: {half: "{4.5 * unit}"}, fill: cream}
    - use: {component: diamond, with: {half: "{3.2 * unit}"}, fill: red}
    - use: {component: diamond, with: {half: "{1.3 * unit}"}, fill: gold}
