ruleset: script
players: {min: 2, max: 2}
head_start: 0
steady: 10
