# What surrounds the cards of a translator's proof: a heading, and beside each pair its entries and lines for notes.
# `sheet.x`, `y`, `width` and `height` are those of the first card.
format: 1
import: theme
size: ["{sheet.paper_width}", "{sheet.paper_height}"]

values:
  words: "{text.proof}"
  pitch: "{sheet.width + sheet.gap}"
  notes-x: "{sheet.x + 2 * pitch}"
  notes-width: "{sheet.paper_width - sheet.x - notes-x}"
  line: 2.6mm
  # A longer list is cut short, and its last line counts the rest.
  most: "{floor(number(sheet.row_height - 5.5mm) / number(line))}"

styles:
  default: {font: "{slice(display-font, 1)}", size: 6.5pt, line_height: 1, colour: ink}

components:
  # Takes `name` and `room`. An id that is too long loses its start, since its end names the field.
  id:
    stack:
      width: "{room}"
      clip: true
      items:
        - row:
            anchor: right
            width: 4000mm
            align: right
            items:
              - column:
                  items:
                    - space: {width: "{room}", height: 0}
                    - text: "{name}"

  entry:
    row:
      with: {done: "{entry.status == 'translated'}"}
      height: "{line}"
      items:
        - use: {component: id, with: {name: "{entry.id}", room: "{notes-width - (done ? 0mm : 17mm)}"}, height: "{line}", colour: "{done ? 'slate' : 'ink'}"}
        - text:
            if: not done
            value: "{words.status[entry.status]}"
            before: 1mm
            width: 16mm
            height: "{line - 0.3mm}"
            size: 6pt
            weight: bold
            radius: 0.6mm
            align: centre
            valign: middle
            fill: "{entry.status == 'missing' ? 'red' : 'wheat'}"
            colour: "{entry.status == 'missing' ? 'white' : 'ink'}"

  notes:
    stack:
      with:
        total: "{count(row.entries)}"
        shown: "{total > most ? most - 1 : total}"
        used: "{5.5mm + min(total, most) * line}"
        rules: "{floor(number(sheet.row_height - used) / 7)}"
      items:
        - column:
            items:
              - row:
                  height: 4.5mm
                  after: 1mm
                  fill: mist
                  weight: bold
                  items:
                    - text: {value: "{row.number}", width: 11mm, size: 9pt, min_size: 6pt, fill: blue, colour: white, align: centre, valign: middle}
                    - use: {if: row.id, component: id, with: {name: "{row.id}", room: "{notes-width - 13.5mm}"}, before: 1.5mm, height: 4.5mm, size: 9pt}
              - repeat: {each: "slice(row.entries, 0, shown)", as: entry, items: [{use: entry}]}
              - text: {if: shown < total, with: {rest: "{total - shown}"}, value: "{words.more}", weight: bold, height: "{line}", valign: middle}
        - repeat:
            if: rules > 0
            each: range(0, rules - 1)
            items:
              - shape: {path: "M 0 {sheet.row_height - item * 7mm} H {notes-width}", stroke: hairline, stroke_width: 0.4pt}

stack:
  items:
    - row:
        x: "{sheet.x}"
        y: "{sheet.y - 12.5mm}"
        width: "{sheet.paper_width - 2 * sheet.x}"
        height: 7mm
        gap: 5mm
        valign: middle
        items:
          - text: {value: "{words.heading}", style: display, grow: true, size: 14pt, min_size: 6pt, colour: blue, height: 7mm, valign: middle}
          - text: {value: "{words.page}", size: 9pt}
    - repeat:
        each: "[sheet.source, language.tag, words.notes]"
        items:
          - text: {value: "{item}", x: "{sheet.x + loop.index * pitch}", y: "{sheet.y - 4mm}", size: 8pt, weight: bold, colour: slate}
    - repeat:
        each: sheet.rows
        as: row
        items:
          - repeat:
              each: "[sheet.x, sheet.x + pitch]"
              items:
                - shape: {x: "{item}", y: "{row.y}", width: "{sheet.width}", height: "{sheet.height}", stroke: grey, stroke_width: 0.3pt}
          - use: {component: notes, x: "{notes-x}", y: "{row.y}", width: "{notes-width}", height: "{sheet.row_height}"}
