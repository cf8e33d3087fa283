# Psionics among claws and spells: a caster, a breath, a routine, a paralysing touch and a mode of the GM's own.
# The script plays two rounds with the faces rolled at the table. `--interactive` goes on from there.
title: The barrow under the ice
rules:
  attackModes:
    Brain Lock: { unlock: 2, cost: 3, damage: 1d4, save: will, inflicts: { name: Locked, rounds: 2, psionicAC: -4 } }
initiative: [Party, Barrow]
combatants:
  - { name: Ilsa, side: Party, level: 7, hp: 34, mind: 16, abilities: 7, ac: 12, at: [0, 0] }
  - name: Maud
    side: Party
    level: 5
    hp: 24
    mind: 17
    dex: 14
    at: [-10, 20]
    weapon: { name: Dagger, bonus: 2, damage: 1d4 }
    actions:
      - { name: Fireball, cost: 7, speed: 8, range: 240, burst: 20, damage: 5d6, save: reflex }
      - { name: Bless, cost: 3, speed: 8, range: 60, inflicts: { name: Blessed, rounds: 6, attack: 1, saves: 1 } }
  - name: Brann
    side: Party
    level: 6
    hp: 41
    str: 16
    ac: 16
    at: [10, 5]
    weapon: { name: Axe, bonus: 7, damage: 1d10+2 }
    actions:
      - { name: Healing potion, heal: 2d4+2, charges: 1 }
  - name: Rime Wyrm
    side: Barrow
    level: 7
    hp: 48
    ac: 16
    at: [45, 0]
    modes: [Mind Blank]
    conditions: [{ name: Regenerating, eachRound: 2 }]
    weapon: { name: Bite, bonus: 7, damage: 2d6 }
    actions:
      - { name: Frost breath, speed: 6, cone: true, range: 50, damage: 3d6, save: fortitude, perDay: 2 }
  - name: Ghoul
    side: Barrow
    level: 3
    hp: 22
    ac: 13
    mindless: true
    at: [50, 15]
    weapon:
      name: Claw
      bonus: 3
      damage: 1d3
      times: 2
      save: fortitude
      inflicts: { name: Paralysed, rounds: 1d4, losesTurns: true }
      and: [{ name: Bite, damage: 1d6 }]
script:
  - { do: attack, by: Ilsa, mode: Brain Lock, target: Rime Wyrm, dice: [11, 3, 6] }
  - { do: act, by: Maud, action: Fireball, target: Ghoul, dice: [{ total: 15 }, 17, 4] }
  - { do: act, by: Rime Wyrm, action: Frost breath, target: Brann, dice: [4, 2, 5, 15, 8] }
  - { do: advance, by: Brann, target: Ghoul }
  - { do: strike, by: Ghoul, target: Brann, dice: [16, 2, 5, 2, 7, 18, 4] }

  - { do: attack, by: Ilsa, mode: Id Insinuation, target: Rime Wyrm, dice: [4, 5, 3, 4, 16] }
  - { do: act, by: Maud, action: Bless, target: Ilsa }
  - { do: advance, by: Rime Wyrm, target: Ilsa }
  - { do: pass, by: Brann }
  - { do: roll, roll: 2d6, label: The ghoul's morale, dice: [3, 4] }
  - { do: advance, by: Ghoul, target: Maud }
  - { do: note, text: The ice over the doorway starts to crack. }
