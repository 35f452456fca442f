export default {
  heading: "Privacy",
  stored:
    "**Stored:** your Discord id and name, language, characters, purchases, fights, tournaments, house and options, moderators' actions on you, and when you last played or were away.",
  begins:
    "It starts when you play or use an admin command, or someone attacks, challenges or moderates you. Reading help, rules or a board stores nothing. The bot can't read messages.",
  used: "**Used** only for the game in this server or chat, and never sold or shared. The bot's host can see it.",
  shade:
    "Your shade learns from your finished public duels. Challenges show your tell and head-to-head record, unless you use `/pvp off`.",
  kept: "**Kept:** the log, spars, team fights and friendly duels for {log}. The rest until you erase it, {removed} after the bot is removed, or a year after a chat, or a server without the bot, was last used.",
  keptLonger:
    "If you never play, your name goes with the log, or after a year if the audit has it. Backups keep data until they are replaced, but restoring one undoes no erasure.",
  keptChampion: "An erased champion's id is kept a day at most, to take the role back.",
  choices: "**Your choices:** export all of it, or erase your names and id.",
  remains:
    "After erasing, a keyed hash of your id and nameless fight records remain, so that farming limits, your rating, a bar and an opt-out still hold.",
  questions:
    "Erase works here, or everywhere at once, even where you have left. For questions, ask whoever added the game who its host is.",
  export: "Export",
  erase: "Erase",

  exportWhole: "This is everything stored about you here.",
  exportPart: "This is part of what is stored about you here. There is more than one file holds.",
  exportLast: "This is the last of what is stored about you here.",
  exportOthers: "Other people appear only as numbers.",
  nextPart: "Next part",

  eraseQuestion:
    "**Erase your data here?** Your characters, honor and gear are lost. Your names and id are removed from the game, even from other players' logs and past duels. This can't be undone.",
  eraseYields: "You are in a duel, and would yield it.",
  everywhere: "Erase everywhere",
  everywhereQuestion:
    "**Erase your data in every server and chat?** Your characters, honor and gear are lost in all of them, and you yield any duel that you are in. This can't be undone.",
  afterErasing:
    "Where it still can, the bot edits your name out of the leaderboard, tournaments, and the challenges and endings of the last {log}. Attacks, pings, announcements and shared screens stay in Discord as they are. Nobody can attack or challenge you until you play again, with a new starter.",
  shareOutdated:
    "A name has been removed from the game since this screen was opened. Open the screen again to share it.",
  habitsWithheld:
    "This fight was not fought out, so its transcript, which holds the shade's habits, is not shown.",
  erased: "Your names and id are erased from the game here.",
  erasedEverywhere: "Your names and id are erased from the game in every server and chat.",
  playAgain: "Playing again stores your name and id anew.",
} as const;
