# Pictures that play no part in the game, back to front. Each stands on its `y`, near a town that suits it.
format: 1
import: alberta/theme

styles:
  scenery: {anchor: bottom}

components:
  scenery:
    stack:
      items:
        - image: {source: wild-rose, style: scenery, width: 23mm, x: 173mm, y: 47mm}
        - image: {source: cloud, style: scenery, width: 22mm, x: 205mm, y: 33mm}
        - image: {source: pysanka, style: scenery, width: 20mm, x: 345mm, y: 49.5mm}
        - image: {source: flying-saucer, style: scenery, width: 20mm, x: 269mm, y: 97mm}
        - image: {source: pumpjack, style: scenery, width: 29mm, x: 228mm, y: 117mm}
        - image: {source: spruce, style: scenery, width: 19mm, x: 111mm, y: 143mm}
        - image: {source: spruce, style: scenery, width: 17mm, x: 55mm, y: 103mm}
        - image: {source: sun, style: scenery, width: 15mm, x: 55mm, y: 184mm}
        - image: {source: mountains, style: scenery, width: 92mm, x: 91mm, y: 213mm}
        - image: {source: lawn-signs, style: scenery, width: 26mm, x: 200mm, y: 181mm}
        - image: {source: skyline, style: scenery, width: 36mm, x: 109mm, y: 278mm}
        - image: {source: cow, style: scenery, width: 20mm, x: 174mm, y: 331mm}
        - image: {source: prairie, style: scenery, width: 88mm, x: 350mm, y: 330mm}
        - image: {source: dinosaur, style: scenery, width: 31mm, x: 354mm, y: 285mm}
        - image: {source: hoodoos, style: scenery, width: 32mm, x: 414mm, y: 219mm}
        - image: {source: cloud, style: scenery, width: 24mm, x: 385mm, y: 199mm}
        - image: {source: grain-elevator, style: scenery, width: 22mm, x: 435mm, y: 276mm}
        - image: {source: pumpjack, style: scenery, width: 22mm, x: 488mm, y: 330mm, mirror: true}
