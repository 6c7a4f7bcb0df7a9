# A template prints one of these as {text.board.start}. Any of them may hold placeholders and :icons:.
board:
  start: Jetty
  finish: The sea
  beach: "**Beach:** take {numbers.beach, plural, one {# shell} other {# shells}}"
  rapids: "**Rapids:** forward {numbers.rapids}"
  reeds: "**Reeds:** back {numbers.reeds}"

# The bundled template `book` asks for these.
book:
  tagline: Race to the sea before you go soggy.
  facts:
    players: ":players: {numbers.players.min} to {numbers.players.max} players"
    time: ":clock: A quarter of an hour"
    goal: ":boat: First to the sea"
  contents: Contents
  link-key: "In the text, an arrow :arrow: and a number point to that section."
  footer: "{kit.title} · {part.title}"
  bullet: •

# What a screen reader says for each picture and icon of the rulebook, by its file's name.
alt-text:
  stream: A paper boat on a stream
  boat: boat
  rapids: rapids
  reeds: reeds
  shell: shell

# This replaces one of the bundled print guide's own lines.
guide:
  subtitle: Read this page first, and keep it out of the water.
