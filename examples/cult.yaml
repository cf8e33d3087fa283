# A party meets a psionic cult, from the first roll to the next morning.
# Each step lists the faces rolled at the table. Leave `dice` out and they are rolled from --seed.
title: The Cult of the Open Eye
combatants:
  - {
      name: Ilsa,
      side: Party,
      level: 7,
      hp: 34,
      mind: 16,
      cha: 12,
      maxAbilities: 8,
      ac: 12,
      at: [0, 0],
      abilities: [Empathy, Telepathy, Levitation, Cell Adjustment, Danger Sense, Mind Mending],
    }
  - {
      name: Brann,
      side: Party,
      level: 6,
      hp: 41,
      mind: 9,
      ac: 16,
      at: [5, 5],
      weapon: { name: Axe, bonus: 7, damage: 1d10+2 },
    }
  - {
      name: Tove,
      side: Party,
      level: 3,
      hp: 11,
      mind: 12,
      ac: 14,
      at: [18, -4],
      weapon: { name: Bow, bonus: 4, damage: 1d6+1, speed: 8 },
    }
  - { name: Pale Abbot, side: Cult, level: 8, hp: 30, mind: 17, abilities: 7, ac: 13, at: [26, -2] }
  - { name: Acolyte, side: Cult, level: 2, hp: 9, mind: 13, abilities: 1, at: [24, 10] }
fight: false
script:
  - { do: use, by: Ilsa, ability: Danger Sense, dice: [12] }
  - { do: start, dice: [5, 2] }

  - { do: defend, by: Ilsa, mode: Intellect Fortress }
  - { do: attack, by: Ilsa, mode: Ego Whip, target: Pale Abbot, dice: [14, 3, 5, 16] }
  - { do: attack, by: Pale Abbot, mode: Psionic Blast, target: Tove, dice: [5, 6] }
  - { do: attack, by: Acolyte, mode: Mind Thrust, target: Brann, dice: [9] }
  - { do: strike, by: Brann, target: Acolyte, dice: [11, 9] }

  - { do: attack, by: Ilsa, mode: Ego Whip, target: Pale Abbot, dice: [6] }
  - { do: attack, by: Pale Abbot, mode: Id Insinuation, target: Brann, dice: [13, 4, 2, 5, 7, 2] }
  - { do: pass, by: Brann }

  - { do: attack, by: Ilsa, mode: Ego Whip, target: Pale Abbot, dice: [17, 6, 4, 3] }
  - { do: pass, by: Pale Abbot }
  - { do: pass, by: Brann }

  - { do: attack, by: Ilsa, mode: Mind Thrust, target: Pale Abbot, dice: [12, 7] }
  - { do: end }

  - { do: remove, target: [Pale Abbot, Acolyte] }
  - { do: xp, target: [Ilsa, Brann, Tove], amount: 10 }
  - { do: rest, hours: 2 }
  - { do: sleep, dice: [3, 5, 17] }
