# A sketch of the plain board, for the setup diagram.
format: 1
import: [alberta/theme, book, alberta/rules-pieces, alberta/rules-start]

styles:
  sketch-name: {font: "{display-font}", weight: bold, size: "{book-small}", line_height: 1, align: centre, anchor: top}
  sketch-line: {stroke: ink, stroke_width: 0.6pt}

components:
  sketch-board:
    stack:
      width: 124mm
      height: 90mm
      items:
        - use: {component: sketch-trail, x: 0, y: 0}
        - use: {component: sketch-ring, x: 5.5mm, y: 0}
        - use: {component: sketch-gauge, x: 0, y: 22mm}
        - image: {source: art/waffle, x: 74mm, y: 21mm, width: 20mm, anchor: top}
        - text: {value: "{words.waffle}", style: sketch-name, x: 74mm, y: 42mm}
        - image: {source: lake-of-fire, x: 60mm, y: 50.5mm, width: 19mm, anchor: top}
        - text: {value: "{words.lake}", style: sketch-name, x: 60mm, y: 62.5mm}
        - use: {component: sketch-stop, x: 40mm, y: 54mm, with: {art: lectern, paint: red}}
        - text: {value: "{words.debate}", style: sketch-name, x: 36mm, y: 62mm}
        - use: {component: sketch-stop, x: 110.5mm, y: 12.5mm, with: {art: legislature, paint: gold}}
        - text: {value: "{words.finish}", style: sketch-name, anchor: top-right, x: 118mm, y: 21mm}
        - use: {component: small-card, x: 105mm, y: 31mm, anchor: centre, rotate: 90, scale: 1.3}
        - use: {component: sketch-stop, x: 111mm, y: 57mm, with: {art: campaign-bus, paint: green}}
        - text: {value: "{words.start}", style: sketch-name, anchor: top-right, x: 102mm, y: 51mm}
        - row: {x: 119.5mm, y: 41mm, anchor: top-right, gap: 0.3mm, items: [repeat: {each: parties, as: party, items: [use: small-pawn]}], scale: 0.85}

  sketch-ring:
    stack:
      with: {side: 3.93mm}
      width: "{side * 30}"
      height: "{side * 23}"
      items:
        - track:
            ring: [30, 23]
            cell_size: "{side}"
            each: range(0, count(track))
            items:
              - shape: {fill: "{item % 5 ? 'white' : 'sky'}", stroke: slate, stroke_width: 0.4pt}
        - shape: {stroke: ink, stroke_width: 1pt}
        - track: {ring: [30, 23], cell_size: "{side}", each: track, as: square, items: [use: start-tokens]}

  sketch-gauge:
    column:
      width: 5.5mm
      height: 48mm
      stroke: ink
      stroke_width: 1pt
      items:
        - repeat:
            each: reverse(gauge)
            items:
              - stack:
                  grow: true
                  fill: "{item.zone == 'boom' ? 'gold' : item.zone == 'bust' ? 'ink' : 'white'}"
                  stroke: slate
                  items:
                    - use: {component: small-oil, if: item.start, anchor: right, x: 0.5mm, scale: 0.7}

  sketch-trail:
    stack:
      width: 124mm
      height: 90mm
      items:
        - use:
            component: sketch-leg
            with:
              route: M 112 62 C 118 84 99 84 95 71 C 91 58 79 57 76 71 C 73 82 60 76 50 74 C 38 72 33 79 23 78 C 11 76 12 57 24 56 L 36 55
              spaces: "{board.debate - 1}"
              tint: wheat
        - use:
            component: sketch-leg
            with:
              route: M 44 51 C 60 46 56 29 44 33 L 29 41 C 14 45 12 26 25 25 C 45 24 48 11 62 11 C 72 11 76 15 84 15 C 92 15 97 11 106 12
              spaces: "{count(board.spaces) - board.debate - 2}"
              tint: sky

  # Takes `route`, how many `spaces` it has, and a `tint`.
  sketch-leg:
    track:
      each: range(1, max(1, spaces))
      along: "{route}"
      thickness: 6.5mm
      point: 1.4mm
      items:
        - shape: {path: "{cell.outline}", fill: "{item % 2 ? tint : 'white'}", stroke: ink}

  # Takes `art` and `paint`.
  sketch-stop:
    image: {source: "{art}", anchor: centre, width: 14mm, height: 14mm, padding: 2mm, form: ellipse, fill: white, stroke: "{paint}", stroke_width: 2pt}
