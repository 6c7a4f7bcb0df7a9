# The line down the middle of a gutter-fold sheet.
format: 1
import: theme

components:
  fold-line:
    stack:
      items:
        - shape: {style: fold, path: "M {sheet.fold} 6.5 V {sheet.paper_height - 6.5mm}"}
        - text:
            value: "{text.cards.fold}"
            style: label
            size: 6pt
            colour: slate
            fill: white
            padding: [0, 2mm]
            rotate: -90
            anchor: centre
            x: "{sheet.fold}"
            y: 50%
