# The ballot box, unfolded and seen from outside. Down the middle are the front, the floor, the back, the lid and
# the lid's rim. The sides hang off the floor. Every wall has its foot at the floor.
format: 1
import: [superdelegate/theme, superdelegate/pieces]

values:
  # A ballot drops clear of the slot, and then has room to lie flat.
  wall: "{ballot-height + 5mm}"
  across: "{ballot-height + 10mm}"
  deep: "{ballot-width + 8mm}"
  slot-width: "{ballot-width + 8mm}"
  slot-height: 5mm
  tab: 9mm
  rim: 10mm
  taper: 3mm
  # The lid is this much larger than the box on three sides, so that its rim closes outside the walls.
  ease: 1mm

  # The folds, from the left and from the top.
  x1: "{wall}"
  x2: "{wall + across}"
  lid-x1: "{x1 - ease}"
  lid-x2: "{x2 + ease}"
  y1: "{wall}"
  y2: "{y1 + deep}"
  hinge: "{y2 + wall}"
  lid-y: "{hinge + deep + ease}"
  net-width: "{x2 + wall}"
  net-height: "{lid-y + rim}"

styles:
  box-motto: {italic: true, size: 9pt, min_size: 7pt, line_height: 1.15, align: centre, balance: true}
  box-cut: {stroke: ink, stroke_width: 0.7pt}

components:
  box-net:
    stack:
      width: "{net-width}"
      height: "{net-height}"
      items:
        - use: {component: box-wall, with: {motto: "{text.box.front}"}, x: "{x1}", y: 0}
        - use: {component: box-wall, with: {motto: "{text.box.back}"}, x: "{x1}", y: "{y2}", rotate: 180}
        - use: {component: box-side, with: {side: left, art: lectern}, x: 0, y: "{y1}", rotate: 270}
        - use: {component: box-side, with: {side: right, art: ballot-box}, x: "{x2}", y: "{y1}", rotate: 90}
        - text: {value: "{text.box.bottom}", style: box-motto, x: "{x1}", y: "{y1}", width: "{across}", height: "{deep}", padding: 12mm, colour: slate, valign: middle}
        - use: {component: box-lid, x: "{lid-x1}", y: "{hinge}"}
        # Each side of the net is the mirror of the other: `out` is the way to its edge.
        - use: {component: box-edge, with: {out: -1, fold-x: "{x1}", lid-x: "{lid-x1}"}}
        - use: {component: box-edge, with: {out: 1, fold-x: "{x2}", lid-x: "{lid-x2}"}}
        - shape: {style: fold, path: "M {x1} {y1} H {x2} M {x1} {y2} H {x2} M {x1} {hinge} H {x2} M {lid-x1} {lid-y} H {lid-x2}"}
        - shape: {style: box-cut, path: "M {x1} 0 H {x2} M {lid-x1} {net-height} H {lid-x2}"}

  # The tabs, folds and cuts down one side. Takes `out`, `fold-x` and `lid-x`.
  box-edge:
    stack:
      with:
        far: "{fold-x + out * wall}"
        upper-tab: "M {fold-x} {y1} l {out * taper} {-tab} H {far - out * taper} L {far} {y1}"
        lower-tab: "M {fold-x} {y2} l {out * taper} {tab} H {far - out * taper} L {far} {y2}"
        rim-tab: "M {lid-x} {lid-y} l {out * rim} {taper / 2} v {rim - taper} L {lid-x} {net-height}"
      items:
        - shape: {fill: wheat, path: "{upper-tab} Z {lower-tab} Z {rim-tab} Z"}
        - use: {component: glue-mark, x: "{fold-x + out * wall / 2}", y: "{y1 - tab / 2}"}
        - use: {component: glue-mark, x: "{fold-x + out * wall / 2}", y: "{y2 + tab / 2}"}
        - use: {component: glue-mark, x: "{lid-x + out * rim / 2}", y: "{lid-y + rim / 2}"}
        - use: {component: box-rim, with: {stars: 5}, width: "{deep + ease}", x: "{lid-x + out * rim / 2}", y: "{(hinge + lid-y) / 2}", rotate: "{out * -90}"}
        - shape: {style: fold, path: "M {far} {y1} H {fold-x} V {y2} H {far} M {lid-x} {hinge} V {net-height}"}
        - shape:
            style: box-cut
            path: >-
              M {fold-x} 0 V {y1} {upper-tab} V {y2} {lower-tab}
              M {fold-x} {y2} V {hinge} H {lid-x + out * rim} V {lid-y} H {lid-x} {rim-tab}

  glue-mark:
    image: {source: glue, anchor: centre, height: 5mm}

  # The front or the back. Takes `motto`. The rim covers the top of the front.
  box-wall:
    column:
      width: "{across}"
      height: "{wall}"
      padding: ["{rim + 2mm}", 4mm, 4mm, 4mm]
      gap: 1.5mm
      items:
        - image: {source: rosette, grow: true}
        - text: {value: "{text.box.name}", style: display, case: upper, tracking: 0.05, size: 24pt, min_size: 12pt, max_lines: 1, colour: blue, align: centre}
        - text: {value: "{motto}", style: box-motto, max_lines: 1}

  # Takes `side` and `art`.
  box-side:
    column:
      width: "{deep}"
      height: "{wall}"
      padding: ["{rim + 2mm}", 4mm, 4mm, 4mm]
      align: centre
      valign: spread
      items:
        - image: {source: "{art}", width: "{deep - 8mm}", height: 37mm}
        - text: {value: "{text.box.side[side]}", style: box-motto}

  box-lid:
    stack:
      width: "{lid-x2 - lid-x1}"
      height: "{net-height - hinge}"
      items:
        - text: {value: "{kit.title}", style: display, case: upper, size: 17pt, min_size: 9pt, max_lines: 1, colour: red, align: centre, y: 8mm, padding: [0, 4mm]}
        - shape: {anchor: centre, y: "{deep / 2}", width: "{slot-width + 6mm}", height: "{slot-height + 6mm}", radius: 3mm, fill: sky}
        - text:
            value: ":scissors: {text.box.slot}"
            style: [label, box-cut]
            anchor: centre
            y: "{deep / 2}"
            width: "{slot-width}"
            height: "{slot-height}"
            fill: white
            align: centre
            valign: middle
        - text: {value: "{text.box.lid}", style: box-motto, size: 11pt, y: "{deep / 2 + 10mm}", padding: [0, 4mm]}
        - use: {component: box-rim, with: {stars: 7}, width: 100%, y: "{lid-y - hinge + rim / 2}"}

  # A strip of the lid's rim, placed by its centre. Takes `stars`.
  box-rim:
    row:
      anchor: centre
      height: "{rim}"
      fill: mist
      gap: 4mm
      align: centre
      valign: middle
      items:
        - repeat: {each: "range(1, stars)", items: [image: {source: shape-1, width: 5mm, colour: "{item % 2 ? 'blue' : 'red'}"}]}
