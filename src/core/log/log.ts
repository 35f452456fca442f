/** Writes the combat log. */

import type { Pair } from "../../rules/fighter.js";
import type { FoeName } from "../../rules/rivals/index.js";
import type { ServerContext } from "../context.js";
import type { FighterName } from "../people/names.js";
import { LogRows } from "../store/queries/log.js";
import type { Character } from "../store/queries/people.js";
import { type Member, Members } from "../store/queries/people.js";
import { takeEntryNumbers } from "../store/queries/servers.js";
import type { LoggedEvent } from "../store/schema/json.js";

export interface MemberCharacter {
  member: Member;
  character: Character;
}

/** Where some events came from: an attack with its seed, or a duel. */
export type Source =
  { seed: string } | { duel: number; monster: FoeName | null; shade?: Character | undefined };

/**
 * Adds events to the combat log, and returns the number of the first. There is no second member
 * against a monster or a shade. The members' rows must be fresh, since each holds the link to their
 * last entry. `alsoFirst` is more to write to the first member's row, in the same statement.
 */
export function record(
  ctx: ServerContext,
  [first, second]: readonly [MemberCharacter, MemberCharacter | undefined],
  events: readonly LoggedEvent[],
  source: Source,
  alsoFirst?: Partial<Member>,
): number {
  const { store, server, nowMs } = ctx;
  const lastEntry = takeEntryNumbers(store, server.id, events.length);
  const start = lastEntry - events.length + 1;
  const [event] = events;
  if (!event) return start;
  const monster = "monster" in source ? source.monster : null;
  const shade = "shade" in source ? source.shade : undefined;
  const foe = first.character.name;
  const bots = shade ? { shade: shade.name, foe } : monster && { monster, foe };
  const names: Pair<FighterName> = [foe, second ? second.character.name : bots];
  LogRows.add(store, {
    serverId: server.id,
    number: start,
    atMs: nowMs,
    member0: first.member.id,
    character0: first.character.id,
    previous0: first.member.lastEntry,
    member1: second?.member.id ?? null,
    character1: (second?.character ?? shade)?.id ?? null,
    previous1: second?.member.lastEntry ?? null,
    monster,
    duel: "duel" in source ? source.duel : null,
    ruleset: ctx.settings.ruleset,
    seed: "seed" in source ? source.seed : null,
    event,
    later: events.length > 1 ? events.slice(1) : null,
  });
  ctx.written.push({ guildId: server.guildId, start, events, names });
  Members.change(store, first.member, { lastEntry, ...alsoFirst });
  if (second) Members.change(store, second.member, { lastEntry });
  return start;
}
