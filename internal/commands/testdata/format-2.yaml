ruleset: house
tune:
  dr.bronze: 11
materials:
  star-iron: 15
armour:
  tourney-plate: {like: plate, material: star-iron}
spells:
  Two Winds:
    level: 1
    concentration: true
    lasts: 1 minute
    targets: self
    choices: [north, south]
    do:
      - {choice: north, modifiers: {resist: cold}}
      - {choice: south, modifiers: {resist: fire}}
