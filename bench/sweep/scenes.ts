/** The states that no crawl from a command reaches. Add one when the sweep names something that it missed. */

import { DAY, MINUTE, SECOND } from "../../test/arena.js";
import { winFights } from "../../test/gauntlet.js";
import { holds } from "../../test/loot.js";
import { repeatLastKill } from "../../test/many-kills.js";
import { type Crawler, keyOf } from "./crawler.js";

/** A line that the hero types, part of the address of a control that they use, or anything else. */
type Step = string | ((c: Crawler) => void);
export type Scene = Step[];

export function play(c: Crawler, scene: Scene): void {
  for (const step of scene) {
    if (typeof step !== "string") step(c);
    else if (step.startsWith("/")) c.says(step);
    else c.press(step);
  }
}

const is = (columns: object) => (c: Crawler) => c.hero.is(columns);
const set = (settings: object) => (c: Crawler) => c.game.set(settings);
const wait = (ms: number) => (c: Crawler) => c.wait(ms);
const fightOn = (c: Crawler) => c.fightOn([c.hero, c.rival]);
const fightAlone = (c: Crawler) => c.fightOn([c.hero]);
const win = (fights: number) => (c: Crawler) => winFights(c.hero, fights);
const kill = (c: Crawler) => c.hero.kills(c.rival);
const four = (c: Crawler) => [c.hero, c.rival, c.game.bram, c.game.mira];

function newcomer(c: Crawler): void {
  c.hero = c.game.player(c.freshName());
}

function wornArmor(c: Crawler): void {
  c.game
    .prepared("update items set steps_lost = 1 where character_id = ? and name = 'plate'")
    .run(c.hero.character.id);
}

/** Newcomers kill one another until a reply has this control, and the finder is then the hero. */
const loot = (key: string) => (c: Crawler) => {
  for (let kills = 0; kills < 200; kills++) {
    newcomer(c);
    const victim = c.game.player(c.freshName()).is({});
    const shown = c.controlsAfter(() => c.hero.is({ level: 3 }).kills(victim.is({ level: 3 })));
    if (shown.some((found) => keyOf(found) === key)) break;
  }
  c.hero.is({ wounds: 5 });
};

function feeding(c: Crawler): void {
  c.hero.kills(c.game.player(c.freshName(), "member", DAY).is({ level: 9 }));
}

/** Enough champions for a second page of the season's table. */
function crowd(c: Crawler): void {
  const [{ season }] = c.game.rows("select season from servers");
  for (let n = 0; n < 12; n++)
    c.game.player(`Guest${n}`).is({ season, season_honor: 1, listed: 1 });
}

function playKnockout(c: Crawler): void {
  for (let round = 0; round < 2; round++) {
    const shown = c.messages.slice(0, 4).flatMap((message) => c.controlsOn(message));
    for (const call of shown.filter((found) => keyOf(found) === "tournament:ready")) {
      const pair = four(c).filter(({ member }) => JSON.stringify(call.body).includes(member.id));
      for (const player of pair) c.use(call, player);
      c.fightOn(pair);
    }
    c.wait(30 * SECOND);
  }
}

/** The running league counts the latest arenas of a full field. A young server is given one. */
function crowdedTable(c: Crawler): void {
  const { game } = c;
  const full = () =>
    game.rows(`select tournament_id as id from entrants where place is not null
      group by 1 having count(*) >= 17 order by 1 desc limit 11`);
  if (full().length === 0) {
    for (let n = 0; n < 17; n++) c.press("tournament:join", game.player(`Guest${n}`));
    game.sqlite.exec(`update entrants set place = id where tournament_id = (select max(id) from tournaments);
      update tallies set tally = json_set(tally, '$.came', 1) where id in (select id from entrants where place = id)`);
  }
  game
    .prepared("update leagues set weeks = 12, week_ids = ? where status = 'running'")
    .run(JSON.stringify(full().map(({ id }) => id)));
}

/** To another channel, and back. */
function movedLeague(c: Crawler): void {
  for (const channel of [c.game.server.channel("league"), c.hero.channel]) {
    c.hero.channel = channel;
    play(c, ["/league show", "league:move"]);
  }
}

