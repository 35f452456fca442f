/** The facts of the home screen. */

import type { Block, Button } from "../../core/chat/blocks.js";
import { barTerms } from "../../core/chat/views/bars.js";
import { type Line, lines, when } from "../../core/chat/views/text.js";
import type { MemberContext, ServerContext } from "../../core/context.js";
import { type HomeParts, type NextStep, URGENCIES, type Worded } from "../../core/feature.js";
import { rankOf } from "../../core/honor/standings.js";
import { activeHero, type Hero } from "../../core/people/hero.js";
import { barOf } from "../../core/store/queries/bar-reasons.js";
import { entriesFrom } from "../../core/store/queries/log.js";
import { Characters, type Member, Members } from "../../core/store/queries/people.js";
import { dayOf } from "../../core/time.js";

export interface Home {
  hero: Hero;
  rank: number | undefined;
  news: News | undefined;
  notices: Worded<Block>[];
  /** Whoever is waiting for an answer, and then the next step if there is room for it. */
  toDo: Worded<Block[]>[];
  /** The next step is tall. */
  crowded: boolean;
  /** A second one is shown only where there is room. */
  goals: Worded<Line>[];
  fightButtons: Worded<Button>[];
  lookButtons: Worded<Button>[];
}

/** A step that has been suggested this often in a day, and not taken, gives way until the next. */
const MOST_SUGGESTIONS = 3;

function timesAdvised(ctx: MemberContext): Record<string, number> {
  const { advised } = ctx.member;
  return advised?.dayMs === dayOf(ctx).startMs ? advised.times : {};
}

function countAdvice(ctx: MemberContext, name: string): void {
  const before = timesAdvised(ctx);
  const times = { ...before, [name]: (before[name] ?? 0) + 1 };
  Members.change(ctx.store, ctx.member, { advised: { dayMs: dayOf(ctx).startMs, times } });
}

function nextStep(ctx: MemberContext, parts: readonly HomeParts[], hero: Hero): NextStep {
  if (ctx.member.barred) {
    const bar = barOf(ctx.store, ctx.member);
    return { blocks: (t) => [lines(t("play.next.barred"), barTerms(t, bar))] };
  }
  const times = timesAdvised(ctx);
  let isDayDone = true;
  for (const urgency of URGENCIES) {
    for (const { nextSteps } of parts) {
      const step = nextSteps?.[urgency]?.(ctx, hero);
      if (!step) continue;
      if (urgency === "in a fight") return { ...step, name: undefined };
      if ((times[step.name ?? ""] ?? 0) < MOST_SUGGESTIONS) return step;
      if (urgency !== "untried" && urgency !== "any time") isDayDone = false;
    }
  }
  // To speak of tomorrow would suggest that a step which was passed over is no longer open.
  if (!isDayDone) return { blocks: () => [] };
  const { endMs } = dayOf(ctx);
  return { blocks: (t) => [t("play.next.nothing", { when: when(endMs) })] };
}

/** An urgent call is shown alone. Any other call hides the next step, unless that sets up a newcomer. */
function toDo(ctx: MemberContext, parts: readonly HomeParts[], next: NextStep): Home["toDo"] {
  const calls = parts.flatMap(({ call }) => call?.(ctx) ?? []);
  const urgent = calls.find((call) => call.urgent);
  if (urgent) return [urgent.blocks];
  const advises = calls.length === 0 || next.setsUp;
  if (advises && next.name) countAdvice(ctx, next.name);
  return [...calls, ...(advises ? [next] : [])].map(({ blocks }) => blocks);
}

export function home(ctx: MemberContext): Home {
  const parts = ctx.features.flatMap((feature) => feature.home ?? []);
  const hero = activeHero(ctx, ctx.member);
  const next = nextStep(ctx, parts, hero);
  const crowded = next.tall ?? false;
  const goals = next.setsUp ? [] : parts.flatMap(({ goal }) => goal?.(ctx, hero) ?? []);
  const steps = toDo(ctx, parts, next);
  // A call beside a tall step leaves no room for the news, which keeps until the next look.
  const news = crowded && steps.length > 1 ? undefined : takeNews(ctx);
  const hasNews = news !== undefined && news.attackers.length + news.missed.length > 0;
  return {
    hero,
    rank: rankOf(ctx, "season", hero.character),
    news,
    notices: parts.flatMap(({ notice }) => notice?.(ctx, crowded) ?? []),
    toDo: steps,
    crowded,
    goals: goals.slice(0, hasNews || crowded ? 1 : 2),
    fightButtons: parts.flatMap(({ fightButton }) => fightButton?.(ctx) ?? []),
    lookButtons: parts.flatMap(({ lookButton }) => lookButton ?? []),
  };
}

/** Entries of the log that are read, at most. A member who was attacked more is told of the latest. */
const MOST_READ = 300;

interface Attacker {
  name: string | null;
  /** Times that they killed the member, and that the member's swing back killed them. */
  kills: number;
  deaths: number;
}

export interface News {
  /** The most troublesome first. */
  attackers: Attacker[];
  /** What the member's swings back earned. */
  honor: number;
  /** What the features have to tell of that time. */
  missed: Worded<Line>[];
}

function attacksOn(
  { store, server }: ServerContext,
  member: Member,
  fromMs: number,
  untilMs: number,
): Omit<News, "missed"> {
  const attackers = new Map<number, Attacker>();
  let [honor, read] = [0, 0];
  for (const entry of entriesFrom(store, server.id, member.lastEntry, member.id)) {
    const { atMs, duel, member0, character0, event } = entry;
    if (atMs < fromMs || ++read > MOST_READ) break;
    if (atMs > untilMs || duel !== null || member0 === member.id) continue;
    const attacker = attackers.get(character0) ?? {
      name: Characters.get(store, character0).name,
      kills: 0,
      deaths: 0,
    };
    attackers.set(character0, attacker);
    if (event.kind !== "award") continue;
    if (event.by === 0) attacker.kills++;
    else {
      attacker.deaths++;
      honor += event.honor;
    }
  }
  const trouble = ({ kills, deaths }: Attacker): number => kills + deaths;
  return { attackers: [...attackers.values()].sort((a, b) => trouble(b) - trouble(a)), honor };
}

/** What happened during the member's last absence. It is marked as told, so it is returned once. */
function takeNews(ctx: MemberContext): News | undefined {
  const { store, member, features } = ctx;
  const { awayFromMs: fromMs, awayUntilMs: untilMs } = member;
  if (fromMs === null || untilMs === null) return undefined;
  Members.change(store, member, { awayFromMs: null });
  return {
    ...attacksOn(ctx, member, fromMs, untilMs),
    missed: features.flatMap(({ home }) => home?.missed?.(ctx, fromMs) ?? []),
  };
}
