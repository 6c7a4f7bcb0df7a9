# Played by a model from the printed kit alone, with a list of dice.
format: 1
players: 3
referee:
  level: standard
  bots: [2, 3]
moves:
  - vote A
  - sheet roll 1
  - vote A
  - sheet roll 2
  - vote A
  - roll 6
  - roll 2
  - stake B
  - sheet roll 1
  - vote B
  - vote B
  - roll 5
  - roll 5
  - roll 3
  - vote A
  - sheet roll 5
  - vote A
  - sheet roll 5
  - vote A
  - roll 4
  - roll 2
  - roll 4
  - roll 4
  - roll 5
  - roll 1
  - roll 3
  - roll 5
  - roll 5
  - roll 6
  - roll 1
  - vote A
  - sheet roll 5
  - vote A
  - sheet roll 1
  - vote B
  - roll 6
  - roll 4
  - roll 2
  - roll 4
  - roll 3
  - roll 1
  - roll 5
  - roll 6
  - roll 4
  - roll 3
  - roll 6
  - roll 1
  - roll 2
  - roll 2
  - roll 3
  - stake B
  - vote A
  - stake B
  - roll 2
  - roll 2
  - roll 2
  - roll 5
  - roll 3
  - roll 1
  - roll 6
  - roll 2
  - roll 6
  - roll 6
  - roll 5
  - roll 6
  - roll 3
  - roll 5
  - roll 2
  - roll 6
  - roll 1
  - stake A
  - sheet roll 3
  - vote B
  - stake A
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 6
  - roll 3
  - roll 1
  - roll 6
  - roll 4
  - roll 2
  - roll 3
  - roll 5
  - stake B
  - vote A
  - stake B
  - roll 2
  - roll 1
  - roll 6
  - roll 6
  - roll 6
  - roll 2
  - roll 4
  - roll 1
  - roll 2
  - roll 4
  - roll 1
  - roll 3
  - roll 5
  - roll 6
  - roll 2
  - roll 2
  - roll 6
  - roll 6
  - vote A
  - stake A
  - vote A
  - roll 1
  - roll 6
  - roll 4
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 2
  - roll 3
  - roll 2
  - roll 6
  - roll 6
  - roll 1
  - roll 5
  - roll 5
  - vote A
  - sheet roll 6
  - vote A
  - vote A
  - roll 1
  - roll 3
  - roll 5
  - roll 6
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 5
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 1
  - roll 4
  - roll 5
  - roll 2
  - roll 5
  - roll 2
  - roll 6
  - stake A
  - sheet roll 5
  - vote B
  - vote A
  - roll 1
  - roll 1
  - roll 4
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 4
  - roll 6
  - roll 3
  - roll 5
  - roll 4
  - roll 3
  - roll 1
  - vote A
  - stake A
  - vote A
  - roll 4
  - roll 6
  - roll 4
  - roll 4
  - roll 1
  - roll 5
  - roll 3
  - roll 4
  - roll 4
  - roll 1
  - roll 2
  - roll 4
  - roll 5
  - roll 6
  - roll 2
  - roll 3
  - roll 5
  - roll 5
  - vote A
  - vote A
  - stake B
  - roll 4
  - roll 5
  - roll 6
  - roll 1
  - roll 3
  - roll 6
  - roll 2
  - roll 2
  - roll 3
  - roll 3
  - roll 6
  - roll 3
  - roll 6
  - roll 6
  - roll 2
  - roll 3
  - roll 4
  - roll 3
  - roll 1
  - roll 5
  - vote A
  - vote A
  - stake B
  - roll 3
  - roll 2
  - roll 3
  - roll 6
  - roll 3
  - roll 5
  - roll 2
  - roll 5
  - roll 6
  - roll 3
  - roll 3
  - roll 4
  - roll 5
  - roll 1
  - roll 2
  - roll 1
  - roll 6
  - roll 6
  - roll 1
  - roll 3
  - vote A
  - stake A
  - vote A
  - roll 6
  - roll 3
  - roll 5
  - roll 1
  - roll 4
  - roll 4
  - roll 2
  - roll 1
  - roll 3
  - roll 2
  - roll 3
  - roll 5
  - roll 2
  - roll 4
  - roll 3
  - roll 1
  - roll 2
  - vote A
  - vote A
  - vote A
  - roll 6
  - roll 6
  - roll 4
  - roll 6
  - roll 6
  - roll 3
  - roll 5
  - roll 3
  - roll 6
  - roll 2
  - roll 6
  - roll 4
  - roll 3
  - roll 5
  - roll 2
  - roll 5
  - roll 4
  - roll 1
  - roll 1
  - vote A
  - vote A
  - vote A
  - roll 1
  - roll 2
  - roll 4
  - roll 3
  - roll 6
  - roll 4
  - roll 5
  - roll 6
  - roll 5
  - roll 2
  - roll 4
  - roll 1
  - roll 4
  - roll 3
  - roll 3
  - roll 2
  - roll 4
  - roll 6
  - roll 4
  - roll 4
  - vote A
  - vote A
  - vote A
  - roll 5
  - roll 2
  - roll 6
  - roll 2
  - roll 6
  - roll 5
  - roll 2
  - roll 1
  - roll 6
  - roll 6
  - roll 1
  - roll 4
  - roll 2
  - roll 1
  - roll 1
  - roll 4
  - roll 3
  - roll 5
  - roll 6
  - roll 4
  - vote A
  - vote A
  - vote A
  - roll 3
  - roll 1
  - roll 1
  - roll 1
  - roll 3
  - roll 4
  - roll 2
  - roll 1
  - roll 4
  - roll 4
  - roll 6
  - roll 3
  - roll 1
  - roll 5
  - roll 6
  - roll 3
  - roll 2
  - roll 4
  - roll 6
  - roll 4
  - vote A
  - stake A
  - vote A
  - roll 3
  - roll 6
  - roll 1
  - roll 5
  - roll 6
  - roll 1
  - roll 1
  - roll 1
  - roll 3
  - roll 2
  - roll 1
  - roll 5
  - roll 2
  - roll 6
  - roll 5
  - roll 6
  - vote A
  - vote A
  - vote A
  - roll 2
  - roll 2
  - roll 1
  - roll 1
  - roll 3
  - roll 3
  - roll 5
  - roll 5
  - roll 5
  - roll 3
  - roll 4
  - roll 5
  - roll 4
  - roll 2
  - roll 2
  - roll 3
  - roll 4
  - vote A
  - vote A
  - vote A
  - roll 4
  - roll 6
  - roll 2
  - roll 4
  - roll 4
  - roll 3
  - roll 5
  - roll 3
  - roll 2
  - roll 3
  - roll 6
  - roll 3
  - roll 3
  - roll 4
  - roll 2
  - roll 2
  - roll 5
  - roll 6
  - roll 3
  - roll 6
