# What the Alberta parts share.
format: 1
import: theme

# A party's colours go by its face of the party die. They differ in lightness, so they work in grey.
colours:
  party-1: "#a9e2ee"
  party-2: "#3bb094"
  party-3: "#c4302b"
  party-4: "#f7a13a"
  party-5: "#1b3f7a"
  party-6: white
  on-party-1: ink
  on-party-2: ink
  on-party-3: white
  on-party-4: ink
  on-party-5: white
  on-party-6: ink

  # An action's icon sits on a disc of its colour wherever there is room for one.
  action-doorknock: sage
  action-dogwhistle: hairline
  action-pamphlets: wheat
  action-fundraise: green
  action-advertise: red
  action-oppo: ink
  action-pray: sky
  action-card: blue
  on-action-doorknock: ink
  on-action-dogwhistle: ink
  on-action-pamphlets: ink
  on-action-fundraise: white
  on-action-advertise: white
  on-action-oppo: white
  on-action-pray: ink
  on-action-card: white

components:
  # Takes `action` and `side`.
  action-disc:
    image:
      source: "{action.id}"
      width: "{side}"
      height: "{side}"
      padding: "{side * 0.16}"
      form: ellipse
      fill: "action-{action.id}"
      colour: "on-action-{action.id}"
      stroke: ink
      stroke_width: "{side * 0.035}"

  # Takes `party`, which may be the undecided, and `side`.
  party-badge:
    image:
      source: "{party.emblem}"
      width: "{side}"
      height: "{side}"
      padding: "{side * 0.12}"
      radius: "{side * 0.16}"
      fill: "party-{party.die}"
      colour: "on-party-{party.die}"
      stroke: ink
      stroke_width: "{side * 0.03}"
