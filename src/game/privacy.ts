import { forgetInAudit } from "../store/annals.js";
import { Characters, everyCharacterOf, Items, itemsOf } from "../store/characters.js";
import { type Bookmark, dossierOf } from "../store/dossier.js";
import { Members } from "../store/members.js";
import { Outbox, owedIn } from "../store/outbox.js";
import { Ratings } from "../store/ratings.js";
import { closeOffersOf } from "./duels/challenge.js";
import { duelOf } from "./duels/duel.js";
import { yieldDuel } from "./duels/turns.js";
import type { Visit } from "./scene.js";
import { uncrown } from "./seasons.js";

/** Well inside Discord's limit for a file, and quick enough to make while others wait. */
const PART_BYTES = 1_000_000;

export interface ExportPart {
  json: string;
  /** Where the next part starts, if this one could not hold the rest. */
  next: Bookmark | undefined;
}

export function exportData({ store, server, member, nowMs }: Visit, from: Bookmark): ExportPart {
  const sections: Record<string, object[]> = {};
  let bytes = 0;
  let next: Bookmark | undefined;
  for (const { section, bookmark, row } of dossierOf(store, member, from)) {
    if (bytes > PART_BYTES) {
      next = bookmark;
      break;
    }
    sections[section] ??= [];
    sections[section].push(row);
    bytes += JSON.stringify(row).length;
  }
  const heading = {
    format: "honorbound-export",
    version: 1,
    server: server.guildId,
    madeAtMs: nowMs,
  };
  return { json: JSON.stringify({ ...heading, ...sections }, null, 1), next };
}

/**
 * Names and the Discord id live only in these rows: everything else refers to keys. The keyed hash
 * stays, and with it the repeat counts, daily limits, links, rating, bar and opt-out.
 */
export function erase(visit: Visit): void {
  const { store, server, member } = visit;
  const duel = duelOf(visit, member);
  if (duel) yieldDuel(visit, duel);
  closeOffersOf(visit, member);
  for (const owed of owedIn(store, server.id)) {
    const { debt } = owed;
    if (debt.kind === "role" && debt.grant && debt.userId === member.discordId)
      Outbox.remove(store, owed);
  }
  if (server.crownedId === member.id) uncrown(visit);

  for (const character of everyCharacterOf(store, member.id)) {
    for (const item of itemsOf(store, character.id)) Items.remove(store, item);
    Characters.change(store, character, { name: null, retired: true, listed: false, gold: 0 });
  }
  forgetInAudit(store, server.id, member.id);
  const rating = Ratings.find(store, member.id);
  if (rating) Ratings.change(store, rating, { listed: false });
  Members.change(store, member, {
    discordId: null,
    name: null,
    characterId: null,
    seenAtMs: null,
    lastEntry: null,
  });
  visit.scrub();
}
