/** What Why? says of a finished duel. {name} is its winner, where there is no {first} and {second}. */
export default {
  heading: "**What decided the fight**",
  "verdict.reading": "{name} picked the winning stance more often. The dice were about even.",
  "verdict.both": "{name} picked the winning stance more often, and had the better dice too.",
  "verdict.despite": "{name} picked the winning stance more often, and so won with worse dice.",
  "verdict.dice": "{name} had the better dice.",
  "verdict.rolls": "When both picked the same stance, the dice more often favoured {name}.",
  reads: "Winning stances: {first} {firstCount}, {second} {secondCount}",
  rolls: "Ties won on a roll: {first} {firstCount}, {second} {secondCount}",
  damage: "{name} dealt {dealt} damage. Average dice would deal {average}.",
} as const;
