# Optional house rules, and not the author's: the smallest changes that give each paid mode a use in a duel.
#   Id Insinuation costs 4 HP, not 2, which gives Ego Whip a use with 9 abilities.
#   Psionic Blast deals 1d6+2, not 1d6, which gives Psionic Blast a use with 5 abilities.
#   Intellect Fortress gives +5, not +4, which gives Intellect Fortress a use with 6 abilities.
# docs/playtest.md has the evidence. `npm run playtest` writes both files.
attackModes:
  Id Insinuation:
    cost: 4
  Psionic Blast:
    damage: 1d6+2
defenseModes:
  Intellect Fortress:
    bonus: 5
