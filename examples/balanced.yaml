# Shields, great weapons, small blades, bows, fists and spells all stay worth taking.
ruleset: house
tune:
  # Armour catches fewer blows and stops more of each, so that small blows are not lost on it.
  layered.cuirass: 13
  layered.hauberk: 16
  layered.suit: 19
  layered.reinforced: 1
  layered.natural-percent: 300
  dr.steel: 18
  dr.bronze: 14
  dr.soft-metal: 11
  dr.leather: 10
  dr.cloth: 8
  house.stagger-percent: 25
  # A shield counts in plate too, and a runner is not untouchable.
  layered.shield-armour: 2
  house.momentum-percent: 50
