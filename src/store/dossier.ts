import { and, eq, inArray, or } from "drizzle-orm";
import { everyCharacterOf, itemsOf } from "./characters.js";
import { Duels, roundsOf } from "./duels.js";
import { entriesFrom } from "./entries.js";
import { type Member, pastLinksOf } from "./members.js";
import { Ratings } from "./ratings.js";
import { audit, awards, duels, kills, seasons } from "./schema.js";
import type { Store } from "./store.js";

type Filed = [section: string, row: object];

function* filed(section: string, rows: Iterable<object>): Generator<Filed> {
  for (const row of rows) yield [section, row];
}

/** The fields are picked, not omitted, so that no token, secret or unplayed move can slip in. */
function* duelsOf(store: Store, memberId: number): Generator<object> {
  const theirs = or(eq(duels.member0, memberId), eq(duels.member1, memberId));
  for (const { id } of store.select({ id: duels.id }).from(duels).where(theirs).all()) {
    const duel = Duels.get(store, id);
    const { number, status, terms, member0, member1, monster, offeredAtMs, endedAtMs } = duel;
    const { channelId, setup, settlement } = duel;
    const rounds = roundsOf(store, id);
    yield {
      number,
      status,
      terms,
      member0,
      member1,
      monster,
      offeredAtMs,
      endedAtMs,
      channelId,
      setup,
      rounds,
      settlement,
    };
  }
}

/** Every row about a member, in a fixed order. Other people appear only as keys. */
export function* dossierOf(store: Store, member: Member): Generator<Filed> {
  const { id, serverId } = member;
  const owned = everyCharacterOf(store, id);
  const ownedIds = owned.map((character) => character.id);
  const fought = or(eq(kills.killerId, id), eq(kills.victimId, id));
  const ofKills = inArray(awards.killId, store.select({ id: kills.id }).from(kills).where(fought));
  const named = or(eq(audit.actorId, id), eq(audit.subjectId, id), eq(audit.otherId, id));
  const rating = Ratings.find(store, id);

  yield ["member", member];
  yield* filed("characters", owned);
  yield* filed(
    "items",
    ownedIds.flatMap((characterId) => itemsOf(store, characterId)),
  );
  yield* filed("rating", rating ? [rating] : []);
  yield* filed("pastLinks", pastLinksOf(store, id));
  yield* filed(
    "championships",
    store
      .select()
      .from(seasons)
      .where(and(eq(seasons.serverId, serverId), inArray(seasons.championId, ownedIds)))
      .all(),
  );
  yield* filed(
    "adminActions",
    store
      .select()
      .from(audit)
      .where(and(eq(audit.serverId, serverId), named))
      .all(),
  );
  yield* filed("kills", store.select().from(kills).where(fought).all());
  yield* filed(
    "awards",
    store
      .select()
      .from(awards)
      .where(and(ofKills, inArray(awards.characterId, ownedIds)))
      .all(),
  );
  yield* filed("duels", duelsOf(store, id));
  yield* filed("combatLog", entriesFrom(store, serverId, member.lastEntry, id));
}
