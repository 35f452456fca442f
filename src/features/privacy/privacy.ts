/** Exports a member's data, and erases it. */

import type { MemberContext, ServerContext } from "../../core/context.js";
import { uncountLocale } from "../../core/people/locales.js";
import { noteRestriction, takeNamesOffMessages } from "../../core/people/restrictions.js";
import { relist } from "../../core/people/standing.js";
import type { Section } from "../../core/store/export-sections.js";
import { eraseReasonsAbout } from "../../core/store/queries/bar-reasons.js";
import { eraseNames } from "../../core/store/queries/names.js";
import {
  Characters,
  everyCharacterOf,
  Finds,
  findsOf,
  Items,
  itemsOf,
  type Member,
  Members,
} from "../../core/store/queries/people.js";
import { coreSections, forgetInAudit } from "./queries.js";

/** Well inside Discord's limit for a file, and quick enough to make and send in three seconds. */
const PART_BYTES = 1_000_000;

export interface ExportPart {
  json: string;
  /** Where the next part starts, if this one could not hold the rest. */
  next: Cursor | undefined;
}

/** A place in an export: a section's name, and the key of a row in it. */
export type Cursor = readonly [section: string, key: number];

export const FIRST_ROW: Cursor = ["member", 0];

/** Every row about the member, from a place on. A section called `a.b` goes at the end of `a`. */
function* rowsFrom(
  ctx: MemberContext,
  [first, from]: Cursor,
): Generator<{ cursor: Cursor; row: object }> {
  const { store, member, features } = ctx;
  const sections = [
    coreSections(store, member),
    ...features.map((feature) => feature.exports?.(ctx, member) ?? {}),
  ].flatMap(Object.entries<Section>);
  const start = sections.findIndex(([name]) => name === first);
  for (const [name, read] of start < 0 ? [] : sections.slice(start)) {
    for (const [key, row] of read(name === first ? from : 0)) yield { cursor: [name, key], row };
  }
}

const ROWS_A_STEP = 200;

/** It pauses every few rows, so that others need not wait for a veteran's whole history. */
export function* exportData(ctx: MemberContext, from: Cursor): Generator<void, ExportPart> {
  const { server, nowMs } = ctx;
  const sections: Record<string, object[]> = {};
  let bytes = 0;
  let rows = 0;
  let next: Cursor | undefined;
  for (const { cursor, row } of rowsFrom(ctx, from)) {
    const [section = ""] = cursor[0].split(".");
    if (bytes > PART_BYTES) {
      next = cursor;
      break;
    }
    sections[section] ??= [];
    sections[section].push(row);
    bytes += JSON.stringify(row).length;
    if (++rows % ROWS_A_STEP === 0) yield;
  }
  const heading = {
    format: "honorbound-export",
    version: 1,
    server: server.guildId,
    madeAtMs: nowMs,
  };
  return { json: JSON.stringify({ ...heading, ...sections }, null, 1), next };
}

/** Erases a member's id and names from the file, and retires their characters with nothing left. */
export function removeIdentity(ctx: ServerContext, member: Member): void {
  const { store } = ctx;
  eraseNames(store, member);
  eraseReasonsAbout(store, member);
  for (const character of everyCharacterOf(store, member.id)) {
    for (const item of itemsOf(store, character.id)) Items.remove(store, item);
    Characters.change(store, character, {
      retired: true,
      gold: 0,
      styles: null,
      title: null,
      colour: null,
      victoryLine: null,
    });
  }
  for (const find of findsOf(store, member.id)) Finds.remove(store, find);
  Members.change(store, member, { characterId: null, lastEntry: null, timedOutUntilMs: null });
  ctx.truncateWalAfterCommit();
}

/**
 * Erases a member's names and Discord id, which is enough, since all else refers to them by key. The
 * keyed hash stays, and with it the repeat counts, daily limits, links, rating, bar and opt-out.
 */
export function erase(ctx: ServerContext, member: Member): void {
  const { store, server } = ctx;
  for (const feature of ctx.features) feature.onMemberRemoved?.(ctx, member, "erased");
  takeNamesOffMessages(ctx, member);
  removeIdentity(ctx, member);
  uncountLocale(ctx, member);
  forgetInAudit(store, server.id, member.id);
  const erased = Members.change(store, member, {
    erased: true,
    seenAtMs: null,
    forgetAtMs: null,
    hidesBars: false,
    awayFromMs: null,
    awayUntilMs: null,
    choseClass: false,
    advised: null,
    shadeWins: 0,
    shadeLosses: 0,
  });
  relist(ctx, erased);
  noteRestriction(ctx, "erase", member);
}
