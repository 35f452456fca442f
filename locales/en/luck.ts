export default {
  // Each must fit on one line of a phone. A read is a round in which one stance beat the other.
  "verdict.reading": "Won by reading ({won}–{lost}), with even dice.",
  "verdict.both": "Won by reads ({won}–{lost}) and luck ({luck} damage).",
  "verdict.despite": "Won by reading ({won}–{lost}), despite bad dice.",
  "verdict.dice": "Won by luck ({luck} damage), not reads ({won}–{lost}).",
  "verdict.rolls": "Won by tie rolls ({rolls}), not reads ({won}–{lost}).",
  "verdict.neither": "{name}: reads {won}–{lost}, luck {luck} damage.",

  heading: "**Reading and dice**",
  reads: "{name} out-read the foe in {count, plural, one {# round} other {# rounds}}.",
  damage: "{name} rolled {dealt} damage. Average dice would give {average}.",
  net: "So luck was worth {luck} damage to {name}. Less than {margin} either way counts as even.",
  method:
    "The average goes by each attack's chance to hit and its dice. It leaves out healing, who went first, and the rolls for the edge on equal stances, which went {won}–{lost}.",
} as const;