files:
  rules:
    ruleset: superdelegate
    players: {min: 3}
    race: {target: 628, primaries: 50, bonus: 4}
    dice: {min: 1, max: 10}
    points: {nominee: 2, runner_up: 1, last_turn: 10}
    stakes: {each: 5, win: 3, upset: 6, loss: 3}
    supply: {players: 6, extra_rows: 2}
    rulings:
      tied-primary: no-bonus
      tied-finish: extra-ballot
      tied-score: shared
    variant: stakes
  calendar:
    - {id: iowa, name: Iowa, date: 2008-01-03}
    - {id: new-hampshire, name: New Hampshire, date: 2008-01-08}
    - {id: michigan, name: Michigan, date: 2008-01-15}
    - {id: nevada, name: Nevada, date: 2008-01-19}
    - {id: south-carolina, name: South Carolina, date: 2008-01-26}
    - {id: florida, name: Florida, date: 2008-01-29}
    - {id: alabama, name: Alabama, date: 2008-02-05}
    - {id: alaska, name: Alaska, date: 2008-02-05}
    - {id: arizona, name: Arizona, date: 2008-02-05}
    - {id: arkansas, name: Arkansas, date: 2008-02-05}
    - {id: california, name: California, date: 2008-02-05}
    - {id: colorado, name: Colorado, date: 2008-02-05}
    - {id: connecticut, name: Connecticut, date: 2008-02-05}
    - {id: delaware, name: Delaware, date: 2008-02-05}
    - {id: georgia, name: Georgia, date: 2008-02-05}
    - {id: idaho, name: Idaho, date: 2008-02-05}
    - {id: illinois, name: Illinois, date: 2008-02-05}
    - {id: kansas, name: Kansas, date: 2008-02-05}
    - {id: massachusetts, name: Massachusetts, date: 2008-02-05}
    - {id: minnesota, name: Minnesota, date: 2008-02-05}
    - {id: missouri, name: Missouri, date: 2008-02-05}
    - {id: new-jersey, name: New Jersey, date: 2008-02-05}
    - {id: new-mexico, name: New Mexico, date: 2008-02-05}
    - {id: new-york, name: New York, date: 2008-02-05}
    - {id: north-dakota, name: North Dakota, date: 2008-02-05}
    - {id: oklahoma, name: Oklahoma, date: 2008-02-05}
    - {id: tennessee, name: Tennessee, date: 2008-02-05}
    - {id: utah, name: Utah, date: 2008-02-05}
    - {id: louisiana, name: Louisiana, date: 2008-02-09}
    - {id: nebraska, name: Nebraska, date: 2008-02-09}
    - {id: washington, name: Washington, date: 2008-02-09}
    - {id: maine, name: Maine, date: 2008-02-10}
    - {id: maryland, name: Maryland, date: 2008-02-12}
    - {id: virginia, name: Virginia, date: 2008-02-12}
    - {id: hawaii, name: Hawaii, date: 2008-02-19}
    - {id: wisconsin, name: Wisconsin, date: 2008-02-19}
    - {id: ohio, name: Ohio, date: 2008-03-04}
    - {id: rhode-island, name: Rhode Island, date: 2008-03-04}
    - {id: texas, name: Texas, date: 2008-03-04}
    - {id: vermont, name: Vermont, date: 2008-03-04}
    - {id: wyoming, name: Wyoming, date: 2008-03-08}
    - {id: mississippi, name: Mississippi, date: 2008-03-11}
    - {id: pennsylvania, name: Pennsylvania, date: 2008-04-22}
    - {id: indiana, name: Indiana, date: 2008-05-06}
    - {id: north-carolina, name: North Carolina, date: 2008-05-06}
    - {id: west-virginia, name: West Virginia, date: 2008-05-13}
    - {id: kentucky, name: Kentucky, date: 2008-05-20}
    - {id: oregon, name: Oregon, date: 2008-05-20}
    - {id: montana, name: Montana, date: 2008-06-03}
    - {id: south-dakota, name: South Dakota, date: 2008-06-03}
  referee:
    simulation: {games: 10000, seed: 1}
    levels:
      easy: {points: -1}
      hard: {points: 1}
    bots:
      weathervane:
        title: The Weathervane
        code: W
        flavour: Usually follows the wind, but is subject to gusts.
        rows:
          - if:
              lead: {most: 0}
            roll: {1-3: A, 4-6: B}
          - if:
              leader_extra_dice: {least: 2}
            do: stake-leader
          - if:
              to_go: {most: 80}
              lead: {least: 6}
            do: leader
          - if:
              lead: {most: 4}
            roll: {1-2: trailer, 3-6: leader}
          - if:
              lead: {most: 14}
            roll: {1: trailer, 2-6: leader}
          - {do: leader}
      contrarian:
        title: The Contrarian
        code: C
        flavour: Liked the winner before it was popular, or will have.
        rows:
          - if:
              lead: {most: 0}
            roll: {1-3: A, 4-6: B}
          - if:
              to_go: {most: 80}
              lead: {least: 6}
            do: leader
          - if:
              lead: {least: 10}
              leader_extra_dice: {most: 0}
            do: stake-trailer
          - if:
              lead: {most: 39}
              trailer_more_dice: true
            do: trailer
          - if:
              lead: {most: 4}
            roll: {1-2: trailer, 3-6: leader}
          - {do: leader}
    example:
      delegates: [108, 105]
      rolls: [5, 2]
