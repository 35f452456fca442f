// A shade is a copy of a member's fighter, which the bot plays. A tell is a habit that gives a move away.
export default {
  name: "{name}'s shade",
  // For when its foe goes by the very same name.
  namesake: "{shade} (bot)",
  pick: "Or fight a member's shade",
  hint: "A shade plays with the habits of its owner.",
  offer: "You can fight a shade instead: another member's fighter, played by the bot.",
  nearest: "Fight the nearest shade",

  tell: "🔎 **Its tell:** {habit}",
  noTell: "🔎 It has no tell: its owner's duels show no clear habit.",
  tellOf: "🔎 {name} has a tell: {habit}",
  // It follows a head-to-head record.
  lastMeetings: "last {duels, plural, one {# duel} other {# duels}}",
  // Each says which stance someone tends to take. It is said of a shade, a rival or the reader.
  "habit.always": "Mostly {stance} ({times} of {total}).",
  "habit.opening": "{stance} in the first round ({times} of {total}).",
  "habit.won.keeps": "After a stance wins, the same one again ({times} of {total}).",
  "habit.won.up": "After a stance wins, the one that neither just took ({times} of {total}).",
  "habit.won.down": "After a stance wins, the one that it just beat ({times} of {total}).",
  "habit.tied.keeps": "After equal stances, the same one again ({times} of {total}).",
  "habit.tied.up": "After equal stances, the one that beats them ({times} of {total}).",
  "habit.tied.down": "After equal stances, the one that loses to them ({times} of {total}).",
  "habit.lost.up": "Off balance, the stance that just won ({times} of {total}).",
  "habit.lost.down": "Off balance, the safe stance, which neither just took ({times} of {total}).",

  "own.habit": "🔎 **Your habit:** {habit}",
  "own.none":
    "🔎 No habit of yours stands out in {duels, plural, one {your last duel} other {your last # duels}}. Keep mixing your stances.",
  "own.private":
    "From {duels, plural, one {your last duel} other {your last # duels}}. Only you are told.",
  "own.scouted":
    "From {duels, plural, one {your last duel} other {your last # duels}}. Rivals can see your tell.",
  // Each follows `own.habit`. The safe stance is the one that neither fighter took in the last round.
  "remedy.none": "That is about as often as it should be, so leave it.",
  "remedy.stance": "A rival who notices will take {counter}. Mix in {answer}, which beats it.",
  "remedy.tied": "Any of the three will do there, so take each as often.",
  "remedy.won.safe":
    "A rival who notices will match it. One time in three, take the stance that you just beat.",
  "remedy.won.risky": "Mostly take the stance that neither just took: there, it cannot be beaten.",
  "remedy.lost.safe":
    "A rival who notices will beat it. One time in three, take the stance that just beat you.",
  "remedy.lost.risky":
    "Your rival can beat that at no risk. Mostly take the stance that neither just took.",

  news: "👤 Your shade won {wins} and lost {losses}.",
  mine: "Your shade",
  about: "Others can fight your shade: your fighter, played by the bot. It costs you nothing.",
  learned:
    "{duels, plural, =0 {You have finished no duel with a member yet, so it plays at random.} one {It has learned from your last duel.} other {It has learned from your last # duels.}}",
  stances: "Your stances: {shares}",
  share: "{stance} {percent}%",
  tells: "**Your tells**",
  mend: "Vary these in your duels, and they will fade.",
  noTells: "You show no clear habit.",
  withdrawn: "Your shade is withdrawn: nobody can fight it.",
  howToWithdraw: "Stopping attacks also withdraws your shade, and hides your tell.",
  fightOwn: "Fight your shade",
  unpaid: "Your own shade pays nothing, nor does that of a linked account.",

  "refused.none": "{name} has not played yet, and so has no shade. Pick someone else.",
  "refused.withdrawn": "{name} has no shade to fight just now. Pick someone else.",
  "refused.nobody": "Nobody else here has a shade yet. Try a monster.",
  "refused.both": "Choose a monster or a player, not both.",

  "rules.what":
    "A **shade** is a member's fighter, played by the bot. You fight it at the lower of your two levels, with no clock.",
  "rules.learns":
    "It learns from its owner's last {duels, plural, one {# finished duel} other {# finished duels}} with members. With few duels, it plays almost at random.",
  "rules.tell":
    "Afterwards you see its **tell**: a habit too strong to be chance, if it has one. A challenge shows each player's tell too.",
  "rules.pays": "A win pays as a spar does, within the same daily limit.",
  "rules.owner":
    "Its owner loses nothing, and is not pinged. `/pvp off` withdraws it, and hides the tell.",
} as const;
