# The rulebook's setup diagram: a sketch of the board, with the numbers of the setup's steps.
format: 1
import: [alberta/theme, book, alberta/rules-pieces]

styles:
  sketch-name: {font: "{display-font}", weight: bold, size: "{book-small}", line_height: 1, align: centre, anchor: top}
  sketch-line: {stroke: ink, stroke_width: 0.6pt}

components:
  figure-table:
    use: "{paper.folded ? 'table-with-key' : 'table-with-callouts'}"

  table-with-callouts:
    stack:
      with: {words: "{text.book.table}"}
      wide: true
      height: 92mm
      before: 3mm
      after: 4mm
      items:
        - use: {component: sketch-board, x: 28mm, y: 0}
        - shape: {style: sketch-line, path: M 23 9.3 H 33.5 M 21.5 46 H 23 M 153 31 H 140 M 153 47 H 145}
        - use: {component: sketch-callout, x: 0, y: 7mm, width: 24mm, with: {step: 3, label: "{words.polls}"}}
        - use: {component: sketch-callout, x: 0, y: 43.7mm, width: 24mm, with: {step: 4, label: "{words.oil}"}}
        - use: {component: sketch-callout, x: 154mm, y: 28.7mm, with: {step: 5, label: "{words.deck}"}}
        - use: {component: sketch-callout, x: 154mm, y: 44.7mm, with: {step: 7, label: "{words.pawns}"}}
        - use: {component: sketch-callout, x: 154mm, y: 0, with: {step: 6, label: "{words.incumbent}"}, items: [use: small-incumbent]}
        - use: {component: sketch-callout, x: 0, y: 67mm, width: 26mm, with: {step: 2, label: "{words.money}"}, items: [use: small-money]}
        - use: {component: sketch-callout, x: 154mm, y: 62mm, with: {step: 1, label: "{words.mat}"}, items: [use: sketch-mat]}

  # A booklet has no room for words beside the board, so they go under it.
  table-with-key:
    column:
      with: {words: "{text.book.table}"}
      before: 3mm
      after: 4mm
      gap: 3mm
      align: centre
      items:
        - stack:
            width: 141mm
            height: 91mm
            scale: 0.84
            items:
              - use: {component: sketch-board, x: 10mm, y: 0}
              - shape: {style: sketch-line, path: M 5 9.3 H 15.5 M 136 31 H 122 M 136 47 H 127}
              - use: {component: book-step, x: 0, y: 7mm, with: {step: 3}}
              - use: {component: book-step, x: 0, y: 43.7mm, with: {step: 4}}
              - use: {component: book-step, x: 136.4mm, y: 28.7mm, with: {step: 5}}
              - use: {component: book-step, x: 136.4mm, y: 44.7mm, with: {step: 7}}
        - grid:
            width: 100%
            columns: 4
            gap: 2mm
            items:
              - use: {component: sketch-callout, width: 100%, with: {step: 1, label: "{words.mat}"}, items: [use: sketch-mat]}
              - use: {component: sketch-callout, width: 100%, with: {step: 2, label: "{words.money}"}, items: [use: small-money]}
              - column:
                  gap: 1.2mm
                  items:
                    - use: {component: sketch-callout, width: 100%, with: {step: 3, label: "{words.polls}"}}
                    - use: {component: sketch-callout, width: 100%, with: {step: 4, label: "{words.oil}"}}
                    - use: {component: sketch-callout, width: 100%, with: {step: 5, label: "{words.deck}"}}
              - column:
                  gap: 1.2mm
                  items:
                    - use: {component: sketch-callout, width: 100%, with: {step: 6, label: "{words.incumbent}"}, items: [use: small-incumbent]}
                    - use: {component: sketch-callout, width: 100%, with: {step: 7, label: "{words.pawns}"}}

  # Takes `step` and `label`. Its items are a picture to go under them.
  sketch-callout:
    column:
      width: 30mm
      gap: 1.5mm
      align: left
      items:
        - row:
            gap: 1.3mm
            valign: top
            items:
              - use: book-step
              - text: {value: "{label}", style: display, size: "{book-small}", padding: [0.6mm, 0, 0, 0]}
        - slot:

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

  # The tokens stand as they might after this kit's usual start. Tied ones fan out, to be seen.
  sketch-ring:
    stack:
      with: {side: 3.93mm, flat: "{setup.start == 'flat'}"}
      width: "{side * 30}"
      height: "{side * 23}"
      items:
        - track:
            ring: [30, 23]
            cell_size: "{side}"
            each: range(0, 101)
            items:
              - shape: {fill: "{item % 5 ? 'white' : 'sky'}", stroke: slate, stroke_width: 0.4pt}
        - shape: {stroke: ink, stroke_width: 1pt}
        - repeat:
            each: blocs
            as: party
            items:
              - use:
                  component: party-badge
                  with:
                    rest: "{flat ? setup.flat_undecided : setup.undecided}"
                    poll: "{number(loop.last ? rest : flat ? setup.flat : setup.polls[loop.index])}"
                    drop: "{flat ? loop.index % party_count : loop.index > 3}"
                    side: 4.4mm
                  x: "{3.93mm * (min(poll, 29) + 0.5)}"
                  y: "{1.96mm + (drop ? 2.6mm : 0mm)}"
                  anchor: centre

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

  sketch-mat:
    row:
      with: {party: "{blocs[0]}"}
      gap: 1mm
      valign: middle
      items:
        - column:
            style: piece
            width: 22mm
            clip: true
            items:
              - shape: {height: 2.5mm, fill: "party-{party.die}"}
              - stack:
                  height: 10mm
                  items:
                    - image: {source: "{party.portrait}", x: 1mm, y: 1mm, height: 9mm}
                    - shape: {path: M 10 3 H 20 M 10 5 H 20 M 10 7 H 17, stroke: grey, stroke_width: 1pt}
        - column: {gap: 0.5mm, items: [repeat: {each: "range(1, 3)", items: [use: {component: party-badge, with: {side: 3.8mm}}]}]}
