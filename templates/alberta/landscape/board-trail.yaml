# The campaign trail: two legs of road between three large spaces. The large spaces stay where they are, and
# each leg shares its length among however many stops board.yaml gives it. The road is left clear for pawns:
# a stop's name and actions are on a sign beside it.
format: 1
import: alberta/landscape/board-milestones

values:
  ribbon: 19mm
  kerb-width: 1.5mm
  # Centre lines, as path data without the opening M. With the bundled board, no sign lies on a join of the tiles.
  southern-leg: >-
    395 228
    L 408.1 227.3 A 24 24 0 0 0 416.7 225.1
    L 421.4 223.0 A 25 25 0 0 1 456.8 245.4
    L 456.9 252.7 A 30 30 0 0 1 422.7 282.8
    L 422.2 282.7 A 40 40 0 0 0 393.5 289.7
    L 386.4 294.8 A 45 45 0 0 1 360.3 303.1
    L 303.6 303.0 A 70 70 0 0 1 270.2 294.5
    L 265.4 291.9 A 55 55 0 0 0 216.8 289.9
    L 197.5 298.5 A 60 60 0 0 1 173.0 303.7
    L 126.1 303.6 A 36 36 0 0 1 90.6 262.4
    L 91.9 253.6 A 33 33 0 0 1 132.8 226.5
    L 144.8 229.6 A 40 40 0 0 0 146.4 230.0
    L 165 234
  northern-leg: >-
    243 234
    L 243.9 234.0 A 27 27 0 0 0 269.4 208.9
    L 270.5 194.2 A 34 34 0 0 0 237.7 157.8
    L 219.7 157.2 A 200 200 0 0 1 214.7 157.0
    L 178.3 154.9 A 200 200 0 0 0 147.2 155.5
    L 135.5 156.7 A 32 32 0 0 1 100.5 122.1
    L 100.9 116.4 A 32 32 0 0 1 129.7 87.3
    L 184.3 81.8 A 80 80 0 0 1 211.0 83.7
    L 266.7 97.1 A 60 60 0 0 0 300.2 95.5
    L 327.5 86.2 A 55 55 0 0 1 349.5 83.4
    L 379.0 85.6 A 100 100 0 0 0 386.4 85.9
    L 417 86
  # Where signs have room along each equal stretch of a leg: 1 is the traveller's right, and -1 the left.
  southern-verges: [1, -1, -1, -1, 1, -1, -1, -1, -1, 1, 1, -1, -1, -1, -1, -1, -1, -1, 1]
  northern-verges: [1, 1, 1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 1, -1, -1, -1]
  # For a leg that gives none of its own.
  verges: [-1]
  kerb: slate

components:
  # A sign. Takes `stop`.
  trail-stop:
    column:
      with:
        above: "{count(stop.actions) > 4 ? floor(count(stop.actions) / 2) : 0}"
        side: "{count(stop.actions) > 4 ? 5.8mm : count(stop.actions) > 3 ? 6.5mm : 8.6mm}"
      width: 29.4mm
      height: "{count(stop.actions) > 4 ? 18.6mm : 15.4mm}"
      radius: 3mm
      fill: white
      stroke: ink
      stroke_width: 1pt
      align: centre
      valign: middle
      gap: 0.2mm
      items:
        - text: {value: "{stop.name}", style: display, size: 11pt, min_size: 6pt, line_height: 1, width: 27mm, height: 4.4mm, align: centre, valign: middle}
        - use: {if: above > 0, component: trail-discs, with: {shown: "{slice(stop.actions, 0, above)}"}}
        - use: {component: trail-discs, with: {shown: "{slice(stop.actions, above)}"}}

  trail-discs:
    row:
      gap: 0.6mm
      items:
        - repeat: {each: shown, as: action, items: [{use: action-disc}]}

  # The way forward, painted on the road.
  trail-arrows:
    shape: {width: 8mm, height: 5mm, path: "M 0 1.6 H 4.4 V 0 L 8 2.5 L 4.4 5 V 3.4 H 0 Z", fill: "{kerb}", opacity: 0.55}

  # Takes `route`, its `stops`, the `room` it has for signs at full size, its `verges`, and the colours `kerb` and
  # `tint`. The kerb runs on to the points `from` and `to`, under the large spaces.
  trail-leg:
    stack:
      items:
        - track:
            each: "[0]"
            along: "M {from} L {route} L {to}"
            thickness: "{ribbon + 2 * kerb-width}"
            items:
              - shape: {path: "{cell.outline}", fill: "{kerb}", stroke: ink, stroke_width: 1pt}
        - track:
            if: stops
            each: stops
            as: stop
            along: "M {route}"
            thickness: "{ribbon}"
            point: 2.5mm
            items:
              - shape: {path: "{cell.outline}", fill: "{loop.index % 2 ? 'white' : tint}", stroke: ink, stroke_width: 1pt}
              - use: {component: trail-arrows, anchor: centre, rotate: "{cell.angle}"}
        - track:
            if: stops
            each: stops
            as: stop
            along: "M {route}"
            thickness: "{ribbon}"
            items:
              - use: trail-signpost

  # In a cell of `trail-leg`: the stop's sign, touching the kerb, and a pointer from it to the road.
  trail-signpost:
    stack:
      with:
        out: "{cell.angle + 90 * verges[floor((loop.index + 0.5) * count(verges) / loop.count)]}"
        shrink: "{loop.count > room ? 0.93 * room / loop.count : 1}"
        # How far the sign reaches from its centre towards the road, round its corners.
        reach: "{shrink * (11.7mm * abs(cos(out)) + (count(stop.actions) > 4 ? 6.3mm : 4.7mm) * abs(sin(out)) + 3mm)}"
        away: "{ribbon / 2 + kerb-width + reach}"
      items:
        - shape:
            path: >-
              M {ribbon / 2 + (ribbon / 2 - 1.6mm) * cos(out)} {ribbon / 2 + (ribbon / 2 - 1.6mm) * sin(out)}
              L {ribbon / 2 + away * cos(out) - 5mm * shrink * sin(out)} {ribbon / 2 + away * sin(out) + 5mm * shrink * cos(out)}
              l {10mm * shrink * sin(out)} {-10mm * shrink * cos(out)} Z
            fill: ink
        - use:
            component: trail-stop
            anchor: centre
            x: "{ribbon / 2 + away * cos(out)}"
            y: "{ribbon / 2 + away * sin(out)}"
            scale: "{shrink}"

  trail:
    stack:
      items:
        - use:
            component: trail-leg
            with:
              route: "{southern-leg}"
              from: 390 228
              to: 170 234
              stops: "{slice(board.spaces, 1, board.debate)}"
              room: 19
              verges: "{southern-verges}"
              kerb: red
              tint: blush
        - use:
            component: trail-leg
            with:
              route: "{northern-leg}"
              from: 238 234
              to: 422 86
              stops: "{slice(board.spaces, board.debate + 1, count(board.spaces) - 1)}"
              room: 18
              verges: "{northern-verges}"
              kerb: blue
              tint: mist
        - use: {component: trail-writ-drop, anchor: centre, x: 356mm, y: 226mm}
        - use: {component: trail-debate, anchor: centre, x: 204mm, y: 233mm}
        - use: {component: trail-election-day, anchor: centre, x: 456mm, y: 86mm}
