# Optional house rules, and not the author's.
# With 9 abilities at 5 ft, best play gives each attack mode a tenth of its attacks or more.
#   Id Insinuation: HP is 5, not 2.
#   Psychic Crush: HP is 10, not 5.
#   Psionic Blast: Psionic damage is 1d6+2, not 1d6.
# docs/playtest.md has the evidence. `npm run playtest` writes both files.
attackModes:
  Psionic Blast:
    damage: 1d6+2
  Id Insinuation:
    cost: 5
  Psychic Crush:
    cost: 10
