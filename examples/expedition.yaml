# Three fights with a rest and a night between, for `expedition`. A night heals every HP, and little psionic damage.
title: Down to the sunken temple
combatants:
  - { name: Brann, level: 6, hp: 41, ac: 16, mind: 9, weapon: { name: Axe, bonus: 7, damage: 1d10+2 } }
  - { name: Ilsa, level: 7, hp: 34, ac: 12, mind: 16, abilities: 6, weapon: { name: Mace, bonus: 3, damage: 1d6 } }
  - name: Odo
    level: 5
    hp: 28
    ac: 15
    mind: 14
    weapon: { name: Mace, bonus: 4, damage: 1d6+1 }
    actions: [{ name: Cure, cost: 3, range: 5, heal: 1d8+5 }]
expedition:
  - name: The gate
    fight:
      - { name: Guard 1, level: 4, hp: 24, ac: 15, weapon: { name: Spear, bonus: 4, damage: 1d8 } }
      - { name: Guard 2, level: 4, hp: 24, ac: 15, weapon: { name: Spear, bonus: 4, damage: 1d8 } }
  - rest: { hours: 1 }
  - name: The cloister
    fight:
      - { name: Adept 1, level: 4, hp: 18, mind: 15, abilities: 4 }
      - { name: Adept 2, level: 4, hp: 18, mind: 15, abilities: 4 }
  - sleep: true
  - name: The sanctum
    fight:
      - { name: Pale Abbot, level: 8, hp: 40, ac: 13, mind: 17, abilities: 7 }
      - { name: Warden, level: 5, hp: 30, ac: 16, weapon: { name: Halberd, bonus: 5, damage: 1d10 } }
