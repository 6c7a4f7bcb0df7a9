format: 1
import: alberta/theme
size: [520mm, 380mm]
stack:
  items:
    - track:
        x: 25mm
        y: 0
        ring: [30, 23]
        cell_size: 16.5mm
        each: track
        items:
          - text: {value: "{item.percent}", stroke: ink, align: centre, valign: middle}
    - image: {source: mountains, width: 300mm, anchor: centre}
