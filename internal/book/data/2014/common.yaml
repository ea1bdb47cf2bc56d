# What every creature can do.
features:
  Dodge Action:
    about: Until your next turn, attacks on you have disadvantage and your DEX saves advantage.
    everyone: true
    targets: self
    do: {condition: dodging, until: its-turn-starts}
  Dash:
    about: Double your movement for this turn.
    everyone: true
    targets: self
    do: {modifiers: {has: dashing}, until: this-turn-ends}
  Hide:
    about: Stealth against your foes' passive Perception. Your next attack has advantage, unless they find you first.
    everyone: true
    targets: self
    do: {hide: true, pass: {condition: hiding}}
  Search:
    about: Perception against the Stealth of each foe that is hiding.
    everyone: true
    targets: self
    do: {search: true}
  Ready:
    about: Keep your action for a moment that you name. Until your next turn, taking it costs your reaction.
    everyone: true
    targets: self
    do: {modifiers: {has: readied}, until: its-turn-starts}
  Disengage:
    about: Your moves draw no opportunity attack for the rest of this turn.
    everyone: true
    targets: self
    do: {modifiers: {has: disengaged}, until: this-turn-ends}
  Opportunity attack:
    about: One melee attack on a foe that you see leave your reach.
    everyone: true
    time: reaction
    when: foe-leaves
    unless: [blinded, target-invisible]
    do: {weapon: melee}
  Help:
    about: Before your next turn, the next attack on this foe has advantage, or this ally's next check.
    everyone: true
    hostile: true
    range: touch
    do:
      - {unless: friend, modifiers: {to: attacked, mode: advantage, unless: source, once: use}, until: my-turn-starts}
      - {if: friend, unless: itself, part: check, modifiers: {to: check, mode: advantage, once: use}, until: my-turn-starts}
  Grapple:
    about: Your Athletics against its Athletics or Acrobatics, to hold it in place.
    everyone: true
    time: attack
    range: touch
    only: {unless: outsized}
    do: {contest: athletics, versus: [athletics, acrobatics], fail: {condition: grappled, ends: source-down}}
  Escape:
    about: Try to break out of a grapple, a web or the like.
    everyone: true
    targets: self
    do: {break-free: true}
  Rescue:
    about: Shake another awake, put out its flames, stanch its wound or pull it free, where the effect allows that.
    also: [Wake, Shake Awake, Free Another]
    everyone: true
    targets: other
    range: touch
    do: {break-free: true}
  Shove:
    about: Your Athletics against its Athletics or Acrobatics, to knock it down or push it.
    everyone: true
    time: attack
    range: touch
    choices: [prone, push]
    only: {unless: outsized}
    do:
      contest: athletics
      versus: [athletics, acrobatics]
      fail: [{condition: prone, choice: prone}, {push: 5, choice: push}]
  Potion of Healing:
    about: Heals 2d4 + 2.
    also: [Potion, Healing Potion]
    item: {kind: potion}
    everyone: true
    range: touch
    do: {heal: 2d4 + 2}
  Potion of Greater Healing:
    about: Heals 4d4 + 4.
    item: {kind: potion}
    everyone: true
    range: touch
    do: {heal: 4d4 + 4}
  Potion of Superior Healing:
    about: Heals 8d4 + 8.
    item: {kind: potion}
    everyone: true
    range: touch
    do: {heal: 8d4 + 8}
  Potion of Supreme Healing:
    about: Heals 10d4 + 20.
    item: {kind: potion}
    everyone: true
    range: touch
    do: {heal: 10d4 + 20}
  Put Out Flames:
    about: Drop prone and roll, to stop burning.
    everyone: true
    targets: self
    only: {if: target-burning}
    do: [{end: burning}, {condition: prone}]
  Armour Without Proficiency:
    about: Disadvantage on every d20 that uses STR or DEX, and no spells. It comes with /armour set proficient:false.
    modifiers: [{to: [attack, save, check], mode: disadvantage, any: [str, dex]}, {has: no-spells}]
