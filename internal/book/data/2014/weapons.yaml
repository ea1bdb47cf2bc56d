# The weapons of fifth edition (2014), the two firearms of 2024, and the unarmed strike. Distances are in feet.
weapons:
  Battleaxe: {damage: 1d8 slashing, versatile: 1d10 slashing, reach: 5}
  Blowgun: {damage: 1 piercing, is: [ranged, loading], normal: 25, long: 100}
  Club: {damage: 1d4 bludgeoning, is: [light, monk-weapon], reach: 5}
  Dagger: {damage: 1d4 piercing, is: [finesse, thrown, light, monk-weapon], reach: 5, normal: 20, long: 60}
  Dart: {damage: 1d4 piercing, is: [finesse, ranged], normal: 20, long: 60}
  Flail: {damage: 1d8 bludgeoning, reach: 5}
  Glaive: {damage: 1d10 slashing, is: [heavy, two-handed], reach: 10}
  Greataxe: {damage: 1d12 slashing, is: [heavy, two-handed], reach: 5}
  Greatclub: {damage: 1d8 bludgeoning, is: two-handed, reach: 5}
  Greatsword: {damage: 2d6 slashing, is: [heavy, two-handed], reach: 5}
  Halberd: {damage: 1d10 slashing, is: [heavy, two-handed], reach: 10}
  Hand Crossbow: {damage: 1d6 piercing, is: [ranged, light, loading], normal: 30, long: 120}
  Handaxe: {damage: 1d6 slashing, is: [thrown, light, monk-weapon], reach: 5, normal: 20, long: 60}
  Heavy Crossbow: {damage: 1d10 piercing, is: [ranged, heavy, two-handed, loading], normal: 100, long: 400}
  Javelin: {damage: 1d6 piercing, is: [thrown, monk-weapon], reach: 5, normal: 30, long: 120}
  Lance: {damage: 1d12 piercing, is: [two-handed, couched, awkward], reach: 10}
  Light Crossbow: {damage: 1d8 piercing, is: [ranged, two-handed, loading], normal: 80, long: 320}
  Light Hammer: {damage: 1d4 bludgeoning, is: [thrown, light, monk-weapon], reach: 5, normal: 20, long: 60}
  Longbow: {damage: 1d8 piercing, is: [ranged, heavy, two-handed], normal: 150, long: 600}
  Longsword: {damage: 1d8 slashing, versatile: 1d10 slashing, reach: 5}
  Mace: {damage: 1d6 bludgeoning, is: monk-weapon, reach: 5}
  Maul: {damage: 2d6 bludgeoning, is: [heavy, two-handed], reach: 5}
  Morningstar: {damage: 1d8 piercing, reach: 5}
  Musket: {damage: 1d12 piercing, is: [ranged, two-handed, loading], normal: 40, long: 120}
  Net:
    is: ranged
    normal: 5
    long: 15
    hit:
      condition: restrained
      escape: 10
      ends: rescue
      size: large
      remind: It is also freed by 5 slashing damage to the net, which has AC 10.
  Pike: {damage: 1d10 piercing, is: [heavy, two-handed], reach: 10}
  Pistol: {damage: 1d10 piercing, is: [ranged, loading], normal: 30, long: 90}
  Quarterstaff: {damage: 1d6 bludgeoning, versatile: 1d8 bludgeoning, is: monk-weapon, reach: 5}
  Rapier: {damage: 1d8 piercing, is: finesse, reach: 5}
  Scimitar: {damage: 1d6 slashing, is: [finesse, light], reach: 5}
  Shortbow: {damage: 1d6 piercing, is: [ranged, two-handed], normal: 80, long: 320}
  Shortsword: {damage: 1d6 piercing, is: [finesse, light, monk-weapon], reach: 5}
  Sickle: {damage: 1d4 slashing, is: [light, monk-weapon], reach: 5}
  Sling: {damage: 1d4 bludgeoning, is: ranged, normal: 30, long: 120}
  Spear: {damage: 1d6 piercing, versatile: 1d8 piercing, is: [thrown, monk-weapon], reach: 5, normal: 20, long: 60}
  Trident: {damage: 1d6 piercing, versatile: 1d8 piercing, is: thrown, reach: 5, normal: 20, long: 60}
  Unarmed Strike: {damage: 1 bludgeoning, is: [monk-weapon, unarmed], reach: 5}
  War Pick: {damage: 1d8 piercing, reach: 5}
  Warhammer: {damage: 1d8 bludgeoning, versatile: 1d10 bludgeoning, reach: 5}
  Whip: {damage: 1d4 slashing, is: finesse, reach: 10}
