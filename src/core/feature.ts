/**
 * What a feature can plug into the core. Every part is optional. The core finds them through
 * `app.features`, and calls each hook in the order of that list.
 */

import type { Block, Button } from "./chat/blocks.js";
import type { Handler } from "./chat/control.js";
import type { Translator } from "./chat/language.js";
import type { LiveKind } from "./chat/live-messages/subjects.js";
import type { JobKinds } from "./chat/outbox/jobs.js";
import type { Wordings } from "./chat/views/refusals.js";
import type { Line } from "./chat/views/text.js";
import type { AppContext, MemberContext, ServerContext } from "./context.js";
import type { Format } from "./matches/format.js";
import type { Hero } from "./people/hero.js";
import type { Refusal } from "./refusals.js";
import type { Settings } from "./settings/table.js";
import type { Section } from "./store/export-sections.js";
import type { Reversal } from "./store/queries/ledger.js";
import type { Member } from "./store/queries/people.js";
import type { Store } from "./store/store.js";

/** Part of a screen, once its reader's language is known. */
export type Worded<T> = (t: Translator) => T;

/** Runs work under a savepoint of its own. False means that it failed, and was undone. */
export type Attempt = (what: string, work: () => void) => boolean;

export interface Tick {
  attempt: Attempt;
  /** Players could not play for a while before this tick. */
  afterOutage: boolean;
  /** Discord has said which servers the bot is in. */
  serversKnown: boolean;
}

/** Home suggests one next step: the first that any feature offers, in this order. */
export const URGENCIES = [
  "in a fight",
  "getting ready",
  "expiring",
  "unfinished",
  "first fight",
  "today",
  "untried",
  "paid",
  "any time",
] as const;

export interface NextStep {
  /**
   * Home counts how often it has suggested each name today, and passes over one that is ignored. So a
   * step that is taken again and again has a new name each time. One with no name never gives way.
   */
  name?: string | undefined;
  blocks: Worded<Block[]>;
  /** It is a newcomer's setting up, so it shows even beside a challenge, and in place of a goal. */
  setsUp?: true;
  /** It is tall, so the news is cut short. */
  tall?: true;
}

export interface HomeParts {
  nextSteps?: Partial<
    Record<(typeof URGENCIES)[number], (ctx: MemberContext, hero: Hero) => NextStep | undefined>
  >;
  /** Someone is waiting for the member's answer. An `urgent` one is shown alone. */
  call?(ctx: MemberContext): { blocks: Worded<Block[]>; urgent?: true } | undefined;
  /** A line of the news, for a member who has been away since `fromMs`. */
  missed?(ctx: MemberContext, fromMs: number): Worded<Line> | undefined;
  /** A block under the news. With `short`, there is room for one line only. */
  notice?(ctx: MemberContext, short: boolean): Worded<Block> | undefined;
  goal?(ctx: MemberContext, hero: Hero): Worded<Line> | undefined;
  /** The first row of buttons holds the ways to fight, and the second the places to look. */
  fightButton?(ctx: MemberContext): Worded<Button> | undefined;
  lookButton?: Worded<Button>;
  moreButton?(ctx: MemberContext): Worded<Button> | undefined;
}

/** The contests, such as tournaments, in which a moderator's void also takes a member's wins. */
export interface Voidable {
  /** The member's part in each. One that is `open` can still gain a win. */
  contests(ctx: ServerContext, winnerId: number): { key: number; open: boolean }[];
  hasWins(ctx: ServerContext, key: number, loserId: number | undefined): boolean;
  /** False means that it had no wins to take. */
  take(ctx: ServerContext, key: number, loserId: number | undefined): boolean;
  /** Each is given the number of contests. */
  question(count: number): Worded<Line>;
  report(count: number): Worded<Line>;
}

/** The honor that one kill paid to one member. */
export interface HonorEntry {
  memberId: number;
  killId: number;
  season: number;
  honor: number;
}

export interface Feature {
  name: string;

  // What it adds, each under the name that is stored or sent for it.
  controls?: readonly Handler[];
  formats?: Readonly<Record<string, Format>>;
  liveMessages?: Readonly<Record<string, LiveKind>>;
  jobs?: JobKinds;
  refusals?: Wordings;

  // Time. True means that more is waiting, and another tick then follows at once.
  tick?(app: AppContext, tick: Tick): boolean;
  /** Comes before the first tick after an outage, to give clocks their time back. */
  onOutage?(app: AppContext): void;

