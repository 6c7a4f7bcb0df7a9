# The board as the setup diagram shows it. Its layout, trail and landscape are the board's own. The components that
# have small type are replaced here by ones with none, and those on which pieces start draw the pieces.
format: 1
import: [alberta/landscape/board, book, alberta/rules-start]

values:
  # How many times larger the board is than the diagram. What is scaled by this prints at its stated size.
  life-size: 4.4

styles:
  board-name:
    font: "{display-font}"
    weight: bold
    size: "{book-small * life-size}"
    min_size: "{7pt * life-size}"
    line_height: 0.95
    align: centre
    valign: middle
  board-plate: {fill: white, stroke: ink, stroke_width: 1.5pt, radius: 3mm}

components:
  # The number of the setup's `step` that a place belongs to.
  board-step:
    use: {component: book-step, scale: "{life-size}", anchor: centre, stroke: white, stroke_width: 0.8pt}

  poll-square:
    stack:
      with:
        vote: "{number(square.percent)}"
        wins: "{square.seats >= seats-to-lead}"
      items:
        - use:
            component: poll-plot
            with: {paint: "{vote % 5 == 0 ? (wins ? 'wheat' : 'sky') : wins ? 'cream' : 'white'}"}
            items:
              - use: {component: start-tokens, scale: "{life-size}"}

  poll-sample:
    use: {component: poll-plot, with: {paint: white}, items: [use: {component: board-step, with: {step: 3}}]}

  oil-heading: {image: art/pumpjack}
  oil-zone:
    stack: {height: 22mm, items: [use: {component: board-step, if: "zone == 'boom'", with: {step: 4}, x: 9.5mm}]}
  oil-clip: {space: }

  oil-gauge:
    column:
      stroke: ink
      stroke_width: 2pt
      items:
        - repeat:
            each: reverse(gauge)
            as: mark
            items:
              - stack:
                  grow: true
                  items:
                    - shape: {fill: "oil-{mark.zone}", stroke: "on-oil-{mark.zone}", stroke_width: 1.5pt}
                    - use: {component: clipped-oil, if: mark.start, anchor: right, x: 100%, scale: "{life-size * 0.75}"}
                    - text: {value: "{mark.price}", if: mark.start, style: board-name, width: 40mm, max_lines: 1, align: right, anchor: right, x: -12mm}

  masthead: {space: }
  sky-key: {space: }

  legend-half:
    row:
      direction: reading
      height: 28mm
      valign: middle
      items:
        - repeat:
            each: shown
            as: action
            items:
              - row:
                  grow: true
                  padding: [0, 3mm]
                  gap: 3mm
                  valign: middle
                  items:
                    - use: {component: action-disc, with: {side: 17mm}}
                    - shape: {grow: true, height: 12mm, path: M 0 2 H 24 M 0 6 H 24 M 0 10 H 15, stroke: hairline, stroke_width: 1.6mm}

  trail-stop:
    row:
      with: {side: "{min(8.6mm, 27mm / max(1, count(stop.actions)) - 0.6mm)}"}
      style: board-plate
      width: 29.4mm
      height: 15.4mm
      align: centre
      valign: middle
      items:
        - use: {component: trail-discs, with: {shown: "{stop.actions}"}}

  trail-milestone:
    stack:
      with: {first: "{space.number == 0}"}
      width: 80mm
      height: 38mm
      items:
        - slot:
        - shape: {style: board-plate, stroke: "{paint}", stroke_width: 2mm}
        # A long name grows upwards, clear of the pawns, and shrinks before it reaches the waffle's.
        - column:
            if: first
            width: 77mm
            height: 35mm
            anchor: bottom
            y: 16mm
            valign: bottom
            items:
              - text:
                  value: "{words.start}"
                  style: board-name
                  min_size: "{6pt * life-size}"
                  # Two lines of a script without capitals are too tall at any size.
                  max_lines: "{title-scale < 1 ? 1 : 3}"
                  fill: white
                  radius: 2mm
                  padding: [1mm, 0]
        - text: {value: "{space.number == board.debate ? words.debate : words.finish}", if: not first, style: board-name, padding: 2mm}
        - use: {component: small-pawns, if: first, anchor: top, y: 16mm, scale: 2.6}
        - use: {component: board-step, if: first, with: {step: 7}, x: -6mm, y: -4mm}

  waffle:
    stack:
      width: 80mm
      height: 84mm
      items:
        - image: {source: art/waffle, width: 76mm, anchor: top}
        - text: {value: "{words.waffle}", style: [board-name, board-plate], anchor: bottom, padding: [2.5mm, 4mm]}

  lake:
    stack:
      width: 112mm
      height: 43mm
      items:
        - image: {source: lake-of-fire, width: 70mm, anchor: bottom-left}
        - text: {value: "{words.lake}", style: [board-name, board-plate], anchor: right, width: 54mm, height: 32mm, padding: [1mm, 2.5mm]}

  party-die:
    stack:
      width: 64mm
      height: 46mm
      items:
        - image: {source: land/barn, width: 64mm}
        - grid:
            direction: reading
            anchor: top
            y: 16.4mm
            columns: [auto, auto]
            gap: 5mm
            row_gap: 1mm
            items: [repeat: {each: blocs, as: party, items: [use: {component: party-face, with: {side: 8.4mm}}]}]

  deck:
    stack:
      width: 90.9mm
      height: 65.5mm
      items:
        - image: land/canola
        - repeat:
            each: "[2mm, 0mm]"
            items: [use: {component: small-card, anchor: centre, x: "{44mm + item}", y: "{32mm + item}", rotate: 90, scale: 7.6}]
        - use: {component: board-step, with: {step: 5}, x: 6mm, y: 6mm}
