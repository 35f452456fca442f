export default {
  quoted: "“{text}”",
  ambiguous: "{typed} could be {names}. Which one?",
  "noSuch.item": "There is no item called {typed}.",
  "noSuch.spell": "There is no spell called {typed}.",
  "noSuch.monster": "There is no monster called {typed}.",
  "noSuch.topic": "There is no topic called {typed}.",
  "noSuch.setting": "There is no setting called {typed}.",
  nearMiss: "Did you mean {names}?",
  expired: "This has expired. Run the command again for a fresh one.",
  barred: "A moderator has barred you from playing in this server. Ask one to lift the bar.",
  alone:
    "Nobody else can join you in the bot's own DM. Play others in a friend's DM, a group or a server.",
  notInChats:
    "That needs a server that has added the bot. A chat has no admins and keeps the default rules, and the bot cannot run events in it.",
  forcedPrivate:
    "Nobody else would see this, so a duel or an attack cannot be played here: this server has not added the bot, and you lack **Use External Apps**. Play in a DM, or ask an admin for either. You can still play alone.",
  wrongChannel: "Honorbound is played in {channels}. Try it there.",
  notAChoice: "{typed} is not one of the choices: {choices}.",

  targetBot: "Bots don't fight. Pick a human member, or practise with `/spar`.",
  targetAbsent: "{name} is not here. Pick someone who is.",
  targetTimedOut: "{name} is timed out by a moderator, and can't fight back. Pick someone else.",
  targetGone:
    "{name} has left the game, and can't be fought until they play again. Pick someone else.",
  targetBarred: "{name} is barred from playing here. Pick someone else.",
  targetSelf:
    "To attack yourself, name another of your characters in the `character` option. You could pick {names}.",
  targetOnlySelf:
    "You can't attack yourself with one character. Pick another member, try `/spar`, or make a second character with `/character create` and name it in the `character` option.",
  characterOfAnother:
    "`character` names one of your own characters, with yourself as the target. Leave it out to attack someone else: their active character defends.",
  duelsOnly: "This server allows only duels. Challenge them with `/duel`.",
  targetBystander:
    "{name} hasn't played yet, and only players can be attacked here. Invite them with `/duel`.",
  optedOut: "You have opted out of open combat. `/pvp on` lets you back in.",
  optedInToday: "You can allow attacks again {when}: that works once a day.",
  optIn: "Allow attacks",
  targetOptedOut: "{name} has opted out of open combat. You can still ask them for a `/duel`.",
  fallen: "{name} has fallen, so that must wait. You respawn in {wait}.",
  targetFallen: "{name} has already fallen, and respawns in {wait}.",
  cooldown: "Catch your breath: the cooldown ends in {wait}.",
  notYourFight: "This is not your fight. Start your own with `/attack`.",
  inCombat:
    "You can't slip out of a fight that you joined while at half hit points or less. Fight on, or wait {wait}.",
  spells: "Spells",
  cannotPlay: "You can't use **{move}**.",
  takeOffArmor: "Take off armor",
  "move.potion": "potion",
  "move.reload": "reload",
  "move.breath": "breath",
  "move.missed": "missed turn",
  "move.yield": "yield",
  "hindrance.class": "Only a {caster} casts it. You can make one under Characters.",
  "hindrance.level": "It is learned at level {level}.",
  "hindrance.armor": "A mage cannot cast in armor. Taking it off frees you for the next fight.",
  "hindrance.no slot":
    "Your spells are spent. They return with a new duel, a fall, or five minutes of rest.",
  "hindrance.unhurt": "You are not hurt.",
  "hindrance.no potion": "You have none left for this duel.",
  "hindrance.loaded": "Your gun is loaded.",
  "hindrance.off balance":
    "Your {stance} was beaten, so you are off balance: nothing that counts as a {stance} this round.",
  "hindrance.not yours": "It is another class's signature move.",
  "hindrance.spent": "A signature move is made once a duel, and you have made yours.",
  "hindrance.over": "That duel is already over.",
  "hindrance.no gun": "You have no gun.",
  "hindrance.no breath": "Only a dragon breathes fire.",

  inDuel: "You are in a duel or a team fight. Finish it first: `/duel` shows it again.",
  showDuel: "Show my duel",
  targetInDuel: "{name} is in a duel or a team fight. Try again when it ends.",
  targetInCombat: "{name} is fallen or in the thick of a fight. Try again in a minute.",
  duelElsewhere: "Your duel is in {channel}. Use `/duel` there to show it again.",
  duelSelf: "You can't duel yourself. Pick another member, or `/spar` with a monster.",
  alreadyOpen: "Your open challenge still stands, and expires {when}. Cancel it to make another.",
  alreadyChallenged:
    "Your challenge to {name} still stands, and expires {when}. Cancel it to make another.",
  challengedOtherwise:
    "{format, select, ranked {{name} has already challenged you to a ranked duel. Accept or decline that first.} friendly {{name} has already challenged you to a friendly duel. Accept or decline that first.} other {{name} has already challenged you on other terms. Accept or decline that first.}}",
  tooManyChallenges:
    "You have {limit, plural, one {# challenge} other {# challenges}} waiting. Cancel one, or wait for an answer.",
  pestering:
    "{name} has not taken your last challenges. Leave them be for {wait}, or make an open one with a bare `/duel`.",
  challengeOver: "This challenge has expired or been answered. Make your own with `/duel`.",
  slowUnderWay: "You already have a slow duel with {name}. Finish it before you begin another.",
  slowFull: "You can have {limit} slow duels at once. Finish one first.",
  targetSlowFull: "{name} already has {limit} slow duels. Try again when one ends.",
  potionChosen:
    "That potion is your move in a slow duel. It stays in your pack until the round is fought.",
  challengerBarred: "{name} has been barred since, so the challenge is off.",
  ownChallenge: "This is your own challenge. Wait for an answer, or press Cancel.",
  notYourChallenge: "That button is not for you. Make your own challenge with `/duel`.",
  notYourDuel: "You are not in this duel. Start your own with `/duel` or `/spar`.",
  alreadyChosen: "You have already chosen this round, and your first choice stands.",
  nothingSpecial: "You have no spell, potion or gun in this duel. Pick a stance.",

  noDuelYet: "You have not finished a duel yet. Try `/duel` or `/spar`.",
  confidential: "That fight is private. Only its player can see it.",
  noDuel: "There is no fought duel {typed} here. Leave the number out for your latest.",
  duelUnfinished: "Duel #{number} has not ended, so its secret is still kept.",
  noSeason: "There has been no season {typed}. This is season {running}.",
  emptyLog: "The combat log is empty. `/attack` someone, then ask again.",
  noEntry:
    "The combat log has no entry {typed}. Old entries are cleared; `/log` lists the ones that remain.",
  oddsSelf: "`/odds` weighs you against someone else. Pick another member.",
  topics:
    "The topics are {topics}, or any item, class, spell, monster or armor class, such as `AC 3`.",
  unknownAc: "No armor is {typed} here. Try AC {valid}.",
} as const;
