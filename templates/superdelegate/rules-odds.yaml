# The rulebook's charts. Every figure in them comes from the engine.
format: 1
import: [superdelegate/theme, book]

components:
  figure-lengths:
    column:
      with:
        bars: "{examples.start.lengths}"
        # With many bars, only some are labelled.
        every: "{ceil(count(bars) / 8)}"
        tallest: "{paper.large_print ? 30mm : paper.folded ? 50mm : 17mm}"
      before: "{paper.folded ? 5mm : 2.5mm}"
      after: "{paper.folded ? 6mm : 2.5mm}"
      gap: 2mm
      size: "{book-small}"
      items:
        - row: {direction: fixed, height: "{tallest + 10mm}", gap: "{0.8mm / every}", items: [repeat: {each: bars, items: [use: length-bar]}]}
        - text: {value: "{block.text}", style: book-caption}

  length-bar:
    stack:
      with: {tall: "{max(tallest * item.height, 0.2mm)}", labelled: "{abs(item.primaries - examples.start.likeliest) % every == 0}"}
      read_as: paragraph
      grow: true
      items:
        - shape: {y: "{tallest + 5mm - tall}", height: "{tall}", fill: "{item.primaries == examples.start.likeliest ? 'red' : 'blue'}"}
        - text: {value: "{item.primaries}", if: labelled, style: display, anchor: top, y: "{tallest + 6.5mm}", width: 12mm, align: centre}
        - text: {value: "{item.chance}", if: labelled, anchor: bottom, y: "{tallest + 5mm - tall}", width: 16mm, align: centre}

  figure-hundred:
    column:
      before: 2.5mm
      gap: 1.5mm
      size: "{book-small}"
      items:
        - use: {component: chance-bar, with: {candidate: A, side: "{examples.hundred.a}"}}
        - use: {component: chance-bar, with: {candidate: B, side: "{examples.hundred.b}"}}
        - text: {value: "{block.text}", style: book-caption}

  # Takes `candidate` and `side`.
  chance-bar:
    row:
      read_as: paragraph
      gap: 1.5mm
      valign: middle
      items:
        - text: {value: "{text.book.hundred}", width: 24mm, line_height: 1.15}
        - shape: {width: "{(paper.folded ? 0.78mm : 0.48mm) * number(side.wins) + 0.2mm}", height: 10mm, fill: "candidate-{candidate}"}
        - text: {value: "{side.wins}", weight: bold}
