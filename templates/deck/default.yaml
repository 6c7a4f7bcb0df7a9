# The card that a spreadsheet gets: deck/card, with room for the rest of the row.
# Here `card` has each role's cell, whichever column it came from, and `extras` has the cells with no role.
# A card that does not fit is laid out again, with `extras.tightness` going up from 0 to 5.
format: 1
import: [deck/card, deck/shaped]
size: poker

colours:
  tile: ribbon  # Behind a stat.

values:
  # In a deck with no colours, each type gets the next of these.
  type-colours: [frame, red, green, purple, orange, teal, brown, slate, pink, gold]
  tight: "{extras.tightness}"
  tiles-width: "{none}"  # For stats that do not span the card.
  small-size: "{[9pt, 8.5pt, 8pt, 7.5pt, 7pt, 6.5pt][tight]}"

styles:
  paragraph: {line_height: 1.17, paragraph_gap: 0.5mm}
  stat-label: {font: "{display-font}", weight: bold, line_height: 1, min_size: 6pt, colour: slate}
  stat-value: {font: "{display-font}", weight: bold, line_height: 1.05, min_size: 6pt}
  footnote: {font: "{display-font}", weight: bold, line_height: 1.05, size: 7pt, min_size: 6pt, colour: slate}

components:
  # It wraps, where deck/card's has one line.
  type-label:
    row:
      align: centre
      items:
        - text: {value: "{card.type}", style: type, max_lines: "{tight ? 3 : 1}", align: centre, padding: [0.6mm, 2.2mm], radius: 2mm, fill: ink, colour: white}

  # Where a picture is named and not there.
  empty-frame:
    stack:
      fill: window
      radius: 1.6mm
      padding: 0.9mm
      items:
        - text: {value: "{extras.frame.caption}", style: footnote, align: centre, valign: middle, padding: [0, 1mm], radius: 1mm, stroke: grey, dash: [1mm, 0.8mm]}

  # A stat's `item` has its `label` and its `value`, or else a tick, a picture or an empty frame.
  stat-value:
    row:
      with: {word-size: "{max(min(value-size * 0.75, 12pt), 7pt)}"}
      align: "{value-align}"
      valign: middle
      items:
        - space: {width: 0, height: "{value-size * 1.05}"}
        - text:
            if: not item.picture
            value: "{item.is_tick ? tick : item.value}"
            style: stat-value
            size: "{item.is_frame ? 7pt : item.length > 9 ? min(word-size, 9.5pt) : item.length > 3 ? word-size : value-size}"
            max_lines: "{item.length > 9 ? 2 : 1}"
            align: "{value-align}"
            stroke: "{item.is_frame ? 'grey' : 'none'}"
            padding: "{item.is_frame ? 0.5mm : 0mm}"
            dash: [0.7mm, 0.6mm]
            radius: 0.8mm
        - image: {if: item.picture, source: "{item.picture}", width: "{value-size * 1.6}", height: "{value-size * 1.3}"}

  stat-tile:
    column:
      with: {value-size: "{[14pt, 13pt, 12pt, 11pt, 9.5pt, 8pt][step]}", value-align: centre}
      fill: tile
      radius: 1.4mm
      padding: "{step < 3 ? [1mm, 0.6mm, 0.8mm, 0.6mm] : [0.6mm, 0.4mm]}"
      gap: "{step < 3 ? 0.3mm : 0mm}"
      items:
        - use: stat-value
        - text: {if: item.label, value: "{item.label}", style: stat-label, size: "{step < 3 ? 7pt : 6.5pt}", align: centre}

  # Under the rules: as many to a row as their longest word allows, in rows that are about equally full.
  stat-tiles:
    column:
      with:
        step: "{max(tight, extras.most_stats > 8 ? 3 : 0)}"
        narrowest: "{extras.longest_word * (step < 3 ? 1.25mm : 1.15mm) + (tight < 5 ? 2.2mm : 4.5mm)}"
        most: "{max(min(floor((tiles-width or page.width / zoom - 7.4mm) / narrowest), tight < 3 ? 5 : 7), 1)}"
        rows: "{ceil(count(extras.stats) / most)}"
        across: "{ceil(count(extras.stats) / rows)}"
      gap: 0.8mm
      items:
        - repeat:
            each: range(0, count(extras.stats) - 1, across)
            as: first
            items:
              - row:
                  gap: 0.8mm
                  items:
                    - repeat:
                        each: slice(extras.stats, first, first + across)
                        items: [use: {component: stat-tile, grow: true}]

  # On a card with no rules, the stats are the card. Their size goes by the fullest card of the deck.
  stat-list:
    grid:
      with:
        step: "{min(tight + (extras.most_stats > 7 ? 2 : extras.most_stats > 4 or card.art or extras.frame ? 1 : 0), 5)}"
        value-size: "{[22pt, 16pt, 13pt, 11pt, 9pt, 7.5pt][step]}"
        value-align: right
      columns: "{count(extras.stats) > (page.width > page.height ? 4 : tight > 3 ? 8 : 14) ? 2 : 1}"
      gap: "{step < 2 ? 1.2mm : 0.6mm}"
      items:
        - repeat:
            each: extras.stats
            items:
              - row:
                  fill: tile
                  radius: 1.4mm
                  padding: "{[[3.2mm, 2.2mm, 1.4mm, 0.8mm, 0.5mm, 0.3mm][step], step < 4 ? 2.2mm : 1mm]}"
                  gap: 1mm
                  valign: middle
                  items:
                    - text: {value: "{item.label}", style: stat-label, size: "{[12pt, 10.5pt, 9pt, 8pt, 7pt, 6.5pt][step]}", colour: ink, grow: true}
                    - use: stat-value

  words:
    column:
      fill: panel
      radius: 1.6mm
      padding: "{tight < 4 or extras.is_plain ? [1.5mm, 2.1mm] : [1mm, 1.4mm]}"
      gap: 0.8mm
      valign: middle
      items:
        - use: {component: type-label, if: card.type}
        - space: {if: not card.text and card.type and (extras.stats or extras.paragraphs), grow: true}
        - text: {if: card.text and not lone-text and not squeezed, value: "{card.text}", style: rules, grow: true}
        - text: {if: card.text and squeezed, value: "{card.text}", style: rules, min_size: "{small-size}", paragraph_gap: 0.7mm, grow: true}
        - text: {if: lone-text, value: "{card.text}", style: [rules, lone-title], size: "{extras.stats or card.type ? 15pt : 19pt}", min_size: 13pt, balance: true, grow: true}
        - use: {component: stat-list, if: extras.stats and not has-words}
        - shape: {if: card.text and extras.paragraphs, height: 0.15mm, fill: hairline, after: 1mm}
        - repeat:
            each: extras.paragraphs
            items:
              - text: {value: "{item.label ? labelled : item.value}", with: {labelled: "**{item.label}:** {item.value}"}, style: paragraph, size: "{card.text or tight ? small-size : 10.5pt}"}
        - space: {if: not card.text and card.type and (extras.stats or extras.paragraphs), grow: true}
        - text: {if: lone-flavour, value: "{card.flavour}", style: flavour, size: 11pt, valign: middle, grow: true}
        - text: {if: card.flavour and not lone-flavour, value: "{card.flavour}", style: flavour, max_lines: "{tight ? 30 : 4}", padding: [0, 0, 0.5mm, 0]}

  # The picture gives way first when there is too little room.
  picture-above:
    column:
      with:
        share: "{page.height / zoom > 75mm ? 0.78 : card.flavour ? 0.5 : 0.7}"
        is-full: "{has-words or extras.stats}"
      gap: 1.3mm
      items:
        - use: {component: picture, if: card.art, grow: "{share * [1, 0.75, 0.55, 0.4, 0.3, 0.2][tight]}"}
        - use: {component: empty-frame, if: extras.frame and is-full, height: "{[17mm, 13mm, 10mm, 7mm, 5.5mm, 5.5mm][tight]}"}
        - use: {component: empty-frame, if: extras.frame and not is-full, grow: true}
        - use: {component: words, if: is-full, grow: 1}
        - use: {component: words, if: not is-full and (card.type or card.flavour)}

  picture-beside:
    row:
      with: {share: "{(page.width < 55mm ? 0.4 : 0.7) * [1, 0.8, 0.65, 0.5, 0.4, 0.3][tight]}"}
      gap: 1.3mm
      items:
        - use: {component: picture, grow: "{share}"}
        - use: {component: words, grow: 1}

  # A value of a few characters fills the card, as it does on a playing card.
  name-only:
    column:
      fill: ribbon
      radius: 1.6mm
      padding: 2.1mm
      items:
        - row: {if: card.cost, items: [use: coin]}
        - text: {if: not is-value, value: "{card.title}", style: lone-title, grow: true, align: centre, valign: middle, balance: true}
        - text: {if: is-value, value: "{card.title}", style: lone-title, size: 72pt, max_lines: 1, grow: true, align: centre, valign: middle}
        - use: {component: empty-frame, if: extras.frame, height: 25%, after: 1.3mm}
        - use: {component: type-label, if: card.type}

  # The card's own number, and the columns for which there was no room.
  footer:
    row:
      align: right
      gap: 0.8mm
      style: footnote
      items:
        - text: {if: extras.left_off, value: "… {join(slice(extras.left_off, 0, 2), ', ')}{count(extras.left_off) > 2 ? ' …' : ''}", grow: true, fill: panel, colour: red, radius: 1.2mm, padding: [0.3mm, 1.4mm]}
        - text: {if: extras.number, value: "{extras.number}", fill: panel, radius: 1.2mm, padding: [0.3mm, 1.4mm]}

  face:
    column:
      fill: "{own-colour}"
      radius: 2.8mm
      padding: [2mm, 1.3mm, 1.3mm, 1.3mm]
      gap: 1.1mm
      items:
        - use: {component: heading, if: card.title and not bare, after: "{tight > 3 ? 1.1mm : 1.8mm}"}
        - row: {if: card.cost and not card.title and not bare, items: [use: coin]}
        - use:
            component: "{bare ? 'name-only' : not has-picture ? 'words' : card.art and has-words and (page.width > page.height or page.height < 55mm) ? 'picture-beside' : 'picture-above'}"
            grow: true
        - use: {component: stat-tiles, if: extras.stats and has-words}
        - use: {component: footer, if: extras.number or extras.left_off}

