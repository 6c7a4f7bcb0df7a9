# The words for effects that a kit's text/cards.yaml may leave out.
effects:
  take_money:
    random: "Take **{amount}** from a random\_rival."
    chosen: "Take **{amount}** from a rival\_you\_name."
    each: "Take **{amount}** from each rival."
    strongest: "Take **{amount}** from your top\u2011polling\_rival."
    weakest: "Take **{amount}** from your lowest\u2011polling\_rival."
  rival_misses:
    random: "A random rival misses :hourglass: **{amount, plural, one {#\_turn} other {#\_turns}}**."
    chosen: "A rival you name misses :hourglass: **{amount, plural, one {#\_turn} other {#\_turns}}**."
    each: "Each rival misses :hourglass: **{amount, plural, one {#\_turn} other {#\_turns}}**."
    strongest: "Your top\u2011polling rival misses :hourglass: **{amount, plural, one {#\_turn} other {#\_turns}}**."
    weakest: "Your lowest\u2011polling rival misses :hourglass: **{amount, plural, one {#\_turn} other {#\_turns}}**."
  draw: "Draw :card: **another\_card**."
  if:
    money: "*If you have {amount} or more:*\n\t{effect}"
