format: 1
title: Joust
balance:
  free:
    cards.csv:*.power: {least: 0, most: 12}
    head_start: {least: 0, most: 10}