# The white border hides a cut that is a little off. Small cards scale less than they shrink, to stay legible.
stack:
  with:
    is-shaped: "{page.shape != 'rectangle' and page.shape != 'rounded'}"
    shaped-zoom: "{page.shape == 'path' ? min(page.inner.width, page.inner.height) / 63.5mm : max(page.width, page.height) / 88.9mm}"
    zoom: "{max(is-shaped ? shaped-zoom : min(page.width, page.height) / 63.5mm, 0.86)}"
    own-colour: "{card.colour or type-colours[extras.group % count(type-colours)]}"
    band: "{page.height < 55mm or (tight > 3 and not extras.is_plain) ? 8.5mm : 11.5mm}"
    tick: ":check:"
    is-value: "{extras.title_length < 4 and not extras.is_plain}"
    has-words: "{card.text or extras.paragraphs}"
    has-picture: "{card.art or extras.frame}"
    bare: "{not (has-words or card.art or card.flavour or extras.stats or (extras.frame and not card.title))}"
    lone-text: "{card.text and not (card.title or has-picture or extras.paragraphs or tight)}"
    lone-flavour: "{card.flavour and not (has-words or has-picture or extras.stats or extras.is_plain)}"
    squeezed: "{extras.paragraphs or (tight > 2 and not extras.is_plain)}"
  scale: "{zoom}"
  italic_font: Noto Sans  # League Spartan has no italics.
  padding: "{is-shaped ? 0mm : 2.8mm}"
  items:
    - use: "{is-shaped ? 'shaped-face' : 'face'}"
