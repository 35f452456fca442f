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
  // Each is a whole sentence. `order` is a chain such as "Strike → Parry → Feint → Strike".
  "habit.always": "Mostly {stance} ({times} of {total}).",
  "habit.opening": "{stance} in the first round ({times} of {total}).",
  "habit.won.keeps": "The same stance again after it beat the other ({times} of {total}).",
  "habit.tied.keeps": "The same stance again after equal stances ({times} of {total}).",
  "habit.won.changes": "After a stance wins, the next in {order} ({times} of {total}).",
  "habit.tied.changes": "After equal stances, the next in {order} ({times} of {total}).",
  "habit.lost.changes": "After a stance is beaten, the next in {order} ({times} of {total}).",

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
  howToWithdraw: "Stopping attacks also withdraws your shade.",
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
  "rules.tell": "Afterwards you see its **tell**: a habit too strong to be chance, if it has one.",
  "rules.pays": "A win pays as a spar does, within the same daily limit.",
  "rules.owner": "Its owner loses nothing, and is not pinged. `/pvp off` withdraws it.",
} as const;
