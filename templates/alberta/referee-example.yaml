# The referee sheet's levels and its worked turn. The engine plays both.
format: 1
import: alberta/referee-tables

styles:
  aside: {italic: true, align: right, padding: [0, 1mm]}

components:
  levels:
    table:
      cell_padding: [0.5mm, 1.6mm]
      valign: middle
      rule: hairline
      items:
        - row:
            style: row-label
            fill: ink
            colour: white
            items:
              - space:
              - repeat: {each: "['money', 'waffle', 'debate', 'oppo', 'wins']", items: [text: {value: "{words.levels[item]}", align: centre}]}
        - repeat:
            each: referee.levels
            as: level
            items:
              - row:
                  fill: "{loop.index % 2 ? 'cream' : 'none'}"
                  items:
                    - text: {value: "{words.levels.name}", style: subhead}
                    - repeat:
                        each: "[level.money, level.waffle, level.debate]"
                        as: amount
                        items: [text: {value: "{words.modifier}", align: centre}]
                    - text: {value: "{level.oppo_roll ? words.handicap.oppo : words.modifier}", with: {amount: 0}, align: centre}
                    - text: {value: "{level.wins}", style: subhead, align: centre}

  # One decision: the rows that were passed over, the row that matched and what it came to. Takes `step`.
  worked-step:
    column:
      with: {row: "{step.row}", by-die: "{step.tie_breaks > count(referee.ties)}"}
      items:
        - grid:
            if: step.passed
            columns: 3
            gap: 1mm
            row_gap: 0
            colour: slate
            items: [repeat: {each: step.passed, as: skip, items: [text: ":cross:\t{words.example.skipped}"]}]
        - row:
            padding: [0.3mm, 1mm, 0.3mm, 0]
            gap: 1.5mm
            radius: 1mm
            fill: cream
            items:
              - text: {value: ":check: {row.label}", weight: bold, icon_colour: red}
              - use: {component: row-words, grow: true}
              - text: {if: step.named, value: "{words.example.named}", italic: true}
              - text: {if: step.spent, value: "{words.example.spent}", italic: true}
        - text:
            if: step.tie_breaks > 0 and not by-die
            with: {measure: "{referee.ties[step.tie_breaks - 1]}"}
            value: "{words.example.tie-measure}"
            style: aside
        - text: {if: by-die, value: "{words.example.tie-die}", style: aside}

  worked-standings:
    table:
      columns: [auto, 1, auto]
      cell_padding: [0.25mm, 1mm]
      valign: middle
      rule: hairline
      items:
        - row:
            style: row-label
            items:
              - space:
              - text: {value: "{words.example.polls}", align: centre}
              - text: {value: "{words.example.waffle}", align: centre}
        - repeat:
            each: turn.parties
            items:
              - row:
                  with: {party: "{item.party}"}
                  items:
                    - row:
                        gap: 1mm
                        valign: middle
                        items: [use: {component: party-badge, with: {side: 4mm}}, text: {value: "{party.code}", style: row-label}]
                    - repeat: {each: "[item.polls, item.waffle]", as: value, items: [text: {value: "{words.example.change}", align: centre}]}

  worked-turn:
    row:
      with: {turn: "{referee.example}"}
      gap: 4mm
      valign: top
      items:
        - column:
            grow: true
            gap: 0.7mm
            items:
              - text: "{words.example.move}"
              - repeat: {each: turn.steps, as: step, items: [use: worked-step]}
              - text: "{words.example.result}"
        - column:
            width: 58mm
            gap: 1mm
            items:
              - row:
                  padding: [1mm, 2mm]
                  gap: 1mm
                  radius: 1.5mm
                  fill: wheat
                  stroke: ink
                  valign: middle
                  items:
                    - text: {value: "{turn.to.name}", style: subhead, grow: true}
                    - repeat: {each: turn.to.actions, as: action, items: [use: {component: action-disc, with: {side: 5mm}}]}
              - use: worked-standings