/** The hero is sent a DM, and stops any more from there. */
function remindedOfChallenge(c: Crawler): void {
  c.game.sqlite.exec("delete from reminders where kind = 'challenge'");
  play(c, [...REMINDERS, "reminders:set:challenge"]);
  c.says("/duel", c.rival);
  c.wait(MINUTE);
  const [inDm] = c.game.chat(c.hero.member.name);
  inDm.presses("Stop these reminders");
}

/** The hero holds the roles of two houses, and the rival that of one. */
function houseRoles(c: Crawler): void {
  const roles = ["Lions", "Wolves"].map((name) => c.game.server.role(name));
  [c.hero.member.roles, c.rival.member.roles] = [roles, roles.slice(1)];
}

const HOUSES: Scene = [houseRoles, "/house add @Lions", "/house add @Wolves"];
const DUEL: Scene = ["/duel @rival", (c) => c.press("duel:accept", c.rival)];
const SLOW_DUEL: Scene = [
  "/duel @rival pace:slow",
  (c) => c.press("duel:accept", c.rival),
  (c) => c.press("duel:move", c.rival),
];
const MELEE: Scene = ["/melee 2 goblin", (c) => c.says("/melee 2 goblin", c.rival)];
const ENTRIES: Scene = [
  "/tournament create knockout",
  (c) => four(c).map((player) => c.press("tournament:join", player)),
];
const KNOCKOUT: Scene = [...ENTRIES, "/tournament start", wait(SECOND)];
const LEAGUE: Scene = ['/league create Cup "10 min" length:"10 s"'];
const LEAGUE_CANCELLED: Scene = ["/league cancel", "league:cancelled"];
const REMINDERS: Scene = ["/play", "play:options", "reminders:open"];
const WORN: Scene = [set({ ruleset: "evasion", "armor-wear": "on" }), "/equip plate", wornArmor];
const setting = (group: string, name: string): Scene => [
  "/settings show",
  `settings:group:${group}`,
  `settings:setting:${name}`,
];

/** Between them, these leave a row in every table that lasts. A reset would undo the last. */
export const HISTORY: Scene[] = [
  [...HOUSES, "/house show", "house:choose", kill],
  [...REMINDERS, "reminders:set:streak", set({ "daily-channel": "here" }), wait(SECOND)],
  [...DUEL, fightOn],
  ["/spar goblin", fightAlone],
  ["/spar player:@rival", fightAlone],
  ["/gauntlet", win(7)],
  [...MELEE, fightOn],
  [...KNOCKOUT, playKnockout, "/tournament export", "/tournament show", "tournament:export"],
  [...LEAGUE, ...LEAGUE_CANCELLED],
  [
    "/daily",
    "daily:begin",
    fightAlone,
    crowd,
    "/admin end-season",
    "admin:end-season",
    "/honor champions",
  ],
];

