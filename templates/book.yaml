# The look of a rulebook, for any game. A game's own template imports this and lists its pages: `book-cover`
# and `book-body`. Its kit gives the words `book.tagline`, `book.facts`, `book.contents`,
# `book.link-key`, `book.footer` and `book.bullet`. When `paper.folded`, the pages are a booklet's: half
# the size, in one column. Large print is laid out that way too, with larger type, and then enlarged.
format: 1
import: theme

colours:
  book-accent: red
  book-rule: gold
  book-tint: cream

values:
  # The text block is the same on every paper, so that pages break in the same places.
  book-width: "{paper.folded ? 120mm : 184mm}"
  book-height: "{paper.large_print ? 159mm : paper.folded ? 186mm : 247mm}"
  book-small: "{paper.large_print ? 10.5pt : paper.folded ? 9pt : 9.5pt}"
  # How much smaller decorative pictures are.
  book-art-scale: "{paper.folded ? 0.85 : 1}"
  # The cover's title and picture. A game with short contents may make it taller.
  book-poster-height: "{paper.folded ? 111mm : 172mm}"
  # The anchors of headings that span both columns. A game may replace the list.
  book-wide-headings: "{[]}"
  # The anchors of headings that start a new page in a booklet.
  book-folded-breaks: "{[]}"

styles:
  book-title: {font: "{display-font}", weight: bold, size: "{paper.folded and not paper.large_print ? 14pt : 16pt}", line_height: 1.05}
  book-subtitle: {font: "{display-font}", weight: bold, size: "{paper.large_print ? 13pt : paper.folded ? 11.5pt : 12.5pt}", line_height: 1.05}
  book-label: {font: "{display-font}", weight: bold, size: "{book-small}", line_height: 1.1, case: upper, tracking: 0.05}
  book-caption: {size: "{book-small}", italic: "{not paper.large_print}", colour: "{paper.large_print ? 'ink' : 'slate'}"}
  book-large-print: {size: 11.7pt}
  book-margins:
    padding:
      - "{(page.height - book-height) / 2 - 3mm}"
      - "{(page.width - book-width) / 2}"
      - "{(page.height - book-height) / 2 + 3mm}"
      - "{(page.width - book-width) / 2}"

