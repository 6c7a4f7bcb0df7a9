# The rulebook's last page: the whole game in brief.
format: 1
import: [alberta/theme, book, alberta/rules-figures]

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
                    - text: {value: "{words.title}", style: display, case: upper, size: 28pt, min_size: 16pt, max_lines: 1}
                    - text: {value: "{words.goal}", size: 12pt}
              - image: {source: art/waffle, height: 17mm}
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
            grow: true
            gap: 4mm
            items:
              - repeat:
                  each: "['grain-elevator', 'pumpjack', 'lawn-signs', 'dinosaur', 'spruce']"
                  items: [image: {source: "{item}", grow: true, valign: bottom}]

  # Takes `title`.
  summary-block:
    column: {gap: 1.6mm, items: [use: book-banner, slot: ]}

  # Takes `action`.
  summary-action:
    row:
      link: "{action.id}"
      gap: 3mm
      valign: top
      items:
        - use: {component: action-disc, with: {side: 11mm}}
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
                  gap: 1.8mm
                  valign: top
                  items:
                    - use: {component: book-step, with: {step: "{loop.number}"}}
                    - text: {value: "{item}", grow: true}
