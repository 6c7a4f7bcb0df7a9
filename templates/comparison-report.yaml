# What `simulate --vary --report` draws: each figure in each variant, beside its change from the first.
format: 1
import: charts
size: paper

values:
  words: "{text.simulation-report.comparison}"
  tall: 4.6mm

styles:
  heading: {font: "{display-font}", weight: bold, line_height: 1.05, size: 14pt, colour: blue}
  figure: {font: "{display-font}", weight: bold, line_height: 1, size: 9pt, features: tnum}
  hint: {size: 8.5pt, line_height: 1.2, italic: true, colour: slate}

components:
  # Takes `amount`, and `form`: the section's id, or `moved`.
  figure:
    text:
      with: {whole: "{amount % 1 == 0}", amount: "{form == 'first' or form == 'wins' ? percent(amount) : amount}"}
      value: "{form == 'length' ? words.length : form == 'first' or form == 'wins' ? words.share : text.simulation-report.change}"
      style: figure
      align: right

  # Takes `label`, and an axis.
  panel-head:
    use:
      component: chart-axis-head
      items:
        - repeat:
            each: range(round(from / step), round(to / step))
            items:
              - text:
                  with: {amount: "{round(10 * item * step) / 10}"}
                  value: "{form == 'first' or form == 'wins' ? percent(amount) : form == 'length' or amount == 0 ? amount : text.simulation-report.signed}"
                  style: tick
                  x: "{percent(100 * (item * step - from) / (to - from))}"
                  anchor: bottom
                  padding: [0, 0, 0.8mm, 0]

  # Takes `figures`, a section.
  chart:
    table:
      with:
        extent: "{max(figures.highest - figures.lowest, 1)}"
        # An axis has about five steps, of 1, 2 or 5 times a power of ten.
        power: "{extent <= 6 ? 0.1 : extent <= 60 ? 1 : extent <= 600 ? 10 : extent <= 6000 ? 100 : 1000}"
        level-step: "{power * (extent <= 12 * power ? 2 : extent <= 30 * power ? 5 : 10)}"
        level-from: "{0 - ceil((0 - figures.lowest) / level-step) * level-step}"
        level-to: "{max(ceil(figures.highest / level-step), 1) * level-step}"
        reach: "{max(figures.reach, 1)}"
        moved-power: "{reach <= 3 ? 0.1 : reach <= 30 ? 1 : reach <= 300 ? 10 : reach <= 3000 ? 100 : 1000}"
        moved-step: "{moved-power * (reach <= 6 * moved-power ? 2 : reach <= 15 * moved-power ? 5 : 10)}"
        moved-to: "{ceil(reach / moved-step) * moved-step}"
      columns: [32mm, 22mm, 1, 14mm, 7mm, 1, 14mm]
      valign: middle
      split: true
      header: 1
      items:
        - row:
            valign: stretch
            items:
              - space: {}
              - text: {value: "{words.value}", style: label, padding: [0, 3mm, 0, 0]}
              - use:
                  component: panel-head
                  with: {label: "{words.level}", form: "{figures.id}", from: "{level-from}", to: "{level-to}", step: "{level-step}"}
              - space: {span: 2}
              - use:
                  component: panel-head
                  with: {label: "{words.moved}", form: moved, from: "{0 - moved-to}", to: "{moved-to}", step: "{moved-step}"}
              - space: {}
        - repeat:
            each: figures.series
            as: series
            items:
              - repeat:
                  with: {is-shaded: "{loop.index % 2 == 0}"}
                  each: series.rows
                  as: variant
                  items:
                    - use: variant

  variant:
    row:
      fill: "{is-shaded ? 'cream' : 'none'}"
      size: 9pt
      line_height: 1
      items:
        - text: {value: "{loop.index > 0 ? '' : series.name ? series.name : words.unnamed}", padding: [0.6mm, 2mm, 0.6mm, 1mm]}
        - text: {value: "{variant.label}", size: 8pt, colour: slate, padding: [0.6mm, 3mm, 0.6mm, 0]}
        - use:
            component: effect-plot
            with: {result: "{variant.level}", stem: true, from: "{level-from}", to: "{level-to}", step: "{level-step}"}
        - use: {component: figure, with: {amount: "{variant.level.change}", form: "{figures.id}"}}
        - space: {}
        - stack:
            with: {result: "{variant.moved}", stem: false, from: "{0 - moved-to}", to: "{moved-to}", step: "{moved-step}"}
            height: "{tall}"
            items:
              - use: {if: not result, component: gridlines}
              - use: {if: result, component: effect-plot, width: 100%}
        - column:
            padding: [0, 1mm, 0, 0]
            items:
              - use: {if: variant.moved, component: figure, with: {amount: "{variant.moved.change}", form: moved}}

flow:
  padding: [13mm, 15mm, 17mm, 15mm]
  # A word that is too long for its column shrinks.
  min_size: 6pt
  overlay:
    - row:
        direction: reading
        x: 15mm
        y: "{page.height - 12mm}"
        width: "{page.width - 30mm}"
        style: label
        colour: slate
        gap: 4mm
        align: spread
        items:
          - text: "{words.footer}"
          - text: "{text.simulation-report.page}"
  items:
    - text: {value: ":poll: {words.title}", style: label, size: 9pt, colour: red, after: 1.5mm}
    - text: {value: "{kit.title}", style: display, size: 28pt, min_size: 14pt, max_lines: 1, after: 1.5mm}
    - text: "{words.run}"
    - text: {value: "{words.hint}", style: hint, before: 1mm}
    - repeat:
        each: comparison.sections
        as: figures
        items:
          - text: {value: "{words.heading}", style: heading, bookmark: "{words.heading}", keep: true, before: 5mm, after: 1.5mm}
          - use: chart