components:
  # The pages.

  # Takes `art`. It is a flow so that the contents run down level columns. The slot is for more entries.
  book-cover:
    flow:
      style: book-margins
      columns: "{paper.large_print ? 1 : paper.folded ? 2 : 3}"
      gap: 5mm
      row_gap: "{paper.folded and not paper.large_print ? 0.9mm : 2mm}"
      items:
        - use: book-poster
        - use: {component: book-banner, with: {title: "{text.book.contents}"}, read_as: heading-2, wide: true, before: "{paper.folded ? 4mm : 7mm}", after: "{paper.folded ? 2mm : 3mm}"}
        - repeat:
            each: rulebook.sections
            items:
              - use:
                  component: book-entry
                  if: item.level == 1
                  with: {mark: "{item.number}", title: "{item.text}", to: "{item.anchor}"}
        - slot:
        - text: {value: "{text.book.link-key}", style: book-caption, icon_colour: book-accent, align: centre, balance: "{paper.folded}", wide: true, before: "{paper.folded ? 2.5mm : 4mm}"}

  book-poster:
    column:
      wide: true
      height: "{paper.large_print ? book-height - 2mm : book-poster-height}"
      gap: "{paper.folded ? 1.5mm : 3mm}"
      items:
        - text: {value: "{kit.title}", read_as: heading-1, style: display, case: upper, size: "{paper.folded ? 37pt : 56pt}", min_size: "{paper.folded ? 18pt : 28pt}", max_lines: 1, align: centre}
        - text: {value: "{text.book.tagline}", style: display, size: "{paper.folded ? 14pt : 20pt}", colour: book-accent, align: centre, after: "{paper.folded ? 3mm : 5mm}"}
        - column:
            grow: true
            radius: 4mm
            clip: true
            stroke: ink
            stroke_width: 2pt
            items:
              - image: {source: "{art}", fit: cover, grow: true}
              - row:
                  style: book-subtitle
                  size: "{paper.folded ? book-small : 12.5pt}"
                  fill: ink
                  colour: white
                  icon_colour: gold
                  padding: "{paper.folded ? [2.5mm, 2mm] : [3.5mm, 8mm]}"
                  gap: "{paper.folded ? 1mm : 4mm}"
                  align: spread
                  items:
                    - repeat:
                        each: text.book.facts
                        items:
                          - text: {value: "{item}", if: not paper.folded}
                          - text: {value: "{item}", if: paper.folded, grow: true, align: centre, valign: middle}

  # The rulebook itself. The slot comes after its last block.
  book-body:
    flow:
      style: "{paper.large_print ? ['book-margins', 'book-large-print'] : 'book-margins'}"
      columns: "{paper.folded ? 1 : 2}"
      gap: 7mm
      row_gap: 1.7mm
      line_height: 1.27
      icon_colour: book-accent
      overlay:
        - use: book-footer
      items:
        - markdown: {source: "{rulebook.blocks}", look: book}
        - slot:

  # A booklet's page number is on the side away from the fold.
  book-footer:
    row:
      with: {number-first: "{paper.folded and not paper.large_print and page.number % 2 == 0}"}
      anchor: top
      x: 50%
      y: "{(page.height + book-height) / 2}"
      width: "{book-width}"
      gap: 3mm
      valign: middle
      style: book-label
      items:
        - use: "book-{number-first ? 'page-number' : 'running-title'}"
        - shape: {grow: true, height: 0.5pt, fill: hairline}
        - use: "book-{number-first ? 'running-title' : 'page-number'}"

  book-running-title:
    text:
      # A dot would look like the Arabic zero.
      value: "{language.script == 'Arab' ? replace(text.book.footer, '·', '–') : text.book.footer}"
      colour: slate
      size: "{paper.folded and not paper.large_print ? 7pt : 8pt}"

  book-page-number:
    text: {value: "{page.number}", colour: book-accent}

  # A line of the contents. Takes `mark`, `title` and `to`, the place that it links to.
  book-entry:
    row:
      read_as: contents-entry
      link: "{to}"
      page_of: "{to}"
      size: "{paper.large_print ? 11.7pt : paper.folded ? 9.5pt : 11pt}"
      gap: 1.2mm
      items:
        - text: {value: "{mark}", style: book-subtitle, min_size: 6pt, max_lines: 1, colour: book-accent, width: 6mm, align: right, valign: middle}
        - row:
            grow: true
            gap: 0
            items:
              - text: {value: "{title}", padding: [0, 1mm]}
              - column: {if: page_number, grow: true, valign: bottom, padding: [0, 0, 1.2mm, 0], items: [shape: {height: 0.6pt, fill: grey}]}
        - text: {value: "{page_number}", if: page_number, valign: bottom}

  # The blocks of the markdown.

  book-heading:
    column:
      split: true
      items:
        - page_break: {if: "paper.folded and not paper.large_print and has(book-folded-breaks, block.anchor)"}
        - use: book-heading-line

  book-heading-line:
    column:
      before: "{block.level == 1 ? 5.5mm : 3mm}"
      keep: true
      wide: "{has(book-wide-headings, block.anchor)}"
      target: "{block.anchor}"
      bookmark: "{block.text}"
      bookmark_level: "{block.level}"
      items:
        - use: {component: book-banner, if: block.level == 1, with: {title: "{block.text}"}, items: [use: book-number]}
        - row:
            if: block.level > 1
            gap: 2mm
            valign: middle
            items:
              - use: book-mark
              - text: {value: "{block.text}", style: book-subtitle, grow: true}

  # What stands before a lesser heading. A game may replace it with a picture.
  book-mark:
    text: {value: "{block.number}", style: book-subtitle, colour: book-accent}

  book-paragraph:
    text: "{block.text}"

  book-item:
    column:
      split: true
      gap: 1.2mm
      items:
        - row:
            gap: 1.8mm
            valign: top
            items:
              - use: {component: book-step, if: block.number, with: {step: "{block.number}"}, read_as: label}
              - text: {value: "{text.book.bullet}", if: not block.number, read_as: label, colour: book-accent, weight: bold}
              - text: {value: "{block.text}", grow: true}
        - repeat:
            each: block.blocks
            as: inner
            items:
              - column: {padding: [0, 0, 0, 6.4mm], items: [{markdown: {source: "{[inner]}", look: book}}]}

  book-quote:
    column:
      fill: book-tint
      radius: 2mm
      padding: [2.5mm, 3mm]
      before: 2.5mm
      after: 2.5mm
      gap: 1.5mm
      size: "{book-small}"
      items:
        - markdown: {source: "{block.blocks}", look: book}

  book-table:
    table:
      split: if-too-tall
      header: 1
      size: "{book-small}"
      rule: hairline
      cell_padding: [0.8mm, 1.5mm]
      valign: middle
      after: 2.5mm
      items:
        - repeat:
            each: block.rows
            as: cells
            items:
              - row:
                  style: "{loop.first ? 'book-label' : []}"
                  fill: "{loop.first ? 'ink' : 'none'}"
                  colour: "{loop.first ? 'white' : 'ink'}"
                  items:
                    - repeat: {each: cells, items: [{text: {value: "{item.text}", align: "{item.align}"}}]}

  book-figure:
    use: "{block.is_picture ? 'book' : 'figure'}-{block.is_picture ? 'own-picture' : block.source}"

  book-own-picture:
    column:
      gap: 1.5mm
      items:
        - image: {source: "{block.source}", alt: "{block.alt}", height: 40mm}
        - text: {value: "{block.text}", style: book-caption, align: centre}

  book-break:
    page_break:

  # Parts for the above, and for a game's figures.

  # A section's title, with a rule to the margin. Takes `title`. The slot stands before it.
  book-banner:
    row:
      gap: 2.5mm
      valign: middle
      items:
        - slot:
        - text: {value: "{title}", style: book-title}
        - shape: {grow: true, height: 1mm, fill: book-rule}

  book-number:
    text:
      value: "{block.number}"
      style: book-subtitle
      min_size: 6pt
      max_lines: 1
      width: "{paper.folded ? 6.8mm : 7.5mm}"
      height: "{paper.folded ? 6.8mm : 7.5mm}"
      form: ellipse
      fill: book-accent
      colour: white
      align: centre
      valign: middle

  # The number of a step. Takes `step`.
  book-step:
    text:
      value: "{step}"
      style: display
      size: "{book-small}"
      min_size: 9pt
      width: 4.6mm
      height: 4.6mm
      radius: 1mm
      fill: ink
      colour: white
      align: centre
      valign: middle

  # A picture with the figure's caption beside it. Takes `art` and `tall`.
  book-spot:
    row:
      before: 2.5mm
      after: 2.5mm
      gap: 4mm
      align: centre
      valign: middle
      items:
        - image: {source: "{art}", height: "{tall * book-art-scale}"}
        - text: {value: "{block.text}", if: block.text, style: book-caption, balance: true}

  # The kit's rulings, as a table under the figure's caption. Takes `heads`, with `gap` and `text`.
  book-rulings:
    column:
      wide: true
      split: true
      after: 6mm
      items:
        - text: {value: "{block.text}", if: block.text, keep: true}
        - use: book-rulings-table

  book-rulings-table:
    table:
      split: true
      header: 1
      columns: [1, 2]
      size: "{book-small}"
      line_height: 1.2
      cell_padding: ["{paper.folded ? 0.6mm : 0.8mm}", 1.5mm]
      before: 3mm
      items:
        - row: {style: book-label, fill: ink, colour: white, height: 6mm, valign: middle, items: [text: "{heads.gap}", text: "{heads.text}"]}
        - repeat:
            each: rulings
            items:
              - row:
                  fill: "{loop.index % 2 ? 'book-tint' : 'none'}"
                  items:
                    - text: {value: "{item.gap}", weight: bold}
                    - text: "{item.text}"
