# The oil gauge, for the board and the track sheet. Its ticks run to the left edge, where a paper clip grips.
format: 1
import: alberta/theme

colours:
  oil-boom: gold
  oil-calm: white
  oil-bust: ink
  on-oil-boom: ink
  on-oil-calm: ink
  on-oil-bust: white

components:
  oil-heading:
    column:
      gap: 1.5mm
      items:
        - image: art/pumpjack
        - text: {value: "{text.track.oil.name}", style: display, size: 15pt, min_size: 9pt, max_lines: 2, align: centre, balance: true}

  # Takes `zone`: boom or bust.
  oil-zone:
    column:
      gap: 1mm
      items:
        - text: {value: ":{zone}: {text.track.oil[zone].name}", style: display, size: 14pt, min_size: 8pt, max_lines: 1, align: centre}
        - text: {value: "{text.track.oil[zone].note}", size: 9pt, min_size: 7pt, line_height: 1.15, max_lines: 6, align: centre}

  oil-clip:
    column:
      gap: 1mm
      colour: slate
      items:
        - image: {source: clip, height: 7mm}
        - text: {value: "{text.track.oil.clip}", italic: true, size: 9pt, min_size: 7pt, line_height: 1.15, max_lines: 3, align: centre}

  # The dearest price is at the top. Give it a height.
  oil-gauge:
    column:
      stroke: ink
      stroke_width: 1.4pt
      items:
        - repeat:
            each: reverse(gauge)
            as: mark
            items:
              - stack:
                  grow: true
                  style: display
                  fill: "oil-{mark.zone}"
                  colour: "on-oil-{mark.zone}"
                  stroke: "on-oil-{mark.zone}"
                  items:
                    - shape: {anchor: left, width: 3mm, height: 4mm, path: "M 0 0 L 3 2 L 0 4 Z", fill: "on-oil-{mark.zone}"}
                    - text: {value: "{mark.price}", size: 18pt, min_size: 8pt, max_lines: 1, align: centre, width: 82%, padding: [0, 2.1mm], anchor: right}
                    - image: {if: mark.zone != 'calm' and count(gauge) < 12, source: "{mark.zone}", height: 4.5mm, anchor: centre, x: 59%, y: 80%}
                    - text: {if: mark.start and count(gauge) < 12, value: "{text.track.oil.start}", style: label, min_size: 6pt, max_lines: 1, align: centre, width: 82%, anchor: centre, x: 59%, y: 22%}
