# Pictures that play no part in the game, back to front. Each stands on its `y`, near a town that suits it.
format: 1
import: alberta/theme

styles:
  scenery: {anchor: bottom}

components:
  scenery:
    stack:
      items:
        - image: {source: mountains, style: scenery, width: 98mm, x: 92mm, y: 219mm}
        - image: {source: skyline, style: scenery, width: 48mm, x: 125mm, y: 284mm}
        - image: {source: spruce, style: scenery, width: 22mm, x: 106mm, y: 148mm}
        - image: {source: dinosaur, style: scenery, width: 34mm, x: 353mm, y: 285mm}
        - image: {source: prairie, style: scenery, width: 92mm, x: 352mm, y: 327mm}
        - image: {source: grain-elevator, style: scenery, width: 24mm, x: 441mm, y: 286mm}
        - image: {source: hoodoos, style: scenery, width: 30mm, x: 412mm, y: 228mm}
        - image: {source: cow, style: scenery, width: 20mm, x: 178mm, y: 328mm}
        - image: {source: pysanka, style: scenery, width: 22mm, x: 345mm, y: 52mm}
        - image: {source: flying-saucer, style: scenery, width: 26mm, x: 250mm, y: 92mm}
