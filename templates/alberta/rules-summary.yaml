# The rulebook's last page: the whole game in brief.
format: 1
import: [alberta/theme, book, alberta/rules-figures]

values:
  # Between the lines of a booklet's summary, which large print has room to spread.
  summary-gap: "{paper.large_print ? 2.2mm : 0.6mm}"

components:
  summary:
    column:
      with: {words: "{text.book.summary}"}
      wide: true
      height: "{book-height - 1mm}"
      gap: 4.5mm
      size: "{book-small}"
      line_height: 1.2
      target: summary
      bookmark: "{words.title}"
      items:
        - row:
            fill: ink
            colour: white
            radius: 3mm
            padding: [3mm, 6mm]
            gap: 4mm
            valign: middle
            items:
              - column:
                  grow: true
                  gap: 1.5mm
                  items:
                    - text: {value: "{words.title}", read_as: heading-1, style: display, case: upper, size: 28pt, min_size: 16pt, max_lines: 1}
                    - text: {value: "{words.goal}", size: 12pt}
              - image: {source: art/waffle, read_as: decoration, height: 17mm}
        - grid:
            columns: 2
            gap: 7mm
            items:
              - use: {component: summary-block, with: {title: "{words.turn.title}"}, items: [text: "{words.turn.text}", use: trail-sample]}
              - use:
                  component: summary-block
                  with: {title: "{words.random.title}"}
                  items: [text: "{words.random.text}", use: figure-party-die]
        - grid:
            columns: 2
            gap: 7mm
            row_gap: 2.5mm
            fill: cream
            radius: 3mm
            padding: 3mm
            items:
              - repeat: {each: actions, as: action, items: [use: summary-action]}
        - use:
            component: summary-block
            with: {title: "{words.trail.title}"}
            items:
              - grid: {columns: 2, gap: 7mm, row_gap: 1.6mm, items: [repeat: {each: words.trail.notes, items: [text: "{item}"]}]}
        - use:
            component: summary-block
            with: {title: "{words.night.title}"}
            items:
              - grid:
                  columns: 2
                  gap: 7mm
                  items:
                    - use: {component: summary-steps, with: {early: true}}
                    - use: {component: summary-steps, with: {early: false}}
        # The pictures take whatever room the language leaves.
        - row:
            read_as: decoration
            grow: true
            gap: 4mm
            items:
              - repeat:
                  each: "['grain-elevator', 'pumpjack', 'lawn-signs', 'dinosaur', 'spruce']"
                  items: [image: {source: "{item}", grow: true, valign: bottom}]

  # The same for a booklet's back cover. A language too long for the page runs on to another.
  folded-summary:
    column:
      # Spanish is a few lines too long for the page, which would cost a whole sheet.
      with: {words: "{text.book.summary}", snug: "{language.tag == 'es' and not paper.large_print}"}
      split: true
      gap: "{snug ? 2mm : 2.5mm}"
      size: "{snug ? book-small - 0.5pt : book-small}"
      line_height: 1.15
      items:
        - column:
            target: summary
            bookmark: "{words.title}"
            fill: ink
            colour: white
            radius: 2mm
            padding: [2mm, 3mm]
            gap: 0.5mm
            items:
              - text: {value: "{words.title}", read_as: heading-1, style: display, case: upper, size: 16pt, min_size: 11pt, max_lines: 1}
              - text: "{words.goal}"
        - use: {component: folded-summary-block, with: {title: "{words.turn.title}"}, items: [text: "{words.turn.text}"]}
        - column:
            fill: cream
            radius: 2mm
            padding: [1.5mm, 2mm]
            gap: "{summary-gap}"
            items:
              - repeat: {each: actions, as: action, items: [use: folded-summary-action]}
        - use:
            component: folded-summary-block
            with: {title: "{words.random.title}"}
            items:
              - text: "{words.random.text}"
              - row:
                  align: spread
                  items:
                    - repeat: {each: blocs, as: party, items: [use: folded-summary-face]}
        - use:
            component: folded-summary-block
            with: {title: "{words.trail.title}"}
            items: [repeat: {each: words.trail.notes, items: [text: "{item}"]}]
        - use:
            component: folded-summary-block
            with: {title: "{words.night.title}"}
            items:
              - repeat:
                  each: words.night.steps
                  items:
                    - row:
                        read_as: numbered-item
                        gap: 1.8mm
                        valign: top
                        items:
                          - use: {component: book-step, with: {step: "{loop.number}"}, read_as: label, width: 3.7mm, height: 3.7mm}
                          - text: {value: "{item}", grow: true}

  # Takes `title`.
  folded-summary-block:
    column:
      gap: "{summary-gap}"
      items:
        - row:
            gap: 2mm
            valign: middle
            items:
              - text: {value: "{title}", read_as: heading-2, style: book-subtitle}
              - shape: {grow: true, height: 0.7mm, fill: book-rule}
        - slot:

  # Takes `action`.
  folded-summary-action:
    row:
      read_as: item
      link: "{action.id}"
      gap: 2mm
      valign: middle
      items:
        - use: {component: action-disc, with: {side: 5mm}, read_as: decoration}
        - text: {value: "{action.name}", style: display, width: "{paper.large_print ? 30mm : 26mm}", line_height: 1}
        - text: {value: "{action.brief}", grow: true}

  # Takes `party`.
  folded-summary-face:
    row:
      read_as: paragraph
      gap: 0.8mm
      valign: middle
      items:
        - image: {source: "die-{party.die}", width: 4.6mm}
        - use: {component: party-badge, with: {side: 4.6mm}, read_as: decoration}
        - text: {value: "{party.code}", style: display}

  # Takes `title`.
  summary-block:
    column: {gap: 1.6mm, items: [use: {component: book-banner, read_as: heading-2}, slot: ]}

  # Takes `action`.
  summary-action:
    row:
      read_as: item
      link: "{action.id}"
      gap: 3mm
      valign: top
      items:
        - use: {component: action-disc, with: {side: 11mm}, read_as: decoration}
        - column:
            grow: true
            gap: 0.5mm
            items:
              - text: {value: "{action.name}", style: book-subtitle}
              - text: "{action.brief}"

  # Half of election night's steps. Takes `early`, for the first half.
  summary-steps:
    column:
      gap: 1.2mm
      items:
        - repeat:
            each: words.night.steps
            items:
              - row:
                  if: (loop.number <= loop.count / 2) == early
                  read_as: numbered-item
                  gap: 1.8mm
                  valign: top
                  items:
                    - use: {component: book-step, with: {step: "{loop.number}"}, read_as: label}
                    - text: {value: "{item}", grow: true}
