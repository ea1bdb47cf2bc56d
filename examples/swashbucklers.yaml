# Most blades meet only air, and light armour is worth wearing.
ruleset: dodge
tune:
  dodge.base: 12
  dodge.shield: 1
armour:
  buff-coat: {like: leather, dr: 2, encumbrance: 0}
  plate: {encumbrance: 7}
features:
  Cloak Flourish:
    about: A swirl of cloth that spoils a foe's aim until your next turn.
    everyone: true
    time: bonus
    ability: dex
    do: {save: wis, fail: {modifiers: {to: attack, mode: disadvantage}, until: my-turn-starts}}
