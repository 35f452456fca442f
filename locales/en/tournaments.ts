export default {
  "title.arena": "Arena #{number}",
  "title.knockout": "Knockout #{number}",
  "how.arena":
    "Fight as many duels as you can in {span}. A win is {win} points, and a draw {draw}. You can join late.",
  "how.knockout": "Win and go through, or lose and be out. The last one left is champion.",
  terms: "Everyone fights at level {level}, in plain gear.",
  bestOfThree: "The final is best of three.",
  weekly: "It is held every week.",
  startsAt: "It starts {when}, on {date}.",
  startsByHand: "It starts when its organiser presses Start.",
  startQuestion: "Start it on {date}? That is {when}.",
  readIn: "Times are read in {zone}, and shown in your own time zone.",
  // A member can type these two as a start. The second has the weekday's whole name.
  "example.wait": "10 min",
  "example.weekday": "Friday 20:00",
  nobodyYet: "Nobody has joined yet.",
  entered: "**{count} of {most} joined:** {names}",
  more: "{count} more",
  pings: "You are pinged for each of your duels, and have {span} to press Ready.",
  noThread: "The duels will be posted here. For a thread, give the bot {permissions}.",
  noPicture: "For pictures, give the bot {permissions}.",
  join: "Join",
  leave: "Leave",
  start: "Start",
  "details.entrants": "Players",
  "details.table": "Standings",
  "details.rounds": "Bracket",

  endsAt: "It ends at {time}, {when}.",
  closing: "Time is up. The last duels still count.",
  duelsIn: "The duels are in {channel}.",
  tableLine: "`{place}` {name} {points, plural, one {# point} other {# points}}",
  record: "{wins} won, {draws} drawn, {losses} lost",
  "aheadBy.head to head": "Ahead by the duels between them",
  "aheadBy.opponents": "Ahead by stronger opponents",
  "aheadBy.lot": "Ahead by drawing lots",
  paused: "Paused",
  "heading.place": "#",
  "heading.name": "Player",
  "heading.points": "Points",
  "heading.wins": "Won",
  tableAlt: "The standings. {leaders}",
  tableAltRow: "{name}: {points}",
  andMore: "{count, plural, one {And # more} other {And # more}}",
  "waiting.nobody free": "⏳ {name} waits: nobody else is free.",
  "waiting.rematch": "⏳ {name} waits up to {span} for someone new, and then has a rematch.",
  "waiting.closing": "⏳ {name} has finished.",
  "waiting.rival undecided": "⏳ {name} waits for another duel to end.",
  "waiting.rival busy": "⏳ {name} waits: their rival is in another fight.",

  "round.final": "Final",
  "round.semis": "Semi-finals",
  "round.quarters": "Quarter-finals",
  "round.of": "Round of {players}",
  "tie.against": "{first} against {second}",
  "tie.score": "{first} against {second}, {firstWins}–{secondWins}",
  "tie.awaits": "{name} awaits a rival",
  "tie.duel": "{winner} beat {loser}",
  "tie.walkover": "{winner} had a walkover against {loser}",
  "tie.seeding": "{winner} drew twice with {loser}, and goes through as the higher seed",
  "tie.bye": "{winner} has a bye",
  "tie.bothOut": "{first} and {second} were both absent",
  "slot.bye": "bye",
  "slot.walkover": "walkover",
  bracketAlt:
    "The bracket of {count, plural, one {# player} other {# players}}. The Bracket button gives it as text.",

  champion: "🏆 {name} is champion!",
  noChampion: "It has ended with no champion.",
  "place.2": "🥈 {name}",
  "place.3": "🥉 {name}",
  prize: "+{gold} gp",
  "unpaid.small field": "No prizes: they need {field} players who each fought a duel to its end.",
  "unpaid.same field":
    "No prizes: they need {field} players who have not played for prizes in the last {days, plural, one {# day} other {# days}}.",
  "off.cancelled": "It was cancelled.",
  "off.skipped": "This week was skipped. The series goes on.",
  "off.too few": "It was called off, since it needs at least two players.",
  "off.lapsed": "It was called off, since it was not started in time.",
  "off.left out": "It was called off, since `channels` no longer allows games here.",
  "off.made way": "It made way for another tournament, since nobody else had joined.",
  "off.stopped":
    "It was stopped, since the bot could not post its duels. An admin can check its permissions here.",
  "seriesEnded.cancelled": "The weekly series has ended with it.",
  "seriesEnded.channel":
    "The weekly series has ended. A moderator can create it again in a game channel.",
  "seriesEnded.unplayed":
    "The weekly series has ended, since it was not being played. A moderator can create it again.",
  "best.1": "Best: first of {players} in {tournament}",
  "best.2": "Best: second of {players} in {tournament}",
  "best.3": "Best: third of {players} in {tournament}",

  pairing: "⚔️ {first} against {second}",
  pressReady: "Both press Ready within {span}, or the absent one loses.",
  oneReady: "✅ {ready} is ready. {other} must press Ready {when}.",
  ready: "Ready",
  score: "So far: {firstWins}–{secondWins}",
  walkover: "**Walkover:** {winner} wins, since {loser} was not there. No honor or rating changes.",
  bothAbsent: "**Walkover:** neither {first} nor {second} was there.",
  rejoin: "Anyone who was absent is paused, until they press Join.",
  pairingOff: "The duel between {first} and {second} was not fought.",

  "own.entered": "You are in. You will be pinged for your first duel.",
  "own.checked in":
    "You have checked in. If you get a place, you will be pinged for your first duel.",
  "own.called": "Your duel is waiting. Press Ready.",
  "own.fighting": "You are in your duel now.",
  "own.elsewhere": "You will be paired once your other fight is over.",
  "own.paused": "You are paused. Press Join to be paired again.",
  "own.out": "You are out.",
  "own.waiting.nobody free": "You are waiting, since nobody else is free. You will be pinged.",
  "own.waiting.rematch": "Only your last rival is free. You wait up to {span} for someone new.",
  "own.waiting.closing": "You have finished. The last duels are still being fought.",
  "own.waiting.rival undecided": "Your next rival is still to be decided. You will be pinged.",
  "own.waiting.rival busy": "Your rival is in another fight. You will be pinged.",
  youLeft: "You have left {tournament}.",
  "leaving.place": "Leave {tournament}? You cannot join again, and your rival gets a walkover.",
  "leaving.pairing": "Leave {tournament}? Your rival gets a walkover. You can join again later.",
  "leaving.duel": "Leave {tournament}? That yields the duel that you are in.",
  cancelling:
    "Cancel {tournament}? Nobody gets a prize, and it is not held again. Duels that have begun go on.",
  cancelled: "{tournament} is cancelled.",
  started: "{tournament} has started.",
  removed: "{name} is out of this tournament, and cannot join it again.",

  none: "No tournament has been held in this channel.",
  pitch:
    "In an **arena** everyone keeps fighting for {span}, so it suits most groups. In a **knockout** one loss puts you out.",
  "new.arena": "New arena",
  "new.knockout": "New knockout",
  others: "Other tournaments",
  "listed.open": "{count, plural, one {# player has} other {# players have}} joined",
  "listed.running": "{count, plural, one {# player} other {# players}}, being played now",
  "listed.finished": "{count, plural, one {# player} other {# players}}, won by {name}",
  "listed.noChampion": "{count, plural, one {# player} other {# players}}, no champion",

  "refused.organisersOnly":
    "Only moderators can create a tournament in this server. An admin can change `organisers`.",
  "refused.moderatorsSchedule":
    "Only moderators can repeat a tournament, or set its start more than a day ahead. Yours must be held once, and start within a day.",
  "refused.organisingAnother":
    "You can organise tournaments one at a time. Finish or cancel the one that you have.",
  "refused.organisedUnplayed":
    "Your last tournaments ended with no duel fought. You can create another {when}, or ask a moderator.",
  "refused.exists":
    "This channel has a tournament already. Finish or cancel it, or use another channel.",
  "refused.cannotHold":
    "A tournament cannot be held here, since the bot must be able to post its duels.",
  "refused.badStart":
    "{typed} is not a time that the bot can read. Try {examples}. Times are read in `{timeZone}`, the `time-zone` of this server.",
  "refused.startOutOfRange":
    "That is {date}. Give a start that is still to come, and within {span}.",
  "refused.badLength":
    "{typed} is not a length for an arena. Give one from {least} to {most}, such as `20 min`.",
  "refused.badLevel": "{typed} is not a level. Give one from 1 to {most}.",
  "refused.lengthOfKnockout":
    "A knockout has no length: it ends with its final. Leave out `length`, or choose `arena`.",
  "refused.finalOfArena": "An arena has no final. Leave out `final`, or choose `knockout`.",
  "refused.noSuch":
    "There is no tournament {typed} in this server. `/tournament show` lists the latest.",
  "refused.over": "Tournament #{number} is over.",
  "refused.notOrganiser": "Only its organiser or a moderator can do that.",
  "refused.alreadyStarted": "It has started already.",
  "refused.tooFew":
    "It needs at least two players. Each presses Join, and that includes you if you want to play.",
  "refused.targetNotEntered": "{name} is not in this tournament.",
  "refused.alreadyEntered": "You are in this tournament already.",
  "refused.accountEntered": "Another user of your account has entered. One account gets one place.",
  "refused.removed": "You were taken out of this tournament, and cannot join it again.",
  "refused.knockedOut": "You are out of this knockout, and cannot join it again.",
  "refused.full": "It is full: {most} players is the limit.",
  "refused.entriesClosed": "It is too late to join this one.",
  "refused.notEntered": "You are not playing in this tournament.",
  "refused.notYourPairing":
    "This duel is between two other players. You will be pinged for your own.",
  "refused.pairingOver": "This pairing is over.",
  youAreReady: "You are ready. The duel begins in its own message, once your rival is too.",
  "rules.level":
    "Everyone fights at one level, in plain gear. The duels pay honor and rating, as ranked ones do.",
  "rules.arena":
    "**Arena:** you are paired again after each duel, until time is up. A win is {win} points, and a draw {draw}.",
  "rules.knockout":
    "**Knockout:** one loss puts you out. The best rated may skip the first round, which is called a bye.",
  "rules.walkover":
    "**Walkover:** if your rival does not press Ready within {span}, you win without a fight, and without honor. In an arena, such wins score once for each rival.",
  "rules.prizes":
    "The best three get a trophy, if they won a duel. They get gold too if {field} players each fought a duel to its end, and had not played for prizes in the last {days, plural, one {# day} other {# days}}.",
  "refused.teamsOfKnockout": "Only an arena can have teams. Choose `arena`, or leave out `teams`.",
  "refused.called": "Your next tournament duel is waiting. Press Ready first.",
  "refused.removingARival":
    "You are playing in it, so only a moderator can take out a rival of yours.",
} as const;
