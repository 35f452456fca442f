export default {
  linked:
    "{users, plural, =2 {{first} and {second} are now one account.} other {{first} and {second} are now one account, of # users.}}",
  linkedMeans: "They share a cooldown and repeat kills, and kills between them pay nothing.",
  unlinked: "{name} is unlinked. For honor, that takes effect {when}.",
  barred:
    "{name} is barred: they can't fight or be fought, and are off the boards. Unbarring restores it all.",
  unbarred: "{name} is no longer barred, and is back on the boards.",
  unbar: "Unbar",
  renamed: "They are now called {name}, and any other characters of theirs have neutral names.",
  renamedMeans:
    "The game will not show their Discord name again. They can rename their characters, unless barred.",
  duelNumber: "duel #{number}",
  duelsEnded: "Ended what {name} had open: {duels}. Nobody wins or loses.",

  voidQuestion:
    "{kills, plural, =0 {Void the ranked wins of {killer}?} one {Void {honor} ⚜ from # kill by {killer}?} other {Void {honor} ⚜ from # kills by {killer}?}}",
  voidPairQuestion:
    "{kills, plural, =0 {Void the ranked wins of {killer} over {victim}?} one {Void {honor} ⚜ from # kill of {victim} by {killer}?} other {Void {honor} ⚜ from # kills of {victim} by {killer}?}}",
  voidTakes:
    "The experience, gold and loot that they paid go too. So does any season's crown that they won.",
  voidUnrates:
    "Everyone's rating will be worked out again without {count, plural, one {# ranked win} other {# ranked wins}}.",
  voidPlaces:
    "They lose the places, trophies and prizes that those wins earned in {count, plural, one {# tournament} other {# tournaments}}. A knockout disqualifies them.",
  final: "This can't be undone.",
  voided: "Voided {honor} ⚜ from {kills, plural, one {# kill} other {# kills}}.",
  rerated:
    "Everyone's rating has been worked out again without {count, plural, one {# ranked win} other {# ranked wins}}.",
  placesRevised:
    "The results of {count, plural, one {# tournament} other {# tournaments}} have been corrected.",
  crownsMoved:
    "{count, plural, one {The champion of season {seasons} has lost the crown.} other {The champions of seasons {seasons} have lost their crowns.}}",
  rerating:
    "Everyone's rating is being worked out again without {count, plural, one {# ranked win} other {# ranked wins}}. Play goes on meanwhile, and a large server can take a few minutes.",
  beingVoided: "Their kills are being voided. In a moment, the audit will show the total.",
  ledgerKeeps: "The ledger keeps both the awards and their reversal.",

  audit: "Audit",
  actions: "Admin actions",
  feeding: "Kills that look like feeding",
  feedingHint:
    "From the last {span}: a hint, not proof. Bad luck or an easy habit can look the same.",
  none: "None.",
  noMore: "No more.",
  first: "First",
  pickPair: "Void a pair's kills",
  thrownPair: "{victim} hardly fought in {thrown} of {losses} losses to {killer}",
  throwawayPair: "{killer} has {kills}–0 against {victim}, a new account that never wins",
  "did.link": "{actor} linked {subject} and {other}",
  "did.unlink": "{actor} unlinked {subject}",
  "did.bar": "{actor} barred {subject}",
  "did.unbar": "{actor} unbarred {subject}",
  "did.rename": "{actor} renamed the characters of {subject}",
  "did.renameUser": "{actor} renamed {user}, now {subject}",
  "did.endDuel": "{actor} ended duel #{number} of {subject}",
  "did.remove": "{actor} removed {subject} from tournament #{number}",
  "did.readmit": "{actor} let {subject} back into tournament #{number}",
  "did.endSeason": "{actor} ended season {number}",
  "did.void":
    "{actor} voided {honor} ⚜ from {kills, plural, one {# kill} other {# kills}} by {subject}",
  "did.voidPair":
    "{actor} voided {honor} ⚜ from {kills, plural, one {# kill} other {# kills}} of {other} by {subject}",
  "did.unrate": "{count, plural, one {# ranked win} other {# ranked wins}} unrated",
  "did.set": "{actor} set {name}: {before} → {after}",

  needsPermission: "That needs the {permission} permission in this server. Ask someone who has it.",
  notAPerson: "Bots don't play. Pick a human member.",
  alreadyLinked: "Those two are already one account.",
  notLinked: "{name} is not linked to anyone.",
  alreadyBarred: "{name} is already barred.",
  notBarred: "{name} is not barred.",
  notDuelling: "{name} is in no duel, and has no challenge waiting.",
  nothingToVoid: "{name} has no such paid kills left to void, and no such rated wins.",
  neverPlayed: "{name} has no character here.",
} as const;
