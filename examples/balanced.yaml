# Shields, great weapons, small blades, bows, fists and spells all stay worth taking.
ruleset: house
tune:
  layered.cuirass: 12
  layered.hauberk: 16
  layered.suit: 18
  layered.reinforced: 1
  layered.shield-armour: 2
  layered.natural-percent: 200
  house.stagger-percent: 25
  dr.steel: 16
  dr.leather: 8
  dr.wood: 7
