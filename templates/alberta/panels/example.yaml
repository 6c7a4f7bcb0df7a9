# The referee sheet's levels and its worked turn. The engine plays both.
format: 1
import: alberta/panels/tables

styles:
  aside: {italic: true, align: right, padding: [0, 1mm]}

components:
  # Each level, with only what it changes.
  levels:
    column:
      items:
        - repeat:
            each: referee.levels
            as: level
            items:
              - row:
                  padding: [0.3mm, 1.5mm]
                  gap: 2mm
                  radius: 1mm
                  valign: middle
                  fill: "{loop.index % 2 ? 'none' : 'mist'}"
                  items:
                    - text: {value: "{words.levels.name}", style: subhead, width: 18mm, min_size: 9pt}
                    - row:
                        grow: true
                        gap: 2.5mm
                        items:
                          - text: {if: level.money, value: "{words.handicap.money}"}
                          - text: {if: level.waffle, value: "{words.handicap.waffle}"}
                          - text: {if: level.debate, value: "{words.handicap.debate}"}
                          - text: {if: level.oppo_roll, value: "{words.handicap.oppo}"}
                          - text: {if: not (level.money or level.waffle or level.debate or level.oppo_roll), value: "{words.handicap.none}"}
                    - text: "{words.handicap.wins}"

  # One decision: the rows that were passed over, the row that matched and what it came to. Takes `step`.
  worked-step:
    column:
      with:
        row: "{step.row}"
        by-die: "{step.tie_breaks > count(referee.ties)}"
        is-action: "{step.question == 'action'}"
        is-lettered: "{not is-action and not step.in_line and not referee.tables[step.question].plain}"
      gap: 0.4mm
      items:
        - repeat:
            each: step.passed
            as: skip
            items:
              - text:
                  with:
                    answer: "{skip.row.answers[0]}"
                    reason: "{words.turn-shown[not is-action ? 'refused' : skip.on_offer ? 'failed' : 'absent']}"
                    digit: "{['', '١', '٢', '٣', '٤', '٥', '٦', '٧', '٨', '٩'][skip.row.number % 10]}"
                    ending: "{digit}**"
                    spaced: "\_{skip.row.number}**"
                  # The label is inside the message, so its one bold digit is set off here, as `plan-label` does it.
                  value: ":cross:\t{language.script == 'Arab' and skip.row.number < 10 ? replace(reason, ending, spaced) : reason}"
                  colour: slate
                  padding: [0, 1mm]
        - use: {component: plan-row, if: is-action, fill: cream, radius: 1mm, stroke: ink, padding: [0.6mm, 1mm]}
        - use: {component: decision-rows, if: is-lettered, with: {rows: "{[row]}", actions-shown: false}, fill: cream, radius: 1mm}
        - use:
            component: habit
            if: not is-action and not is-lettered and has(words.habits, step.question)
            with: {table: "{referee.tables[step.question]}"}
        - repeat:
            if: step.question == 'ad-target'
            each: parties
            as: party
            items:
              - text: {if: party.traits.ad_immune and party.id != turn.party.id, value: ":arrow:\t{words.turn-shown.immune}", padding: [0, 1mm]}
        - text:
            if: step.tie_breaks > 0 and not by-die
            with: {measure: "{referee.ties[step.tie_breaks - 1]}"}
            value: ":arrow:\t{words.turn-shown.tie}"
            padding: [0, 1mm]
        - text: {if: by-die, value: ":arrow:\t{words.example.tie-die}", padding: [0, 1mm]}
        - text: {if: step.named, value: ":arrow:\t{words.example.named}", padding: [0, 1mm]}
        - text: {if: step.spent, value: ":arrow:\t{words.example.spent}", padding: [0, 1mm]}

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
            width: 54mm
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
