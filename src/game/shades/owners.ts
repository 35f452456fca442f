/** Who has a shade. */
import { Characters } from "../../store/queries/characters.js";
import { type Member, Members } from "../../store/queries/members.js";
import { Ratings } from "../../store/queries/ratings.js";
import { shadeOwnersNear } from "../../store/queries/shades.js";
import { newcomerSkill, scoreOf } from "../matches/rating.js";
import { isLinked, linkedMembers } from "../people/accounts.js";
import { findMember, isBystander } from "../people/members.js";
import { displayName } from "../people/names.js";
import { mayBeListed } from "../people/presence.js";
import type { Refusal } from "../refusals.js";
import type { Person, Scene } from "../scene.js";

/** Opting out withdraws a shade at once, even while open combat has yet to go off. */
export function hasShade(member: Member): boolean {
  return mayBeListed(member) && !isBystander(member) && member.optOutAtMs === null;
}

/** It stores nothing about the one who is named, and does not say why a shade is withdrawn. */
export function ownerNamed(scene: Scene, person: Person): Member | Refusal {
  const name = displayName(person.name);
  if (person.bot) return { refused: "target-bot" };
  if (!person.inServer) return { refused: "target-absent", name };
  const member = findMember(scene, person.discordId);
  if (!member || (isBystander(member) && !member.erased))
    return { refused: "shade-never-played", name };
  return hasShade(member) ? member : { refused: "shade-withdrawn", name };
}

/** By rating and then by level, and never of the member's own account. */
export function nearestOwner(scene: Scene, member: Member): Member | undefined {
  const { store, server } = scene;
  if (member.characterId === null) return undefined;
  const account = linkedMembers(scene, member);
  const unrated = scoreOf(newcomerSkill());
  return shadeOwnersNear(store, {
    serverId: server.id,
    score: Ratings.find(store, member.id)?.score ?? unrated,
    unrated,
    level: Characters.get(store, member.characterId).level,
    limit: account.size + 1,
  })
    .map((id) => Members.get(store, id))
    .find((other) => !isLinked(scene, account, other));
}
