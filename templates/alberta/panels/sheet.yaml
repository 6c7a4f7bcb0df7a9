# The referee sheet: setup and all that a turn needs, then the quick game and what is read once.
# It is one flow, so that long tables or a long language run on to the back.
format: 1
import: [alberta/panels/tables, alberta/panels/example, alberta/panels/quick, alberta/panels/back]
size: paper

values:
  # The same on every paper, so that the sides break in the same place.
  sheet-width: 197.3mm
  sheet-height: 261.4mm
  gutter: 3mm
  # The tables of a turn, each with its icon.
  turn-tables: >-
    {[['dogwhistle', 'dogwhistle'], ['ad-target', 'advertise'], ['ad-spend', 'money'], ['oppo', 'oppo'], ['prayer', 'pray'],
    ['hire', 'staff'], ['option', 'card'], ['card-gain', 'card'], ['card-loss', 'card']]}

components:
  # The title and the setup.
  masthead:
    column:
      radius: 2.5mm
      clip: true
      stroke: ink
      stroke_width: 0.9pt
      items:
        - row:
            fill: ink
            colour: white
            padding: [1.2mm, 3mm, 0.9mm, 3mm]
            gap: 5mm
            valign: middle
            items:
              - text: {value: "{part.title}", style: display, case: upper, size: 18pt}
              - text: {value: "{words.subtitle}", italic: true, align: right, balance: true, grow: true}
        - column:
            padding: [1.2mm, 1.5mm]
            gap: 0.8mm
            items:
              - row:
                  padding: [0, 1.5mm]
                  gap: 2mm
                  valign: middle
                  items:
                    - text: {value: "{words.start.title}", style: subhead, colour: red, width: 18mm, min_size: 9pt}
                    - text: {value: "{words.start.text}", grow: true}
              - use: levels

  routine:
    row:
      padding: [0, 0, 0, 3mm]
      gap: 2mm
      valign: top
      items:
        - text: {value: "{words.turn.title}", style: subhead, colour: red, width: 18mm, min_size: 9pt}
        - use: {component: step, with: {number: 1, line: "{words.routine.move}"}, grow: 3.3}
        - use: {component: step, with: {number: 2, line: "{words.routine.read}"}, grow: 10}
        - use: {component: step, with: {number: 3, line: "{words.routine.act}"}, grow: 3.3}

  # What all the bots have in common. It fills the sixth place among the characters.
  how-to-read:
    column:
      padding: [1.8mm, 2mm, 1mm, 2mm]
      gap: "{roomy ? 1mm : 0.3mm}"
      radius: 2mm
      fill: mist
      items:
        - text: {value: "{words.targets.title}", style: subhead, colour: blue}
        - text: "{words.targets.legal}"
        - repeat:
            each: referee.ties
            as: measure
            items: [use: {component: step, with: {number: "{loop.number}", line: "{words.targets.measure}"}}]
        - use: {component: step, with: {number: "{count(referee.ties) + 1}", line: "{words.targets.die}"}}
        - text: {value: "{words.habits.title}", style: subhead, colour: blue, before: 1.8mm}
        - repeat:
            each: "['hire', 'option', 'card-gain', 'card-loss']"
            items: [use: {component: habit, with: {table: "{referee.tables[item]}"}}]
        - text: "{words.habits.ties}"

  # Only the terms that the tables have.
  glossary:
    text:
      with:
        uses: "{referee.uses}"
        terms: "{words.terms.items}"
        staffed: >-
          {uses.doorknock_staff or uses.dogwhistle_staff or uses.pamphlet_staff or uses.fundraise_staff or uses.ad_staff or
          uses.oppo_staff}
      value: >-
        {join([has-letters ? words.lettered : none,
        uses.aim-strongest or uses.aim-weakest ? terms.track : none,
        uses.aim-exposed ? terms.exposed : none,
        uses.aim-incumbent ? words.glosses.incumbent : none,
        uses.waffle_gap ? words.glosses.gap : none,
        staffed ? words.glosses.staff : none,
        uses.spend-all or uses.spend-all-but-one or uses.spend-half ? terms.budget : none,
        uses.waffle_ahead or uses.waffle_behind ? terms.waffle : none,
        uses.spaces_left ? terms.spaces : none,
        not referee.tables.option.plain and (uses.option-first or uses.option-last) ? terms.options : none], ' ')}
      padding: [0, 1mm]

flow:
  padding:
    - "{(page.height - sheet-height) / 2 - 2mm}"
    - "{(page.width - sheet-width) / 2}"
    - "{(page.height - sheet-height) / 2 + 2mm}"
    - "{(page.width - sheet-width) / 2}"
  columns: 3
  gap: "{gutter}"
  row_gap: 1.1mm
  size: 9pt
  line_height: 1.15
  overlay:
    - text: {value: "{words.footer}", style: row-label, colour: slate, anchor: bottom, x: 50%, y: "{(page.height + sheet-height) / 2 + 2.6mm}"}
  items:
    - use: {component: masthead, wide: true}
    - use: {component: routine, wide: true, before: 2mm}
    - grid:
        wide: true
        columns: 3
        gap: 2mm
        before: 1.8mm
        after: 1.8mm
        items:
          - repeat: {each: referee.characters, as: character, items: [use: character]}
          - use: how-to-read
    - repeat:
        each: turn-tables
        items:
          - use:
              component: shared-table
              if: referee.tables[item[0]].needed and not referee.tables[item[0]].plain
              with: {table: "{referee.tables[item[0]]}", icon: "{item[1]}"}
    - use: {component: glossary, wide: true, before: 1.5mm}
    - use: {component: quick-track, if: quick, wide: true, before: 2mm}

    - use: {component: section, if: quick, with: {title: "{words.quick.title}", icon: clock}, items: [use: quick-game]}
    - use: {component: section, with: {title: "{words.example.title}", icon: pawn}, items: [use: worked-turn]}
    - use:
        component: section
        with: {title: "{words.finish.title}", icon: ballot}
        items:
          - grid:
              columns: 3
              gap: 5mm
              items:
                - column: {gap: 1mm, items: [text: "{words.finish.text}", use: debate-baggage]}
                - use: {component: courting, with: {table: "{referee.tables.courtship}"}}
                - use: {component: courting, with: {table: "{referee.tables.coalition}"}}
    - use: {component: section, with: {title: "{words.cast.title}", icon: players}, items: [use: cast]}
    - text:
        value: "{words.levels.note} {words.handicap.floor}"
        with: {games: "{referee.levels[0].games}"}
        colour: slate
        wide: true
        before: 4mm
