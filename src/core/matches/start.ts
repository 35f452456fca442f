/** Starting any match, and showing one again. */

import type { ClassName } from "../../rules/classes/index.js";
import type { MonsterName } from "../../rules/duel/monsters.js";
import type { Loadout } from "../../rules/duel/setup.js";
import { relicsOn } from "../../rules/loot/collection.js";
import { DEFAULT_RULES, type Rules } from "../../rules/options.js";
import { type FoeName, isPersonal, isRival } from "../../rules/rivals/index.js";
import type { Mix } from "../../rules/shades/mix.js";
import { matchSubject, redraw, showLive } from "../chat/live-messages/subjects.js";
import type { MemberContext, ServerContext } from "../context.js";
import type { MemberCharacter } from "../log/log.js";
import { heroOf } from "../people/hero.js";
import type { Refusal } from "../refusals.js";
import type { Subject } from "../store/queries/live-messages.js";
import { type Match, Matches, Seats } from "../store/queries/matches.js";
import { Outbox } from "../store/queries/outbox.js";
import { Members } from "../store/queries/people.js";
import { takeMatchNumbers } from "../store/queries/servers.js";
import { openTurn } from "./clock.js";
import { formatOf } from "./format.js";
import type { ReadableMatch } from "./match.js";
import { sparePotions } from "./match.js";

/** A member's character, as it is to be seated. */
interface SeatPlan extends MemberCharacter {
  /** They may not be looking. If they never press anything, nobody loses. */
  absent?: boolean;
  lentClass?: ClassName;
  /** Their shade fights by this habit, and they take no part. */
  habit?: Mix;
}

export interface MatchPlan {
  format: string;
  /** The first team, and then the second. A member has the first seat. A rival's plan brings its `setup`. */
  seats: readonly (SeatPlan | FoeName)[];
  channelId: string;
  /** The challenge, lobby or pairing whose message the match takes over. */
  takesOver?: Subject;
  /** It is fought in a private message, and has no live one. */
  unposted?: boolean;
  /** For a format whose level is not up to its fighters. */
  level?: number;
  /** Each of these is made now, unless it was beforehand. */
  number?: number;
  secret?: string;
  setup?: ReadableMatch["setup"];
}

/** The settings that are rules. The others hold Discord ids, which must stay out of a transcript. */
export function rulesOf({ settings }: ServerContext): Rules {
  const keys = Object.keys(DEFAULT_RULES) as (keyof Rules)[];
  return { ...DEFAULT_RULES, ...Object.fromEntries(keys.map((key) => [key, settings[key]])) };
}

export function loadoutOf(ctx: ServerContext, { member, character, habit }: SeatPlan): Loadout {
  const { sheet, condition } = heroOf(ctx, member, character);
  return {
    sheet,
    ...(habit
      ? { habit }
      : { potions: sparePotions(ctx, { member, character }), wear: condition.wear }),
    techniques: character.techniques ?? undefined,
    relics: relicsOn(sheet, ctx.settings),
  };
}

/** The same weapon and armor without their pluses and relics, and no potions. */
function inPlainGear(loadout: Loadout): Loadout {
  const sheet = { ...loadout.sheet, weaponPlus: 0, armorPlus: 0, shieldPlus: 0 };
  return { ...loadout, sheet, potions: 0, relics: [] };
}

function addSeats(
  { store, server }: ServerContext,
  matchId: number,
  seats: MatchPlan["seats"],
): void {
  for (const [seat, planned] of seats.entries()) {
    const fighter =
      typeof planned === "string"
        ? { monster: planned }
        : {
            memberId: planned.habit ? null : planned.member.id,
            characterId: planned.character.id,
            absent: planned.absent ?? false,
            lentClass: planned.lentClass ?? null,
          };
    const team = seat < seats.length / 2 ? 0 : 1;
    Seats.add(store, { serverId: server.id, matchId, seat, team, ...fighter });
  }
}

/** Starts a match and has it posted. It needs no caller: a command, a clock or a bracket can ask. */
export function startMatch(ctx: ServerContext, plan: MatchPlan): Match | Refusal {
  const { store, server, settings, nowMs } = ctx;
  const { seats, channelId, takesOver } = plan;
  const format = formatOf(ctx, plan);
  const players = seats.filter((each) => typeof each !== "string").filter(({ habit }) => !habit);
  const held = players.find(({ member }) => Members.get(store, member.id).matchId !== null);
  if (held && format.holdsPlayers) return { refused: "target-in-duel", name: held.character.name };

  const enter = (each: SeatPlan | FoeName): Loadout | MonsterName => {
    if (isRival(each)) throw new Error(`A match with the ${each} needs its setup`);
    if (typeof each === "string") return each;
    return format.plainGear(settings) ? inPlainGear(loadoutOf(ctx, each)) : loadoutOf(ctx, each);
  };
  const setup = plan.setup ?? format.setup(seats.map(enter), rulesOf(ctx), plan.level);
  const isPrivate = format.privateView !== undefined;
  const unposted = isPrivate || isPersonal(setup) || plan.unposted === true;
  const turnMs = format.turnMs(settings);
  const id = Matches.add(store, {
    serverId: server.id,
    number: plan.number ?? takeMatchNumbers(store, server.id, 1),
    secret: plan.secret ?? ctx.freshSecret(),
    format: plan.format,
    engine: format.engine.name,
    status: "live",
    rated: format.rated,
    private: isPrivate,
    unposted,
    channelId,
    startedAtMs: nowMs,
    turnMs,
    settings: server.settings,
    setup,
    state: format.engine.open(setup),
  });
  addSeats(ctx, id, seats);
  if (format.holdsPlayers) {
    for (const { member } of players) Members.change(store, member, { matchId: id });
  }

  const subject = matchSubject({ id });
  const revision = unposted
    ? undefined
    : ((takesOver && redraw(ctx, takesOver, subject)) ?? showLive(ctx, subject, channelId));
  const members = players.map(({ member }) => member);
  for (const feature of ctx.features) feature.onMatchStarted?.(ctx, members);
  const match = Matches.get(store, id);
  return Matches.change(store, match, openTurn(ctx, match, revision));
}

/** Queues a ping for absent players. It goes before any drawing, whose delivery starts the first turn. */
export function summon({ store }: ServerContext, { id: matchId, serverId }: Match): void {
  Outbox.add(store, { serverId, payload: { kind: "ping", matchId }, dueAtMs: -1 });
}

/** Brings a match's message to the foot of its channel, with a ping for the seat that has waited. */
export function repost({ store }: ServerContext, match: Match, waited?: number): void {
  const payload = { kind: "repost", matchId: match.id, waited } as const;
  Outbox.add(store, { serverId: match.serverId, payload });
}

/** What a command that opens a match has done. */
export interface Opening {
  did: "start" | "show again";
  match: Match;
}

export function showMatchAgain(ctx: MemberContext, match: Match): Opening | Refusal {
  const { channelId } = match;
  const elsewhere = channelId !== ctx.channelId && !formatOf(ctx, match).movable;
  return elsewhere ? { refused: "duel-elsewhere", channelId } : { did: "show again", match };
}
