export default {
  purse: "💰 {gold} gp · {honor} ⚜",
  rank: "rank #{rank}",
  findRival: "Find a rival",
  "next.class": "**Start here:** choose a class to keep.",
  "next.kit": "**Next:** your gold buys a kit that suits your class.",
  "next.technique": "**Next:** choose a technique for your duels. It is free this once.",
  challenged: "{name} has challenged you to a duel.",
  "next.resume": "**You are in a fight,** and its clock is running.",
  "next.daily": "**Next:** today's daily fight. You get one try.",
  "next.resume daily": "**Next:** your daily fight is waiting where you left it.",
  "next.gauntlet": "**Next:** the gauntlet. Seven fights in a row, and a relic for each win.",
  "next.resume gauntlet": "**Next:** your gauntlet run is waiting where you left it.",
  "next.resume spar": "**Next:** your spar is waiting where you left it.",
  resumeSpar: "Resume spar",
  "next.no light weapon": "**Next:** get a dagger or short sword. Your Backstab needs one.",
  "next.no blunt weapon": "**Next:** get a mace or quarterstaff. Your Grace needs a blunt weapon.",
  "next.first spar":
    "**Next:** learn to duel, in a guided spar of five rounds. You have nothing to lose.",
  "next.first duel":
    "**Next:** challenge someone. A ranked win earns honor ⚜ and a place on the board.",
  "next.spar": "**Next:** a spar still pays experience and gold today.",
  "next.duel": "**Next:** a ranked duel, for honor ⚜ and rating.",
  "next.barred": "A moderator has barred you from fighting in this server.",
  "next.habit":
    "**Next:** spar with a monster, and spot its habit. A win pays experience and gold.",
  "next.nothing": "Fight as you please. A new daily fight and more paid spars come {when}.",
  backToFight: "Back to the fight",
  "lesson.begin": "Learn to duel",
  "lesson.skip": "Skip lesson",
  "lesson.again": "Try again",
  "lesson.next": "Next spar",
  "lesson.triangle": "💡 Your foe will take {stance}. Beat it with **{move}**.",
  "lesson.own balance":
    "💡 Your foe will take {stance}, and you cannot take what beats it. Match it with **{move}**, and you both swing.",
  "lesson.off balance":
    "💡 Only {stance} beats **{move}**, and your foe cannot take it now. So **{move}** is safe.",
  "lesson.signature": "💡 Use your signature move, **{move}**. It cannot lose now.",
  "lesson.won":
    "💡 From now on, nobody tells you the foe's stance. Watch their earlier ones for a habit, and beat it.",
  "lesson.beaten":
    "💡 It went wrong in round {round}: {stance} beat your {own}. **{move}** would have won.",
  "lesson.matched":
    "💡 It went wrong in round {round}: you both took {stance}, so your foe swung too. **{move}** would have won.",

  "news.heading": "**While you were away**",
  "news.attacked": "{name} attacked you.",
  "news.killed": "{kills, plural, one {{name} killed you.} other {{name} killed you # times.}}",
  "news.beaten":
    "{deaths, plural, one {{name} attacked you, and fell.} other {{name} attacked you, and fell # times.}}",
  "news.traded": "{name} attacked you: you won {deaths} and lost {kills}.",
  "news.others":
    "{count, plural, one {# other attacked you too.} other {# others attacked you too.}}",
  "news.earned": "Swinging back earned you {honor} ⚜.",
  "news.lostNothing": "Dying cost you nothing.",
  "news.seasonOver": "Season {season} ended.",
  "news.seasonWon": "{name} won season {season}.",

  pvpOn: "Open combat is **on**: you can attack and be attacked.",
  pvpOff: "Open combat is **off**: you can't attack or be attacked. Duels and spars still work.",
  pvpGoingOff:
    "You have just been in a fight, so open combat goes **off** in {wait}. You can't attack meanwhile. Duels and spars still work.",
  stopAttacks: "Stop attacks",
  barsOn: "Health bars are **on**. With a screen reader, hide them.",
  barsOff: "Bars are **off**: your fights show only the numbers.",
  hideBars: "Hide bars",
  showBars: "Show bars",

  "help.title": "⚔️ Honorbound",
  "help.start":
    "`/play` is all that you need to type. Choose one of six classes, take its kit, and you are ready.",
  "help.fights": "**Ways to fight**",
  "help.duel":
    "`/duel` a rival. You both choose in secret: Strike beats Feint, Feint beats Parry, Parry beats Strike.",
  "help.tournament": "`/tournament` runs a contest for up to 64 players.",
  "help.daily": "`/daily` is one fight a day, the same for everyone.",
  "help.gauntlet": "`/gauntlet` is seven fights in a row.",
  "help.melee": "`/melee` in teams, or as a party against monsters.",
  "help.spar": "`/spar` a monster, on your own.",
  "help.attack": "`/attack` anyone, at once.",
  "help.honor":
    "Beating a player earns honor ⚜, halved each time it is the same one. Dying costs nothing.",
  "help.addToAccount": "Play in your DMs",
  "help.addToServer": "Add to a server",
  "help.icons": "Icons: {source}, {licence}.",
  "help.leaving":
    "Not for you? `/pvp off` stops attacks, and `/privacy` exports or erases your data.",
  hello:
    "Hello! I run quick duels of secret moves, right here in the chat. Press **Play** to choose a class. There is no sign-up, and only you will see it.",
  helloAdmins: "Admins can keep the game to some channels, or change its rules, under Settings.",

  "sheet.hp": "{hp} hp",
  "sheet.scores": "Str {str} · Dex {dex} · Con {con}",
  "sheet.spells": "📖 {left} of {slots, plural, one {# spell} other {# spells}} left",
  "sheet.trait": "**{trait},** in duels:",
  "sheet.aim": "Aim ({figure}): hits a new fighter {hit, number, percent} of the time.",
  "sheet.xp": "{xp}/{to} xp to level {level}",
  "sheet.topLevel": "{xp} xp, the highest level",
  "sheet.season": "Season: {tally}",
  "sheet.allTime": "All time: {tally}",
  "sheet.streak": "streak {streak}",
  "sheet.rival": "Chief rival: {name}, {wins}–{losses}",
  "sheet.rating": "Rating **{rating}** · {change} in {duels, plural, one {# duel} other {# duels}}",
  "sheet.ratingAlt": "Rating, duel by duel: {ratings}.",
  "sheet.bystander": "A bystander: has not played yet, and counts as a new fighter.",
  "sheet.optedOut": "Opted out of open combat.",
  "sheet.barred": "Barred by a moderator.",
  "sheet.another": "Someone else",
  "sheet.whose": "Whose sheet would you like to see?",
  "sheet.pick": "Choose a member",
} as const;
