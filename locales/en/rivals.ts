// The Page, the Squire, the Knight and the Master. Their names and hints are in `names`.
// A `lesson` ends a fight that its rival won, and is on that rival's page of the rules.
export default {
  pick: "Or fight a rival",
  title: "Rivals",
  about: "Four foes who fight as players do",
  what: "A **rival** fights as a player does, with a class, its kit and its signature move. None sees the move that you are choosing. In a spar, a rival is of your level, and of any class.",
  safe: "When someone is off balance, the **safe stance** is the one that their barred stance beats: Feint if Strike is barred, Strike if Parry is, Parry if Feint is.",
  private:
    "Only you can see your fights with the Master, and what it has learned. Erasing your data deletes both.",
  "plays.page": "The Page takes any stance, at random.",
  "plays.squire":
    "The Squire takes the safe stance when you are off balance, and tosses a coin when it is.",
  "plays.knight": "The Knight takes the safe stance whenever either of you is off balance.",
  "plays.master":
    "The Master counts your last {choices, plural, one {# choice} other {# choices}} in duels, spars and other fights of two, and plays the best answer. Afterwards it shows what it used.",
  "lesson.page":
    "When your foe is off balance, take the stance that neither of you just took. It cannot lose.",
  "lesson.squire":
    "When you are off balance, don't repeat what beat you. Take the stance that neither of you just took.",
  "lesson.knight":
    "The Knight always plays safe. After your stance wins, take the one that it just beat.",
  "lesson.master":
    "Mix. When anyone is off balance, take the stance that neither just took two times in three. Otherwise, take any.",
  used: "🔎 **The Master used your habit:** {habit}",
  usedNone:
    "🔎 {choices, plural, =0 {The Master had not seen you fight. Now it has.} one {The Master found no clear habit in your last choice.} other {The Master found no clear habit in your last # choices.}}",
  "wins.page": "Nobody is more surprised than the Page.",
  "wins.squire": "The Squire hopes that someone saw.",
  "wins.knight": "The Knight salutes, by the book.",
  "wins.master": "The Master nods, as if it had been agreed.",
  "falls.page": "The Page goes back to polishing boots.",
  "falls.squire": "The spurs will have to wait.",
  "falls.knight": "That was not in the book.",
  "falls.master": "The Master smiles, and takes a note.",
} as const;
