# The default card when it is round, a hex, or cut along a path. It is a part of deck/default, and uses its names.
format: 1

components:
  # A stack in the page's own millimetres, inside the scaled card.
  unscaled:
    stack: {scale: "{1 / zoom}", items: [slot: ]}

  # A level strip of a disc or a hex, as wide as the shape allows. It runs `from` one height `to` another, where -1
  # is the top of the panel and 1 is its foot. Inside, `span` is its width.
  strip:
    column:
      with:
        far: "{min(max(abs(from), abs(to)), 0.99)}"
        chord: "{page.shape == 'round' ? sqrt(1 - far * far) : page.shape == 'hex' ? min(1, 2 * (1 - far)) : 1 - far / 2}"
        span: "{chord * (page.width - 2 * rim) / zoom}"
      anchor: top
      y: "{page.height / zoom / 2 + from * reach}"
      width: "{span}"
      height: "{(to - from) * reach}"
      items: [slot: ]

  # The picture has the cap above the ribbon, and gives way when there is too little room under it.
  banded-face:
    stack:
      with:
        reach: "{(page.height / 2 - rim) / zoom}"
        band: "{page.height < 70mm or tight > 3 ? 8.5mm : 10.5mm}"
        is-full: "{has-words or extras.stats}"
        highest: "{page.shape == 'hex' ? -0.64 : -0.74}"
        ribbon-top: "{not has-picture ? highest : not is-full ? 0.3 : [-0.2, -0.28, -0.36, -0.44, -0.5, -0.56][tight]}"
        ribbon-foot: "{ribbon-top + (card.title ? band / reach : 0)}"
        divide: "{page.height / 2 + max((ribbon-top + ribbon-foot) / 2, page.shape == 'hex' ? -0.5 : -1) * reach * zoom}"
        foot: "{page.shape == 'hex' ? 0.6 : page.shape == 'round' ? 0.66 : 0.74}"
        covers: "{card.art and card.fit == 'cover'}"
      items:
        - use:
            component: unscaled
            path: "{inset(page.outline, rim)}"
            clip: true
            items:
              - shape: {if: has-picture, height: "{divide}", fill: window}
              - use: {component: picture, if: covers, height: "{divide}", radius: 0}
              - shape: {y: "{divide}", height: "{page.height - divide}", fill: panel}
        - use:
            component: strip
            if: has-picture and not covers
            with: {from: "{page.shape == 'hex' ? -0.78 : page.shape == 'round' ? -0.88 : -0.97}", to: "{ribbon-top}"}
            items:
              - use: {component: picture, if: card.art, grow: true, fill: none, padding: 0.5mm}
              - use: {component: empty-frame, if: extras.frame, grow: true}
        - use:
            component: strip
            if: card.title
            with: {from: "{ribbon-top}", to: "{ribbon-foot}"}
            items:
              - row:
                  with: {has-coin: "{card.cost and has-picture}"}
                  height: "{band}"
                  gap: 1mm
                  items:
                    - use: {component: coin, if: has-coin}
                    - use: {component: ribbon, with: {span: "{has-coin ? span - band - 1mm : span}"}, grow: true}
        - use:
            component: coin
            if: card.cost and not (has-picture and card.title)
            anchor: bottom
            y: "{page.height / zoom / 2 + ribbon-top * reach - 0.8mm}"
        - use:
            component: strip
            with: {from: "{ribbon-foot + 0.02}", to: "{foot}"}
            items:
              - use: {component: words, grow: true, fill: none, padding: [0.6mm, 1mm]}
              - use: {component: stat-tiles, if: extras.stats and has-words, with: {tiles-width: "{span - 2.2mm}"}, padding: [0, 1.5mm]}
        - use:
            component: strip
            if: extras.number or extras.left_off
            with: {from: "{foot + 0.02}", to: "{foot + 0.2}"}
            items: [use: {component: footer, align: centre}]

  # A name alone, or whatever a small piece has room for.
  token-face:
    stack:
      with:
        is-small: "{page.inner.height < 24mm}"
        band: "{is-small ? 5mm : page.inner.height > 40mm ? 10.5mm : 7mm}"
        unit: "{max(min(page.inner.width, page.inner.height) / 9, 7.5pt)}"  # Of type.
      items:
        - use: {component: unscaled, path: "{inset(page.outline, rim)}", fill: ribbon}
        - column:
            with: {margin: "{rim * 0.75}"}
            x: "{(page.inner.x + margin) / zoom}"
            y: "{(page.inner.y + margin) / zoom}"
            width: "{(page.inner.width - 2 * margin) / zoom}"
            height: "{(page.inner.height - 2 * margin) / zoom}"
            gap: 0.4mm
            valign: middle
            items:
              - row: {if: card.cost, align: centre, items: [use: {component: coin, padding: 0.5mm}]}
              - use: {component: picture, if: card.art, grow: 2, fill: none, padding: 0}
              - use: {component: empty-frame, if: extras.frame and not is-small, height: 25%}
              - text:
                  if: card.title
                  value: "{card.title}"
                  style: lone-title
                  size: "{not bare ? [unit * 1.5, unit * 1.25, unit, 8pt, 7pt, 7pt][tight] : is-value ? 72pt : 24pt}"
                  min_size: 7pt
                  line_height: 1
                  grow: "{bare}"
                  align: centre
                  valign: middle
                  balance: true
              - use: {component: type-label, if: card.type and not is-small}
              - text: {if: card.type and is-small, value: "{card.type}", style: footnote, align: centre}
              - text: {if: card.text, value: "{card.text}", style: rules, size: 9pt, min_size: "{small-size}", line_height: 1.1, paragraph_gap: 0, grow: 2}
              - repeat:
                  each: "[extras.paragraphs, extras.stats]"
                  as: cells
                  items:
                    - repeat:
                        each: cells
                        items: [use: token-cell]
              - text: {if: card.flavour, value: "{card.flavour}", style: flavour, size: 7pt}
              - text: {if: extras.number, value: "{extras.number}", style: footnote, align: centre}

  token-cell:
    row:
      with: {is-stat: "{has(item, 'picture')}", value-size: "{[unit * 1.5, unit * 1.25, unit, 8pt, 7pt, 7pt][tight]}", value-align: centre}
      align: centre
      valign: middle
      gap: 0.8mm
      items:
        - text: {if: is-stat and item.label, value: "{item.label}", style: stat-label, size: "{tight > 1 ? 7pt : unit}"}
        - use: {component: stat-value, if: is-stat}
        - text: {if: not is-stat, value: "{item.label ? labelled : item.value}", with: {labelled: "**{item.label}:** {item.value}"}, size: 7pt, line_height: 1.1, align: centre}

  # A large piece of any other shape has the usual card inside it.
  inner-face:
    use:
      component: face
      with:
        margin: "{rim * 0.4}"
        heading-width: "{(page.inner.width - 2 * margin) / zoom - 2.6mm}"
        tiles-width: "{heading-width + 0.8mm}"
      x: "{(page.inner.x + margin) / zoom}"
      y: "{(page.inner.y + margin) / zoom}"
      width: "{(page.inner.width - 2 * margin) / zoom}"
      height: "{(page.inner.height - 2 * margin) / zoom}"
      fill: none

  # The card's colour runs over the cut, since a white border would show every wobble of the scissors.
  shaped-face:
    stack:
      with:
        rim: "{max(min(page.width, page.height) * 0.055, 2mm)}"
        is-token: "{bare or min(page.inner.width, page.inner.height) < 34mm}"
      items:
        - use: {component: unscaled, path: "{page.outline}", fill: "{own-colour}"}
        - use: "{is-token ? 'token-face' : page.shape == 'path' ? 'inner-face' : 'banded-face'}"
