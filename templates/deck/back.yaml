# The back of a spreadsheet's card: a picture that fills it, a line of text, or nothing.
format: 1
import: deck/theme
size: poker

components:
  # Its plain border hides drift between the two sides of the sheet.
  sunburst:
    stack:
      scale: "{min(page.width, page.height) / 63.5mm}"
      padding: 4.5mm
      items:
        - image: {source: deck/rays, fit: cover, fill: back-ground, radius: 2.8mm, clip: true}
        - stack: {padding: 2mm, items: [shape: {radius: 1.4mm, stroke: ribbon, stroke_width: 0.9pt}]}
        - use: medallion

  medallion:
    stack:
      items:
        - shape: {anchor: centre, width: 45mm, height: 45mm, form: ellipse, fill: coin}
        - text:
            value: "{card.back}"
            style: lone-title
            size: 20pt
            anchor: centre
            width: 42mm
            height: 42mm
            padding: [9mm, 4.5mm]
            align: centre
            valign: middle
            form: ellipse
            fill: ribbon
            stroke: ink
            stroke_width: 0.8pt

  shaped-sunburst:
    stack:
      with: {side: "{min(page.width, page.height)}", room: "{min(page.inner.width, page.inner.height)}"}
      items:
        - image: {source: deck/rays, fit: cover, bleed: none, fill: back-ground, path: "{page.outline}", clip: true}
        - shape: {path: "{inset(page.outline, side * 0.07)}", stroke: ribbon, stroke_width: 0.9pt}
        - use:
            component: medallion
            anchor: centre
            x: "{page.inner.x + page.inner.width / 2}"
            y: "{page.inner.y + page.inner.height / 2}"
            width: 45mm
            height: 45mm
            scale: "{room / 48mm}"

stack:
  items:
    - image: {if: card.back_art, source: "{card.back_art}", fit: cover}
    - use: {component: "{page.shape == 'rectangle' or page.shape == 'rounded' ? 'sunburst' : 'shaped-sunburst'}", if: card.back}
