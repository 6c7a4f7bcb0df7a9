# The landscape, which plays no part in the game, back to front. Its layers are drawn in the board's own millimetres.
# Each landmark stands on its `y`, near a town that suits it.
format: 1
import: alberta/board-scenery

components:
  scenery:
    stack:
      items:
        - repeat:
            each: "['sky', 'fields', 'waters', 'badlands', 'edmonton', 'forest', 'rockies']"
            as: layer
            items:
              - image: {source: "land/{layer}", x: 46mm, y: 21.5mm, width: 453mm, height: 310mm, clip: true}
        - image: {source: flying-saucer, style: scenery, width: 17mm, x: 298mm, y: 142.5mm}
        - image: {source: pysanka, style: scenery, width: 15mm, x: 315mm, y: 143mm}
        - image: {source: pumpjack, style: scenery, width: 26mm, x: 172mm, y: 212mm}
        - image: {source: pumpjack, style: scenery, width: 25mm, x: 482mm, y: 213mm, mirror: true}
        - image: {source: grain-elevator, style: scenery, width: 22mm, x: 292.5mm, y: 238mm}
        - image: {source: skyline, style: scenery, width: 51mm, x: 184mm, y: 287.5mm}
        - image: {source: cow, style: scenery, width: 16mm, x: 138mm, y: 290mm}
        - image: {source: lawn-signs, style: scenery, width: 20mm, x: 416mm, y: 211mm}
        - image: {source: dinosaur, style: scenery, width: 29mm, x: 382mm, y: 280mm}
        - image: {source: hoodoos, style: scenery, width: 34mm, x: 453mm, y: 330mm}
        - image: {source: wild-rose, style: scenery, width: 14mm, x: 240mm, y: 329mm}
