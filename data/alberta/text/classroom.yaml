# The classroom sheet. Whatever it says of a result is chosen by the engine's count, so it holds under other rules.
classroom:
  title: Votes against seats
  subtitle: Everyone gets one vote. What happens next is the lesson.
  name: Name
  intro: >-
    The game shares out {seats.total} seats in proportion to the vote. Then the **leader,** the party with the most votes, takes
    a **bonus** of {seats.bonus_per_rival, plural, one {# seat} other {# seats}} from each rival. A **majority** is {seats.majority} seats
    or more. Here are three made-up election nights. Watch the dark bars: they are the ones that get to govern.
  nights:
    label: Night {number}
    votes: Share of the vote
    seats: Share of the seats
    leader: >-
      {night.leader_vote} of the vote wins {night.result, select, majority {a majority} other {{night.leader_seats, plural, one {# seat} other {# seats}}}}
    smallest: "{smallest.vote} of the vote wins {smallest.seats, plural, =0 {no seats} one {# seat} other {# seats}}"
    result: "{night.result, select, majority {A majority} minority {A minority needs a partner} other {Nobody can govern}}"
    share: "{share} ({row.seats, plural, one {# seat} other {# seats}})"
    caption: >-
      The lead goes to {night.leader.mention}, with {night.leader_seats, plural, one {# seat} other {# seats}}:
      {night.result, select, majority {enough to govern alone} other {{short} short of a majority}}.
  chart:
    title: What the bonus does
    across: The leader’s share of the vote
    by-vote: Seats from votes
    bonus: Bonus
    majority: "Majority: {seats.majority} seats"
    with: "{square.percent} with the bonus"
    without: "{square.percent} without"
    note: If every rival can pay in full, and before the total is corrected.
  real:
    title: Is it really like this?
    ridings: >-
      **Not quite.** A real province is divided into **ridings,** and each elects the one candidate with the most votes there,
      even if most people voted for someone else. That is **first past the post.**
    caricature: >-
      The game’s flat bonus is a **caricature** of it. In real life, nobody is handed extra seats. The leader often gets more than its share,
      but that depends on where its voters live. A small party that is strong in one place can win there, and the party with
      the most votes can lose.
  table:
    title: Your class’s election
    hint: "Play a game, then copy the votes and seats from the score sheet.\nShare of the seats = seats ÷ {seats.total} × {everyone}."
    vote: Share of the vote
    seats: Final seats
    share: Share of the seats
    gap: Seat share minus vote share
  questions:
    title: Question period
    list:
      gap: On each night, how far apart are the leader’s two bars? Who paid for that?
      close: On the last night, compare the top two parties. How far apart are they in votes? In seats?
      small: Your favourite party is polling last. Do you still vote for it? Why?
      fair: What is good about one party governing alone? What is good about needing a partner?
      own: Write a rule for seats that you think is fairer. Would the winner of your game vote for it?
