# A fight costs about what it would in plain fifth edition.
ruleset: house
tune:
  layered.cuirass: 12
  layered.hauberk: 14
  layered.suit: 19
  layered.natural-percent: 200
  dr.steel: 24
  dr.bronze: 18
  dr.wood: 14
  dr.soft-metal: 14
  dr.leather: 12
  dr.cloth: 10
  house.stagger-percent: 10
