# The rulebook's last page: the whole game in brief.
format: 1
import: [alberta/theme, book, alberta/rules-figures]

components:
  summary:
    column:
      with: {words: "{text.book.summary}"}
      wide: true
      height: "{book-height - 1mm}"
      valign: spread
      gap: 3mm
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
              - image: {source: waffle.svg, height: 18mm, colour: gold}
        - grid:
            columns: 2
            gap: 7mm
            items:
              - use: {component: summary-block, with: {title: "{words.turn.title}"}, items: [text: "{words.turn.text}"]}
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
            padding: 4mm
            items:
              - repeat: {each: actions, as: action, items: [use: summary-action]}
        - grid:
            columns: 2
            gap: 7mm
            items:
              - use:
                  component: summary-block
                  with: {title: "{words.trail.title}"}
                  items:
                    - repeat: {each: "['floor', 'lake', 'cards', 'debate']", items: [text: "{words.trail[item]}"]}
              - use:
                  component: summary-block
                  with: {title: "{words.night.title}"}
                  items:
                    - repeat: {each: words.night.steps, items: [use: summary-step]}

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
              - text: {value: "{action.brief}", line_height: 1.2}

  summary-step:
    row:
      gap: 1.8mm
      valign: top
      items:
        - use: {component: book-step, with: {step: "{loop.number}"}}
        - text: {value: "{item}", grow: true}
