export default {
  "soak.all": "soak {dice}",
  "soak.lower": "soak {dice}-low",
  "soak.higher": "soak {dice}-high",
  ward: "ward {ward}",
  shieldWard: "shield ward {ward}",

  "note.bothHands": "The shield is put away: the {item} needs both hands.",
  "note.firearmsOff": "The {item} is put away while firearms are off.",
  "note.cannotCast": "A mage cannot cast in armor.",
  "note.noFreeHand": "A ranger needs a free hand for the second blade.",
  "note.battered":
    "{stepsLost, plural, =0 {The {item} is battered: it has {marks} of the {most} marks that cost a step of soak.} one {The {item} is battered: its soak is down # step, and it has {marks} of the {most} marks that cost another.} other {The {item} is battered: its soak is down # steps, and it has {marks} of the {most} marks that cost another.}}",
  "note.ruined": "The {item} is battered: it soaks nothing until it is repaired.",
  "note.foul": "The {item} is foul, and misfires on 1–{upTo} until it is cleaned.",
} as const;
