# A card's back. The white border hides drift between the two sides of the sheet.
format: 1
import: theme  # The bundled colours, fonts and styles.
size: poker

stack:
  padding: 4.5mm
  items:
    - column:
        fill: blue
        radius: 3mm
        padding: 5mm
        gap: 3mm
        valign: middle
        items:
          - image: {source: boat, height: 30%, colour: white}
          - image: {source: waves, height: 10%, colour: sky}
          - text: {value: "{kit.title}", style: display, size: 20pt, min_size: 9pt, colour: wheat, align: centre}
