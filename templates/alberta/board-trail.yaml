# The campaign trail: two legs of ribbon between three large spaces. The large spaces stay where they are, and
# each leg shares its length among however many stops board.yaml gives it.
format: 1
import: alberta/theme

values:
  ribbon: 32.6mm
  # Centre lines, as path data without the opening M. With the bundled board, the tiles' joins fall between spaces.
  southern-leg: >-
    471.6 245.6
    L 474.0 256.4 A 39 39 0 0 1 398.2 274.6
    L 391.8 249.6 A 38 38 0 0 0 320.9 242.3
    L 299.7 285.5 A 42 42 0 0 1 250.4 307.4
    L 203.7 293.9 A 100 100 0 0 0 142.2 295.9
    L 114.5 305.8 A 37 37 0 1 1 102.0 234.0
    L 105.0 234.0 A 60 60 0 0 0 112.3 233.6
    L 143.1 229.8
  northern-leg: >-
    202.2 213.0
    L 218.1 205.7 A 36 36 0 0 0 189.7 139.5
    L 121.5 166.6 A 34 34 0 1 1 106.2 101.1
    L 146.5 97.7 A 78 78 0 0 0 181.2 86.2
    L 236.7 51.6 A 44 44 0 0 1 275.8 47.9
    L 327.8 68.0 A 45 45 0 0 0 363.3 66.7
    L 394.6 51.8 A 50 50 0 0 1 427.5 48.4
    L 434.4 50.0

styles:
  milestone-name: {font: "{display-font}", weight: bold, line_height: 1, size: 19pt, min_size: 11pt, max_lines: 1, align: centre, anchor: centre, x: 50%}
  milestone-note: {size: 9pt, min_size: 7pt, line_height: 1.12, align: centre, balance: true, anchor: top, x: 50%}

