# The print guide, with a quick build: the least to print and cut for a whole game.
format: 1
import: print-guide
size: paper

values:
  quick: "{text.quick-build}"
  quick-parts: [rules, board, cards, tokens, parties, score-sheet, referee]
  # The rows of tokens, as alberta/tokens lays them out. Up to 11 leave room for the pawns on the first sheet.
  rows-each: "{ceil(supply.tokens / 11)}"
  token-rows: "{party_count * rows-each + ceil(supply.undecided_tokens / ceil(supply.tokens / rows-each))}"
  # Cards print nine to a sheet. A knife runs along 8 lines of it; scissors trim 4 edges and then part the cards.
  card-sheets: "{ceil(deck.total / 9)}"
  # Four edges of the board, round and between the pawns, and round and between one column of tokens.
  other-cuts: "{4 + (party_count + 3) + (token-rows + 3)}"
  knife-cuts: "{8 * card-sheets + other-cuts}"
  scissor-cuts: "{3 * card-sheets + deck.total + other-cuts}"
  nine-up: "{(printing.layout == 'duplex' or printing.layout == 'fronts') and has(['letter', 'a4'], paper.id) and paper.margin == 0.25in}"

components:
  # The pages of `entry` that the quick build needs. The front of a sheet is an odd page.
  quick-pages:
    column:
      with:
        needed: "{has(quick-parts, entry.id)}"
        both-sides: "{entry.two_sided and entry.id != 'cards'}"
        last: "{entry.id == 'tokens' and token-rows <= 11 ? entry.first_page : entry.last_page}"
        too-many: "{entry.sheets > 6}"
        comma: "{language.script == 'Arab' ? '، ' : ', '}"
      padding: [1mm, 2mm, 0.5mm, 2mm]
      gap: 0.2mm
      radius: 1mm
      fill: "{needed ? 'cream' : 'none'}"
      items:
        - text:
            if: needed
            value: "{both-sides or too-many ? words.contents.range : join(range(entry.first_page, last, 2), comma)}"
            style: display
            size: 9.5pt
        - text: {value: "{needed ? quick.sides : quick.skip}", size: 8pt, line_height: 1.1, colour: slate}

  # Takes `icon`, its colour as `accent`, and `point`.
  point:
    row:
      gap: 2.5mm
      items:
        - image: {source: "{icon}", width: 5mm, valign: top, colour: "{accent}"}
        - text: {value: "{point}", size: 9pt, min_size: 7pt, line_height: 1.2, padding: [0.4mm, 0, 0, 0], grow: true}

  quick-build:
    column:
      with: {accent: red}
      height: 35mm
      padding: [2.5mm, 4mm, 2mm, 4mm]
      gap: 2mm
      radius: 2.4mm
      fill: cream
      stroke: red
      stroke_width: 0.9pt
      items:
        - row:
            gap: 4mm
            valign: middle
            items:
              - text: {value: "{quick.title}", style: heading, colour: red}
              - text: {value: "{quick.promise} {nine-up ? quick.cuts : ''}", size: 9.5pt, min_size: 7pt, max_lines: 1, line_height: 1.15, italic: true, grow: true}
        - row:
            gap: 5mm
            grow: true
            items:
              - column:
                  grow: true
                  items:
                    - use: {component: point, with: {icon: printer, point: "{quick.print}"}, grow: 5}
                    - use: {component: point, with: {icon: scissors, point: "{quick.cut}"}, grow: 7}
              - column:
                  grow: true
                  items:
                    - use: {component: point, with: {icon: money, point: "{quick.money}"}, grow: 5}
                    - use: {component: point, with: {icon: waffle, point: "{quick.buttons}"}, grow: 7}

  # The words stand beside the bars, to leave room for the quick build.
  guide-scale:
    row:
      height: 23mm
      padding: [2.5mm, 3mm, 1.5mm, 4mm]
      gap: 4mm
      radius: 2.4mm
      stroke: blue
      stroke_width: 0.9pt
      items:
        - column:
            gap: 0.8mm
            grow: true
            items:
              - text: {value: "{words.scale.title}", style: heading, min_size: 10pt, max_lines: 1}
              - text: {value: "{words.scale.hint}", size: 9pt, min_size: 7pt, line_height: 1.15, grow: true}
        - column:
            width: 132mm
            gap: 2.5mm
            valign: middle
            min_size: 7pt
            items:
              - use: {component: scale-bar, with: {steps: 10, step: 10mm, label: "{words.scale.metric}"}, height: 7mm}
              - use: {component: scale-bar, with: {steps: 4, step: 1in, label: "{words.scale.imperial}"}, height: 7mm}

column:
  direction: reading
  padding: [8mm, 10mm]
  gap: 2mm
  valign: spread
  items:
    - row:
        style: label
        size: 9pt
        align: spread
        items:
          - text: {value: ":printer: {part.title}", colour: red}
          - text: {value: "{words.paper}", colour: slate}
    # The bunting takes whatever room the words leave.
    - image: {source: bunting, padding: [0, 10mm], grow: true}
    - column:
        gap: "{language.script == 'Arab' ? 2mm : 0mm}"
        items:
          - text: {value: "{kit.title}", style: display, size: 30pt, min_size: 16pt, max_lines: 1, align: centre}
          - text: {value: "{words.subtitle}", size: 10pt, italic: true, align: centre}
    - column:
        before: 4mm
        gap: 1mm
        items:
          - text: {value: "{words.contents.title}", style: heading}
          - table:
              columns: [1, auto, auto, auto, 40mm]
              cell_padding: [0.7mm, 1.5mm]
              rule: hairline
              items:
                - row:
                    style: label
                    fill: mist
                    items:
                      - text: "{words.contents.part}"
                      - text: {value: "{words.contents.pages}", align: right}
                      - text: {value: "{words.contents.sheets}", align: right}
                      - text: {value: "{words.contents.stock}", padding: [0, 0, 0, 4mm]}
                      - text: {value: "{quick.title}", colour: red, padding: [0, 2mm]}
                - repeat: {each: contents, as: entry, items: [{use: {component: part-row, items: [{use: quick-pages}]}}]}
    - use: {component: quick-build, before: 3mm, after: 3.5mm}
    - use: {component: guide-advice, with: {accent: blue}}
    - use: {component: guide-scale, before: 3mm}
