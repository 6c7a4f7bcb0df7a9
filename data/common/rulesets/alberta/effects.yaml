# The words for effects and tests that a kit's text/cards.yaml and text/referee.yaml may leave out.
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

referee:
  if:
    waffle_gap:
      least: its waffle pile is {amount} or more from the best rival’s
      most: its waffle pile is within {amount} of the best rival’s
    doorknock_staff: {yes: it has staff for doorknocking, no: it has no staff for doorknocking}
    dogwhistle_staff: {yes: it has staff for dogwhistles, no: it has no staff for dogwhistles}
    pamphlet_staff: {yes: it has staff for pamphlets, no: it has no staff for pamphlets}
    fundraise_staff: {yes: it has staff for fundraising, no: it has no staff for fundraising}
    ad_staff: {yes: it has staff for ads, no: it has no staff for ads}
    oppo_staff: {yes: it has staff for oppo, no: it has no staff for oppo}
