# Words that every kit can use. A kit's own texts may replace any of them.

as-written: The original rules do not say, and this kit makes no ruling.

tile:
  label: "**{part.title}**, sheet {sheet.number} of {sheet.count}"
  steps: Cut on the solid line. Glue each edge over the flap with the same number.
  flap: Glue under edge {join}
  edge: Edge {join}

# The first page of a kit's single PDF.
guide:
  subtitle: Read this page first. It is the only one that makes no promises.
  paper: "Laid out for {paper.id, select, letter {US Letter} a4 {A4} other {{paper.id}}} paper"
  contents:
    title: What to print on what
    part: Part
    pages: Pages
    sheets: Sheets
    stock: Print on
    range: "{entry.first_page}–{entry.last_page}"
    stock-name: "{entry.stock, select, card {Card} other {Paper}}"
    sides: "{entry.two_sided, select, true {both sides} other {one side}}"
  printing:
    title: How to print
    size: "**Choose actual size,** or 100%. “Fit to page” shrinks everything."
    sides: "**Print two-sided,** flipping on the long edge. The blank backs are deliberate: they keep each part on its own sheets."
    one-sided: "**One-sided printer?** Use each part’s own PDF. Where it has backs, print the odd pages, turn the stack over and print the even ones."
  tools:
    title: What you need
    cut: Scissors or a craft knife, and a ruler
    glue: A glue stick
    stock: The heaviest card that your printer takes, or paper and a cereal box
  scale:
    title: Check the scale
    hint: Print this page alone and measure either bar. If it comes up short, your printer is spinning the numbers.
    metric: Exactly 100 mm
    imperial: Exactly 4 in

deck:
  title: Cards