components:
  # Takes `stop`. Its name lies across the middle, so that it all fits a circle, whichever way the ribbon runs.
  trail-stop:
    column:
      with:
        above: "{count(stop.actions) > 2 ? floor(count(stop.actions) / 2) : 0}"
        side: "{count(stop.actions) > 4 ? 5.8mm : count(stop.actions) > 2 ? 11mm : 12.4mm}"
      width: 26mm
      align: centre
      gap: 0.2mm
      items:
        - use: {if: above > 0, component: trail-discs, with: {shown: "{slice(stop.actions, 0, above)}"}}
        - text: {value: "{stop.name}", style: display, size: 11pt, min_size: 6pt, line_height: 1, width: 24.5mm, height: 4.4mm, align: centre, valign: middle}
        - use: {component: trail-discs, with: {shown: "{slice(stop.actions, above)}"}}

  trail-discs:
    row:
      gap: 0.8mm
      items:
        - repeat: {each: shown, as: action, items: [{use: action-disc}]}

  # An arrowhead on each kerb.
  trail-arrows:
    stack:
      width: 3.4mm
      height: "{ribbon + 4.6mm}"
      items:
        - repeat:
            each: "['top', 'bottom']"
            items:
              - shape: {anchor: "{item}", width: 3.4mm, height: 2mm, path: "M 0 0 L 3.4 1 L 0 2 L 0.6 1 Z", fill: ink}

  # Takes `route`, its `stops`, the `room` it has for stops at full size, and the colours `kerb` and `tint`.
  # The kerb runs on to the points `from` and `to`, under the large spaces.
  trail-leg:
    stack:
      items:
        - track:
            each: "[0]"
            along: "M {from} L {route} L {to}"
            thickness: "{ribbon + 5.2mm}"
            items:
              - shape: {path: "{cell.outline}", fill: "{kerb}", stroke: ink, stroke_width: 1pt}
        - track:
            each: range(1, room * 3)
            along: "M {route}"
            thickness: "{ribbon}"
            items:
              - use: {component: trail-arrows, anchor: centre, rotate: "{cell.angle}"}
        - track:
            if: stops
            each: stops
            as: stop
            along: "M {route}"
            thickness: "{ribbon}"
            point: 4.5mm
            # The ends tuck under the large spaces.
            share: "{loop.first or loop.last ? 1.2 : 1}"
            items:
              - shape: {path: "{cell.outline}", fill: "{loop.index % 2 ? 'white' : tint}", stroke: ink, stroke_width: 1pt}
              # Nudged forward, clear of the notch behind.
              - use:
                  component: trail-stop
                  anchor: centre
                  x: "{ribbon / 2 + 0.9mm * cos(cell.angle)}"
                  y: "{ribbon / 2 + 0.9mm * sin(cell.angle) - (count(stop.actions) == 3 ? 1.1mm : 0.6mm)}"
                  scale: "{min(1, room / count(stops))}"

  # Takes `words` and `paint`.
  trail-cue:
    text:
      value: "{words}"
      style: label
      size: 15pt
      min_size: 9pt
      max_lines: 1
      align: centre
      valign: middle
      width: 28mm
      height: 8mm
      radius: 4mm
      fill: "{paint}"
      colour: white
      anchor: centre
      x: 50%

  trail-writ-drop:
    stack:
      width: 62mm
      height: 62mm
      items:
        - shape: {form: ellipse, fill: green, stroke: ink, stroke_width: 1pt}
        - shape: {form: ellipse, width: 56mm, height: 56mm, anchor: centre, fill: white, stroke: ink, stroke_width: 1pt}
        - image: {source: campaign-bus, width: 38mm, anchor: centre, x: 50%, y: 18mm}
        - text: {value: "{board.spaces[0].name}", style: milestone-name, width: 50mm, y: 32mm}
        - text: {value: "{text.board.writ-drop.note}", style: milestone-note, width: 44mm, max_lines: 2, y: 36mm}
        - use: {component: trail-cue, with: {words: "{text.board.writ-drop.cue}", paint: ink}, y: 49.5mm}

  # A stop sign.
  trail-debate:
    stack:
      width: 70mm
      height: 70mm
      items:
        - shape: {path: "M 20.5 0 H 49.5 L 70 20.5 V 49.5 L 49.5 70 H 20.5 L 0 49.5 V 20.5 Z", fill: red, stroke: ink, stroke_width: 1pt}
        - shape: {path: "M 22 3.5 H 48 L 66.5 22 V 48 L 48 66.5 H 22 L 3.5 48 V 22 Z", fill: white, stroke: ink, stroke_width: 1pt}
        - image: {source: lectern, width: 36mm, anchor: top, x: 50%, y: 8.5mm}
        - text: {value: "{board.spaces[board.debate].name}", style: milestone-name, width: 58mm, y: 39.5mm}
        - text: {value: "{text.board.debate.note}", style: milestone-note, width: 48mm, max_lines: 3, y: 43.5mm}
        - use: {component: trail-cue, with: {words: "{text.board.debate.cue}", paint: red}, y: 60mm}

  # A rosette.
  trail-election-day:
    stack:
      width: 72mm
      height: 72mm
      items:
        - repeat:
            each: range(0, 345, 15)
            as: turn
            items:
              - shape: {form: ellipse, width: 9mm, height: 9mm, anchor: centre, x: "{36mm + 31.5mm * cos(turn)}", y: "{36mm + 31.5mm * sin(turn)}", fill: "{loop.index % 2 ? 'gold' : 'red'}", stroke: ink, stroke_width: 1pt}
        - shape: {form: ellipse, width: 63mm, height: 63mm, anchor: centre, fill: white, stroke: ink, stroke_width: 1pt}
        - image: {source: legislature, width: 38mm, anchor: top, x: 50%, y: 7mm}
        - text: {value: "{reverse(board.spaces)[0].name}", style: milestone-name, width: 56mm, y: 41mm}
        - text: {value: "{text.board.election-day.note}", style: milestone-note, width: 48mm, max_lines: 2, y: 45mm}
        - use: {component: trail-cue, with: {words: "{text.board.election-day.cue}", paint: red}, y: 58.5mm}

  trail:
    stack:
      items:
        - use:
            component: trail-leg
            with:
              route: "{southern-leg}"
              from: 469.4 235.8
              to: 153 228.6
              stops: "{slice(board.spaces, 1, board.debate)}"
              room: 19
              kerb: gold
              tint: cream
        - use:
            component: trail-leg
            with:
              route: "{northern-leg}"
              from: 193.1 217.2
              to: 444.1 52.3
              stops: "{slice(board.spaces, board.debate + 1, count(board.spaces) - 1)}"
              room: 18
              kerb: sky
              tint: mist
        - use: {component: trail-writ-drop, anchor: centre, x: 466mm, y: 221mm}
        - use: {component: trail-debate, anchor: centre, x: 174.5mm, y: 226mm}
        - use: {component: trail-election-day, anchor: centre, x: 464.5mm, y: 56mm}
