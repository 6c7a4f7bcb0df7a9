# A one-piece box for a deck, unfolded and seen from outside. From the left come the left side, the front, the right
# side, the back, and a flap that is glued inside the left side. The lid hangs from the back and tucks in behind the
# front's thumb notch. The floor hangs from the front and tucks in at the back. The deck goes in by its short edge.
format: 1
import: theme

values:
  words: "{text.tuck-box}"
  card-thickness: 0.32mm
  play: 1.5mm
  # Anything smaller is too fiddly to fold.
  least-depth: 8mm
  least-side: 28mm
  # A larger deck is shared among boxes of one size.
  most-cards: 600

  boxes: "{max(ceil(box.cards / most-cards), 1)}"
  wide: "{max(min(box.card_width, box.card_height), least-side) + play}"
  tall: "{max(max(box.card_width, box.card_height), least-side) + play}"
  deep: "{max(ceil(box.cards / boxes) * card-thickness + play, least-depth)}"
  tuck: "{min(tall / 3, 14mm)}"
  dust: "{min(min(wide / 2 - 1mm, deep + 5mm), 25mm)}"
  glue: "{min(deep - 1mm, 12mm)}"
  notch: "{min(wide / 6, 10mm)}"
  border: "{min(wide / 20, 3mm)}"

  # The folds, from the left and from the top.
  x1: "{deep}"
  x2: "{x1 + wide}"
  x3: "{x2 + deep}"
  x4: "{x3 + wide}"
  y1: "{tuck + deep}"
  y2: "{y1 + tall}"
  net-width: "{x4 + glue}"
  net-height: "{y2 + deep + tuck}"

  # The instructions go in the waste below the back if there is room, and otherwise under the net.
  tucked-in: "{wide + glue >= 68mm and deep + tuck >= 50mm}"
  whole-width: "{tucked-in ? net-width : max(net-width, 150mm)}"
  whole-height: "{net-height + (tucked-in ? 0mm : 28mm)}"
  # A net that fits takes the whole sheet, which spares it crop marks.
  upright: "{whole-width <= paper.width - 13mm and whole-height <= paper.height - 13mm}"
  turned: "{whole-width <= paper.height - 13mm and whole-height <= paper.width - 13mm}"

size:
  - "{upright ? paper.width : turned ? paper.height : whole-width + 4mm}"
  - "{upright ? paper.height : turned ? paper.width : whole-height + 4mm}"

styles:
  box-title: {font: "{display-font}", weight: bold, line_height: 1.05, min_size: 6pt, align: centre, valign: middle, balance: true}
  box-cut: {stroke: ink, stroke_width: 0.7pt}