  // Its data.
  /** Deletes a few rows that are older than the combat log. True means that there may be more. */
  prune?(store: Store, beforeMs: number): boolean;
  /** Deletes a few of a server's rows. False means that none was left. */
  purge?(store: Store, serverId: number): boolean;
  /** The sections of a member's export, by name. */
  exports?(ctx: ServerContext, member: Member): Record<string, Section>;
  /** When it last stored a row that names a member, who is not forgotten while that is kept. */
  lastNamedAtMs?(store: Store, memberId: number): number;

  // Members.
  /** Comes before each handler, where the server `watchesRoles`. A refusal undoes what it wrote. */
  onRolesSeen?(ctx: MemberContext): void;
  /** Takes a member out of whatever they are in. An erasure also deletes what is theirs alone. */
  onMemberRemoved?(ctx: ServerContext, member: Member, why: "erased" | "barred"): void;
  /** A member's name, or these characters' names, are about to be erased or replaced by a moderator. */
  onRenamed?(ctx: ServerContext, member: Member, characterIds: number[]): void;
  /** The member has turned open combat off. */
  onOptedOut?(ctx: ServerContext, member: Member): void;
  /** Returns how many of the member's challenges that called off. */
  onClassChanged?(ctx: MemberContext): number;
  /** A moderator ends all that a member is in or waits for. Returns the fights' numbers. */
  endFights?(ctx: ServerContext, member: Member): number[];
  /** Why a member who is in no match still cannot start another, switch character or opt out. */
  holds?(ctx: ServerContext, member: Member): Refusal | undefined;

  // Matches.
  /** The member has made the challenge with this number, which anyone may accept. */
  onOpenChallenge?(ctx: MemberContext, number: number): void;
  /** It is given the members who play in it, which leaves out a shade's owner. */
  onMatchStarted?(ctx: ServerContext, players: readonly Member[]): void;

  // Honor.
  onHonorPaid?(ctx: ServerContext, entry: HonorEntry): void;
  onHonorTakenBack?(ctx: ServerContext, entry: HonorEntry): void;
  /** Someone's place on the boards may have changed. `now` is for a bar, which must not wait. */
  onBoardChanged?(ctx: ServerContext, now: boolean): void;
  voidable?: Voidable;
  /** `unrated` is given if it took rated wins too: whose they were, and when the first ended. */
  onHonorVoided?(
    ctx: ServerContext,
    reversals: readonly Reversal[],
    unrated?: { memberId: number; sinceMs: number },
  ): Worded<Line> | undefined;

  // Servers.
  /** The bot has been added to a server that it has never been in. */
  onJoined?(ctx: ServerContext, systemChannelId: string): void;
  /** It is given the context as it is after the change, and as it was before. It may return a line for the reply. */
  onSettingsChanged?(
    ctx: MemberContext,
    before: MemberContext,
    changes: Partial<Settings>,
  ): Worded<Line> | undefined;

  // Screens that gather from every feature.
  home?: HomeParts;
  /** The side that a member fights for, which duels and boards show where the server `watchesRoles`. */
  bannerOf?(ctx: ServerContext, memberId: number): string | undefined;
  sheetLine?(ctx: ServerContext, hero: Hero): Worded<Line> | undefined;
}

type Named = "formats" | "liveMessages" | "jobs" | "refusals";

/** The format, kind of live message, job or refusal with this name, from whichever feature has it. */
export function declared<Part>(
  { features }: Pick<AppContext, "features">,
  part: Named,
  name: string,
): Part | undefined {
  for (const feature of features) {
    const parts: Readonly<Record<string, unknown>> | undefined = feature[part];
    if (parts && Object.hasOwn(parts, name)) return parts[name] as Part;
  }
  return undefined;
}

/** The name of the side that a member fights for, if a feature gives them one. It is a user's text. */
export function bannerOf(ctx: ServerContext, memberId: number): string | undefined {
  if (!ctx.server.watchesRoles) return undefined;
  return ctx.features.map((feature) => feature.bannerOf?.(ctx, memberId)).find(Boolean);
}

/** A `tick` that runs each task under a savepoint of its own, so that a fault stops no other. */
export function tasks(
  named: Record<string, (app: AppContext, tick: Tick) => boolean>,
): NonNullable<Feature["tick"]> {
  return (app, tick) => {
    let behind = false;
    for (const [what, work] of Object.entries(named)) {
      tick.attempt(what, () => {
        if (work(app, tick)) behind = true;
      });
    }
    return behind;
  };
}
