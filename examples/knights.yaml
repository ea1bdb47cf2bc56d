# Armoured foes are battered off their feet before they are hurt.
ruleset: house
tune:
  house.stagger-percent: 100
  stagger.forfeit: 8
  critical-dr: half
materials:
  star-iron: 15
armour:
  gambeson: {like: padded, type: hauberk, reinforced: true}
  brigandine: {like: scale-mail, type: cuirass, reinforced: true}
  tourney-plate: {like: plate, material: star-iron}
