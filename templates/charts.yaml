# The pieces of a chart whose values run from left to right. Each goes in a stack, and needs the axis in reach as
# plain numbers: `from`, `to`, and `step` between ticks.
format: 1
import: theme

styles:
  tick: {font: "{display-font}", weight: medium, size: 7.5pt, line_height: 1, colour: slate}

components:
  # The head of a table's `auto` column, which is at least `least` wide. Takes `label`, its `margins` and its `side`.
  chart-column-head:
    column:
      items:
        - space: {width: "{least}", height: 0}
        - text: {value: "{label}", style: label, padding: "{margins}", align: "{side}"}

  # The head of a chart: `label`, which may wrap, over the axis. Its items are the numbers at the ticks.
  chart-axis-head:
    column:
      valign: spread
      items:
        - text: {value: "{label}", style: label}
        - stack: {height: "{7.5mm - 7.7pt}", items: [slot: ]}

  # A line at each tick, and a strong one at zero. Takes `tall`.
  gridlines:
    repeat:
      each: range(round(from / step), round(to / step))
      items:
        - shape:
            x: "{percent(100 * (item * step - from) / (to - from))}"
            y: 0
            anchor: top
            width: "{item == 0 ? 0.9pt : 0.3pt}"
            height: "{tall}"
            fill: "{item == 0 ? 'ink' : 'hairline'}"

  # A number at each tick, along the bottom. Takes `signed`, which is false for percentages.
  tick-labels:
    repeat:
      each: range(round(from / step), round(to / step))
      items:
        - text:
            with: {amount: "{item * step}"}
            value: "{not signed ? percent(amount) : amount == 0 ? 0 : text.simulation-report.signed}"
            style: tick
            x: "{percent(100 * (amount - from) / (to - from))}"
            anchor: bottom
            padding: [0, 0, 0.8mm, 0]

  # The interval from `result.low` to `result.high`. Takes `cap`, the height of its ends, and `tone`.
  whisker:
    stack:
      x: "{percent(100 * (number(result.low) - from) / (to - from))}"
      anchor: left
      width: "{percent(100 * (number(result.high) - number(result.low)) / (to - from))}"
      height: "{cap}"
      items:
        - shape: {anchor: left, width: 100%, height: 0.8pt, fill: "{tone}"}
        - shape: {x: 0, anchor: centre, width: 0.7pt, height: "{cap}", fill: "{tone}"}
        - shape: {x: 100%, anchor: centre, width: 0.7pt, height: "{cap}", fill: "{tone}"}

  # One row of a dot-and-whisker chart. Takes `result`, `tall`, and `stem`, which is true for a bar from zero.
  # The dot is hollow if the interval reaches zero.
  effect-plot:
    stack:
      with:
        clear: "{result.low > 0 or result.high < 0}"
        tone: "{not clear ? 'slate' : result.change > 0 ? 'blue' : 'red'}"
      height: "{tall}"
      items:
        - shape:
            if: stem
            x: "{percent(100 * (min(result.change, 0) - from) / (to - from))}"
            anchor: left
            width: "{percent(100 * abs(result.change) / (to - from))}"
            height: "{tall * 0.66}"
            fill: mist
        - use: gridlines
        - use: {component: whisker, with: {cap: "{tall * 0.4}"}}
        - shape:
            x: "{percent(100 * (result.change - from) / (to - from))}"
            anchor: centre
            width: 1.9mm
            height: 1.9mm
            form: ellipse
            fill: "{clear ? tone : 'white'}"
            stroke: "{tone}"
            stroke_width: 0.8pt

  # One row of a bar chart. Takes `result`, `tall`, `paint`, and `even`, the percentage to mark with a dashed line.
  share-plot:
    stack:
      height: "{tall}"
      items:
        - use: gridlines
        - shape:
            x: 0
            anchor: left
            width: "{percent(100 * number(result.share) / to)}"
            height: "{tall * 0.66}"
            fill: "{paint}"
        - shape: {x: 0, y: 0, anchor: top, width: 0.9pt, height: "{tall}", fill: ink}
        - shape:
            x: "{percent(100 * number(even) / to)}"
            y: 0
            width: 0
            height: "{tall}"
            path: "M0 0 V{number(tall)}"
            stroke: red
            stroke_width: 0.8pt
            dash: ["{tall / ceil(number(tall) / 2) * 0.6}", "{tall / ceil(number(tall) / 2) * 0.4}"]
        - use: {component: whisker, with: {cap: "{tall * 0.36}", tone: ink}}