export const SCENES: Scene[] = [
  ...HISTORY,
  ["/daily", "daily:begin", fightAlone],
  ["/gauntlet", win(1)],
  ["/gauntlet", win(6), "gauntlet:take"],
  DUEL,
  MELEE,
  [...MELEE, fightOn, "melee:rematch"],
  KNOCKOUT,
  ["/league create Cup 5h"],
  [...LEAGUE, wait(SECOND), "/league cancel"],
  [...LEAGUE, crowdedTable, "/league show", "league:page", "/league export"],
  [...LEAGUE, movedLeague],
  [...KNOCKOUT, "/tournament show", "tournament:leave"],
  [...ENTRIES, "/tournament remove @rival"],
  [...ENTRIES, "/tournament remove @rival", "tournament:readmit"],
  ["/tournament show", "tournament:set-up"],
  [
    "/tournament create arena repeat:weekly",
    "tournament:join",
    "/tournament skip",
    "tournament:skipped",
  ],
  [...HOUSES, "/house show", "house:best", "/play", "play:options", "house:open"],
  [...HOUSES, "/house remove @Wolves", "/house add @Wolves"],
  [
    ...HOUSES,
    "/house show",
    "house:choose",
    "/tournament create arena teams:houses",
    (c) => [c.hero, c.rival].map((player) => c.press("tournament:join", player)),
    "/tournament start",
    wait(SECOND),
    "/tournament show",
  ],
  ["/tournament create arena start:3d"],
  ["/tournament create arena start:5h", "tournament:length", "tournament:level"],
  [...DUEL, fightOn, "/replay", "replay:share"],
  ["/duel", wait(6 * MINUTE)],
  ["/duel @rival", wait(6 * MINUTE), "duel:slowly", "duel:cancel"],
  [...SLOW_DUEL, "/play", "duel:return", "duel:move", "duel:yield", "duel:yielded"],
  ["/play", "play:options", "duel:slow"],
  [remindedOfChallenge],
  ["/spar wolf", "/spar goblin"],
  ["/spar wolf", "/spar master", "spar:swap"],
  ["/rules master", "spar:rival"],
  [is({ level: 2 }), "/spar wolf", "/play"],
  [is({ level: 2 }), "/daily", "daily:begin", "/play"],
  [...DUEL, "/play"],
  [kill, wait(20 * SECOND), "attack:anew"],
  ["/play", "play:options", "spar:habits"],
  [newcomer, "/play"],
  [newcomer, "/spar"],
  [newcomer, is({ level: 3 }), "/play"],
  [newcomer, "/play", "spar:pick", "spar:fair", "why:round"],
  [newcomer, "/play", "character:class:ranger"],
  [newcomer, "/rules classes"],
  [is({ class: "mage" }), (c) => c.hero.types("attack", "spell", ""), "/equip plate"],
  [is({ class: "mage" }), "/equip plate", "equip:anyway", '/attack @rival spell:"magic missile"'],
  [is({ class: "cleric" }), "/equip mace", "/unequip weapon"],
  [is({ class: "rogue" }), "/equip dagger", "/unequip weapon"],
  [is({ wounds: 20 }), (c) => c.hero.is({ fought_at_ms: c.game.nowMs }), '/use "healing potion"'],
  [(c) => c.hero.is({ wounds: 20, fought_at_ms: c.game.nowMs }), "/inventory"],
  [...WORN, "/inventory"],
  [...WORN, "/repair"],
  [loot("equip:loot")],
  [loot("use:loot")],
  [
    (c) => holds(c.hero, "moonhowl", "long sword"),
    "/equip moonhowl",
    "/inventory",
    "inventory:collection",
  ],
  [(c) => c.hero.owns("dagger", 2), '/sell "dagger +2"'],
  ["/honor page:9999"],
  ["/honor all-time page:9999"],
  ["/honor rating page:9999"],
  ["/honor season:1"],
  ["/pvp off", wait(10 * MINUTE), "/play", "play:options"],
  setting("honor", "champion-role"),
  setting("honor", "board-channel"),
  setting("combat", "cooldown"),
  [set({ channels: "#general #arena" }), ...setting("server", "channels")],
  ["/settings set time-zone EST"],
  ["/admin link @rival @Bram", "/admin unlink @rival"],
  ["/admin bar @rival", "/admin unbar @rival"],
  ["/admin bar @rival length:1min reason:Spam", wait(MINUTE)],
  [feeding, "/admin audit"],
];

/** `/odds` at its dearest: the longest fights, under the rules with the most states. */
export const HARDEST_ODDS: Scene = [
  set({
    ruleset: "evasion",
    "armor-wear": "on",
    firearms: "on",
    fouling: "on",
    "crit-damage": "on",
  }),
  (c) => {
    for (const player of [c.hero, c.rival]) {
      player.is({ level: 20, build: "tough" });
      for (const item of ["plate", "shield", "pistol"]) c.says(`/equip ${item}`, player);
    }
  },
  "/odds @rival",
];

/** Leaves one of everything to run out: a turn, a challenge, a lobby and a tournament's entries. */
export const DEADLINES: Scene = [
  set({ "board-channel": "here" }),
  '/tournament create arena start:"10 min"',
  ...DUEL,
  (c) => c.says("/melee 3", c.game.bram),
  (c) => c.says("/duel", c.game.mira),
  ...Array.from({ length: 12 }, () => wait(MINUTE)),
];

/** The hero's whole history is voided, and then erased. */
export const FAREWELL: Scene = [
  kill,
  (c) => repeatLastKill(c.game),
  "/character retire Spare",
  "character:retire",
  "/admin void @hero",
  "admin:void",
  wait(SECOND),
  "/privacy erase",
  "privacy:erase",
  "/privacy erase",
  "privacy:ask-everywhere",
  "privacy:erase-everywhere",
  wait(SECOND),
];
