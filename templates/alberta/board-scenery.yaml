# The landscape, which plays no part in the game, back to front. Its layers are drawn in the board's own millimetres.
# Each landmark stands on its `y`, near a town that suits it.
format: 1
import: alberta/theme

styles:
  scenery: {anchor: bottom}

components:
  scenery:
    stack:
      items:
        - repeat:
            each: "['sky', 'fields', 'waters', 'badlands', 'edmonton', 'forest', 'rockies']"
            as: layer
            items:
              - image: {source: "land/{layer}", x: 46mm, y: 21.5mm, width: 453mm, height: 310mm, clip: true}
        - image: {source: flying-saucer, style: scenery, width: 17mm, x: 303mm, y: 126mm}
        - image: {source: pysanka, style: scenery, width: 15mm, x: 320mm, y: 118mm}
        - image: {source: pumpjack, style: scenery, width: 26mm, x: 172mm, y: 212mm}
        - image: {source: pumpjack, style: scenery, width: 25mm, x: 482mm, y: 213mm, mirror: true}
        - image: {source: grain-elevator, style: scenery, width: 22mm, x: 292mm, y: 238mm}
        - image: {source: skyline, style: scenery, width: 54mm, x: 183mm, y: 287.5mm}
        - image: {source: cow, style: scenery, width: 16mm, x: 142mm, y: 289mm}
        - image: {source: lawn-signs, style: scenery, width: 20mm, x: 416mm, y: 211mm}
        - image: {source: dinosaur, style: scenery, width: 29mm, x: 381mm, y: 283mm}
        - image: {source: hoodoos, style: scenery, width: 36mm, x: 451mm, y: 330mm}
        - image: {source: wild-rose, style: scenery, width: 14mm, x: 240mm, y: 329mm}
