# Words that every kit can use. A kit's own texts may replace any of them.

as-written: The original rules do not say, and this kit makes no ruling.

tile:
  label: "**{part.title}**, sheet {sheet.number} of {sheet.count}"
  steps: Cut on the solid line. Glue each edge over the flap with the same number.
  flap: Glue under edge {join}
  edge: Edge {join}
