# Marks for a sheet of cards. Crop marks go with the first cut, and nine poker cards reach the edge of what a printer
# can ink, so the fronts also get a two-tone cross at each corner, and faint guides where cards touch. The backs get
# neither, because they would show any drift between the sides. A gutter-fold sheet gets this once for each half.
format: 1
import: sheets/fold
size: ["{sheet.paper_width}", "{sheet.paper_height}"]

values:
  right: "{sheet.x + sheet.width}"
  bottom: "{sheet.y + sheet.height}"
  spaced: "{sheet.gap > 0mm}"
  arm: "{spaced ? min(2.5mm, min(sheet.xs[1] - sheet.x, sheet.ys[1] - sheet.y) / 3) : 1mm}"

  # A crop mark starts this far from the cards, and is this long.
  clear-x: "{sheet.bleed_x + 0.6mm}"
  clear-y: "{sheet.bleed_y + 0.6mm}"
  reach-y: "{max(min(sheet.y - clear-y - paper.margin - 0.05mm, 5mm), 2.2mm)}"
  reach-x: "{max(min(min(sheet.x, sheet.paper_width - right) - clear-x - paper.margin - 0.05mm, 5mm), 2.2mm)}"
  # On the side of a fold, it stops short of the label.
  to-fold: "{sheet.fold ? max((sheet.back ? sheet.x - sheet.fold : sheet.fold - right) - clear-x - 1.8mm, 0mm) : 0mm}"
  reach-left: "{sheet.fold and sheet.back ? to-fold : reach-x}"
  reach-right: "{sheet.fold and not sheet.back ? to-fold : reach-x}"

components:
  # A line along each cut, `upright` or level, that runs `from` one place `to` another. These are drawn on every
  # sheet, so four lines share a path, and `dashes` breaks them into marks. Takes `pen` and `tone`, and `outset` to
  # move the lines off cards that have a gap.
  lines:
    repeat:
      with: {cuts: "{upright ? sheet.xs : sheet.ys}", last: "{count(cuts) - 1}"}
      each: range(0, last, 4)
      items:
        - shape:
            with:
              a: "{cuts[item] - outset}"
              b: "{item + 1 > last ? a : cuts[item + 1] + outset}"
              c: "{item + 2 > last ? b : cuts[item + 2] - outset}"
              d: "{item + 3 > last ? c : cuts[item + 3] + outset}"
              down: "M {a} {from} V {to} M {b} {from} V {to} M {c} {from} V {to} M {d} {from} V {to}"
              across: "M {from} {a} H {to} M {from} {b} H {to} M {from} {c} H {to} M {from} {d} H {to}"
            path: "{upright ? down : across}"
            stroke: "{tone}"
            stroke_width: "{pen}"
            dash: "{dashes}"

  # A cross at every corner, in one `tone` and `pen`. Where there is a gap, it lies just outside the card.
  crosses:
    repeat:
      each: "[true, false]"
      as: upright
      items:
        - use:
            component: lines
            with:
              along: "{upright ? sheet.ys : sheet.xs}"
              from: "{along[0] - arm}"
              to: "{along[count(along) - 1] + arm}"
              side: "{along[1] - along[0] - 2 * arm}"
              dashes: "{spaced ? [2 * arm, side, 2 * arm, sheet.gap - 2 * arm] : [2 * arm, side]}"
              outset: "{spaced ? pen / 2 : 0mm}"

  # Takes `upright`, the `start` and `end` of the stretch to leave clear, and the marks' lengths, `lead` and `tail`.
  crop-marks:
    use:
      component: lines
      with:
        tone: ink
        pen: 0.3pt
        outset: "{spaced ? 0.15pt : 0mm}"
        from: "{lead > 0mm ? start - lead : end}"
        to: "{tail > 0mm ? end + tail : start}"
        dashes: "{lead > 0mm ? [lead, end - start, tail + 1mm, 1mm] : [tail + 1mm, 1mm]}"

stack:
  items:
    - stack:
        if: not sheet.back and not spaced
        with: {tone: hairline, pen: 0.25pt, outset: 0mm, dashes: "{[5000mm, 0mm]}"}
        items:
          - use: {component: lines, with: {upright: true, from: "{sheet.y}", to: "{bottom}"}}
          - use: {component: lines, with: {upright: false, from: "{sheet.x}", to: "{right}"}}
    - use: {if: not sheet.back, component: crosses, with: {tone: white, pen: 1.1pt}}
    - use: {if: not sheet.back, component: crosses, with: {tone: ink, pen: 0.3pt}}
    - use:
        component: crop-marks
        with: {upright: true, start: "{sheet.y - clear-y}", end: "{bottom + clear-y}", lead: "{reach-y}", tail: "{reach-y}"}
    - use:
        component: crop-marks
        with: {upright: false, start: "{sheet.x - clear-x}", end: "{right + clear-x}", lead: "{reach-left}", tail: "{reach-right}"}
    - use: {if: sheet.fold and not sheet.back, component: fold-line}
