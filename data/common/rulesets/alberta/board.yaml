track:
  key:
    usual-win: "**{square.percent} usually wins:** the leading party’s bonus of {seats.bonus_total, plural, one {# seat} other {# seats}} makes it a majority."
    band: The small numbers are seats.
