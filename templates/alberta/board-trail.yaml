# The campaign trail: two legs of ribbon between three large spaces. The large spaces stay where they are, and
# each leg shares its length among however many stops board.yaml gives it.
format: 1
import: alberta/theme

values:
  ribbon: 33mm
  # Centre lines. With the bundled board, the tiles' joins fall between spaces.
  southern-leg: >-
    M 474.2 245.8
    L 477.9 256.2 A 39 39 0 0 1 405.3 284.7
    L 386.8 242.7 A 38 38 0 0 0 315.5 247.3
    L 306.3 278.8 A 42 42 0 0 1 256.3 307.9
    L 201.2 294.7 A 100 100 0 0 0 153.9 294.9
    L 101.4 308.0 A 35 35 0 1 1 93.0 239.0
    L 105.0 239.0 A 60 60 0 0 0 117.6 237.7
    L 143.6 232.1
  northern-leg: >-
    M 197.5 212.2
    L 215.1 202.7 A 36 36 0 0 0 183.3 138.2
    L 118.9 167.0 A 34 34 0 1 1 102.4 102.1
    L 145.9 98.8 A 78 78 0 0 0 182.9 86.1
    L 235.8 51.3 A 44 44 0 0 1 276.9 47.4
    L 327.7 68.5 A 45 45 0 0 0 362.2 68.6
    L 409.8 48.8 A 50 50 0 0 1 438.1 45.8

styles:
  milestone-name: {font: "{display-font}", weight: bold, line_height: 1, size: 19pt, min_size: 11pt, max_lines: 1, align: centre, anchor: centre, x: 50%}
  milestone-note: {size: 9pt, min_size: 7pt, line_height: 1.12, align: centre, balance: true, anchor: top, x: 50%}

components:
  # Takes `stop`. Its name lies across the middle, so that it all fits a circle, whichever way the ribbon runs.
  trail-stop:
    column:
      with:
        above: "{floor((count(stop.actions) - 1) / 2)}"
        side: "{count(stop.actions) > 4 ? 6.5mm : count(stop.actions) > 2 ? 11.4mm : 12.6mm}"
      width: 28mm
      align: centre
      gap: 0.7mm
      items:
        - use: {if: above > 0, component: trail-discs, with: {shown: "{slice(stop.actions, 0, above)}"}}
        - text: {value: "{stop.name}", style: display, size: 11pt, min_size: 6pt, max_lines: 1, align: centre}
        - use: {component: trail-discs, with: {shown: "{slice(stop.actions, above)}"}}

  trail-discs:
    row:
      gap: 0.8mm
      items:
        - repeat: {each: shown, as: action, items: [{use: action-disc}]}

  # Takes `route`, its `stops`, the `room` it has for stops at full size, and the colours `kerb` and `tint`.
  trail-leg:
    stack:
      items:
        - track:
            each: "[0]"
            along: "{route}"
            thickness: "{ribbon + 3.4mm}"
            items:
              - shape: {path: "{cell.outline}", fill: "{kerb}", stroke: ink, stroke_width: 1pt}
        - track:
            if: stops
            each: stops
            as: stop
            along: "{route}"
            thickness: "{ribbon}"
            point: 5mm
            # The ends tuck under the large spaces.
            share: "{loop.first or loop.last ? 1.15 : 1}"
            items:
              - shape: {path: "{cell.outline}", fill: "{loop.index % 2 ? 'white' : tint}", stroke: ink, stroke_width: 1pt}
              - use: {component: trail-stop, anchor: centre, scale: "{min(1, room / count(stops))}"}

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
        - image: {source: lectern, width: 38mm, anchor: top, x: 50%, y: 10mm}
        - text: {value: "{board.spaces[board.debate].name}", style: milestone-name, width: 58mm, y: 42mm}
        - text: {value: "{text.board.debate.note}", style: milestone-note, width: 48mm, max_lines: 3, y: 46mm}
        - use: {component: trail-cue, with: {words: "{text.board.debate.cue}", paint: red}, y: 61mm}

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
            with: {route: "{southern-leg}", stops: "{slice(board.spaces, 1, board.debate)}", room: 19, kerb: gold, tint: cream}
        - use:
            component: trail-leg
            with: {route: "{northern-leg}", stops: "{slice(board.spaces, board.debate + 1, count(board.spaces) - 1)}", room: 18, kerb: sky, tint: mist}
        - use: {component: trail-writ-drop, anchor: centre, x: 466mm, y: 221mm}
        - use: {component: trail-debate, anchor: centre, x: 172mm, y: 226mm}
        - use: {component: trail-election-day, anchor: centre, x: 465mm, y: 56mm}