components:
  # Three cards, fanned, each `leaf` wide.
  fan:
    stack:
      height: "{leaf * 1.62}"
      items:
        - repeat:
            each: "[-1, 1, 0]"
            items:
              - stack:
                  anchor: centre
                  x: 50%
                  y: "{leaf * 0.76}"
                  width: "{leaf}"
                  height: "{leaf * 1.4}"
                  items:
                    - stack:
                        x: "{item * leaf * 0.56}"
                        y: "{abs(item) * leaf * 0.1}"
                        width: "{leaf}"
                        height: "{leaf * 1.4}"
                        rotate: "{item * 17}"
                        radius: "{leaf / 10}"
                        fill: "{['red', 'cream', 'gold'][item + 1]}"
                        stroke: ink
                        stroke_width: "{leaf / 40}"
                        items:
                          - image: {if: item == 0, source: star, colour: red, anchor: centre, width: "{leaf * 0.62}"}

  face:
    stack:
      width: "{wide}"
      height: "{tall}"
      padding: "{border}"
      items:
        - column:
            fill: blue
            radius: "{border * 0.7}"
            padding: ["{notch * 0.65 + 1mm}", "{border}", "{border * 1.6}", "{border}"]
            gap: "{tall / 45}"
            items:
              - use: {if: wide >= 40mm, component: fan, with: {leaf: "{min(wide * 0.32, (tall - 25mm) * 0.28)}"}}
              - text: {value: "{kit.title}", style: box-title, size: "{min(wide / 7, 20mm)}", colour: white, grow: true}
              - shape: {if: wide >= 40mm, height: 0.5mm, fill: gold}
              - text: {value: "{words.contents}", style: box-title, size: "{max(wide / 17, 6pt)}", colour: wheat, height: "{max(wide / 9, 5mm)}"}

  # A side, the lid or the floor, `length` along its words and `breadth` across them. A small one has only the count.
  strip:
    stack:
      with:
        edge: "{min(border, breadth / 10)}"
        roomy: "{length >= 40mm and number(length) * number(breadth) >= 440}"
        stacked: "{breadth >= 16mm}"
        large: "{min(min(length / 10, breadth * 0.4), 14mm)}"
      width: "{length}"
      height: "{breadth}"
      padding: ["{edge}", "{border}"]
      items:
        - column:
            if: roomy and stacked
            fill: cream
            stroke: blue
            radius: "{edge * 0.7}"
            padding: [0.8mm, 2mm]
            valign: middle
            items:
              - text: {value: "{kit.title}", style: box-title, size: "{large * 0.85}", colour: blue, height: "{min(breadth * 0.4, length * 0.4)}"}
              - text: {value: "{words.contents}", style: box-title, size: "{max(large * 0.45, 6pt)}", colour: red, height: "{min(breadth * 0.24, large * 1.2)}"}
        - text:
            if: not (roomy and stacked)
            value: "{roomy ? words.spine : words.count}"
            style: box-title
            size: "{max(min(large, 10pt), 6pt)}"
            line_height: 0.95
            colour: blue

  # The lid or the floor with its tuck, from the fold at `left` and `base`. `out` is -1 for up and 1 for down.
  # A slit at each end of the tuck's fold catches on the dust flaps.
  closure:
    stack:
      with:
        crease: "{base + out * deep}"
        round: "{tuck * 0.7}"
        slit: "{wide / 14}"
      items:
        - shape: {style: fold, path: "M {left} {base} h {wide} M {left + slit} {crease} h {wide - 2 * slit}"}
        - shape:
            style: box-cut
            path: >-
              M {left} {base} V {crease} h {slit} M {left + wide} {base} V {crease} h {-slit}
              M {left + 0.5mm} {crease} v {out * (tuck - round)} q 0 {out * round} {round} {out * round}
              h {wide - 1mm - 2 * round} q {round} 0 {round} {-out * round} V {crease}

  # Takes `left`, `base` and `out`.
  dust-flap:
    stack:
      with: {taper: "{min(deep / 5, 4mm)}"}
      items:
        - shape: {style: fold, path: "M {left} {base} h {deep}"}
        - shape:
            style: box-cut
            path: >-
              M {left} {base} l 0.6 {out * 3mm} L {left + taper} {base + out * dust}
              H {left + deep - taper} L {left + deep - 0.6mm} {base + out * 3mm} L {left + deep} {base}

  net:
    stack:
      width: "{net-width}"
      height: "{net-height}"
      items:
        - use: {component: face, x: "{x1}", y: "{y1}"}
        - use: {component: face, x: "{x3}", y: "{y1}"}
        # A narrow side reads downwards, like a book's spine.
        - repeat:
            each: "[0mm, x2]"
            items:
              - use: {if: deep < tall * 0.7, component: strip, with: {length: "{tall}", breadth: "{deep}"}, rotate: 90, x: "{item}", y: "{y1}"}
              - use: {if: deep >= tall * 0.7, component: strip, with: {length: "{deep}", breadth: "{tall}"}, x: "{item}", y: "{y1}"}
        # The lid folds forwards, so upside down here is upright from the front.
        - use: {component: strip, with: {length: "{wide}", breadth: "{deep}"}, rotate: 180, x: "{x3}", y: "{tuck}"}
        - use: {component: strip, with: {length: "{wide}", breadth: "{deep}"}, x: "{x1}", y: "{y2}"}
        # This shows through the notch.
        - shape: {fill: gold, path: "M {x3 + wide / 2 - notch - 1.5mm} {tuck} a {notch + 1.5mm} {notch * 0.65 + 1.5mm} 0 0 1 {2 * notch + 3mm} 0 Z"}
        - shape: {fill: white, path: "M {x1 + wide / 2 - notch} {y1} a {notch} {notch * 0.65} 0 0 0 {2 * notch} 0 Z"}
        - shape: {fill: mist, path: "M {x4} {y1} l {glue} 3 V {y2 - 3mm} L {x4} {y2} Z"}
        - text: {value: ":glue: {words.glue}", style: label, colour: slate, rotate: 90, anchor: centre, x: "{x4 + glue / 2}", y: "{y1 + tall / 2}"}
        - use: {component: closure, with: {left: "{x3}", base: "{y1}", out: -1}}
        - use: {component: closure, with: {left: "{x1}", base: "{y2}", out: 1}}
        - repeat:
            each: "[0mm, x2]"
            as: left
            items:
              - use: {component: dust-flap, with: {base: "{y1}", out: -1}}
              - use: {component: dust-flap, with: {base: "{y2}", out: 1}}
        - shape: {style: fold, path: "M {x1} {y1} V {y2} M {x2} {y1} V {y2} M {x3} {y1} V {y2} M {x4} {y1} V {y2}"}
        - shape:
            style: box-cut
            path: >-
              M 0 {y1} V {y2}
              M {x1} {y1} h {wide / 2 - notch} a {notch} {notch * 0.65} 0 0 0 {2 * notch} 0 H {x2}
              M {x4} {y1} l {glue} 3 V {y2 - 3mm} L {x4} {y2} H {x3}

  instructions:
    column:
      gap: 1.2mm
      items:
        - text: {value: "{words.title}", style: display, size: 11pt, colour: blue}
        - text: {value: "{words.steps}", size: 9pt, min_size: 7pt, line_height: 1.2, grow: true}

pages:
  - repeat:
      each: range(0, boxes - 1)
      items:
        - stack:
            with: {held: "{floor((box.cards + boxes - 1 - item) / boxes)}"}
            items:
              - stack:
                  anchor: centre
                  width: "{whole-width}"
                  height: "{whole-height}"
                  items:
                    - use: {component: net, anchor: top}
                    - use: {if: tucked-in, component: instructions, x: "{x3 + 4mm}", y: "{y2 + 4mm}", width: "{wide + glue - 4mm}", height: "{deep + tuck - 4mm}"}
                    - use: {if: not tucked-in, component: instructions, x: 0, y: "{net-height + 5mm}", width: "{whole-width}", height: 23mm}
