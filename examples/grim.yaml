# Every blow that lands draws blood, and a critical can end a fight.
ruleset: house
tune:
  dr.steel: 9
  dr.bronze: 7
  dr.wood: 5
  dr.soft-metal: 5
  dr.leather: 4
  dr.cloth: 3
  minimum-damage: 1
  critical: max
