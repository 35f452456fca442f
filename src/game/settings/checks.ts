/** Checks of the settings that name a channel or a role, against the server as it is now. */

import { PermissionFlagsBits } from "discord-api-types/v10";
import { isAdministrator, lacks } from "../people/permissions.js";
import type { Refusal } from "../refusals.js";
import type { Visit } from "../scene.js";
import { postingProblem, prizeRoleProblem } from "./layout.js";
import type { Settings } from "./table.js";

/** As in Discord itself, a member can hand out only the roles below their own highest. */
function isAboveCaller({ layout, caller, server }: Visit, roleId: string): boolean {
  const everyoneMay = layout?.role(server.guildId)?.permissions ?? 0n;
  // Only the server's owner can have Manage Roles from no role at all.
  const owner = caller.roleIds.length === 0 && !(everyoneMay & PermissionFlagsBits.ManageRoles);
  if (owner || isAdministrator(caller)) return false;
  const positionOf = (id: string): number => layout?.role(id)?.position ?? 0;
  return positionOf(roleId) >= Math.max(0, ...caller.roleIds.map(positionOf));
}

function checkChampionRole(visit: Visit, roleId: string): Refusal | undefined {
  const refusal = lacks(visit.caller, "ManageRoles");
  if (refusal) return refusal;
  const why = prizeRoleProblem(visit.layout, visit.server.guildId, roleId);
  if (why) return { refused: "bad-role", roleId, why };
  return isAboveCaller(visit, roleId)
    ? { refused: "bad-role", roleId, why: { problem: "above-caller" } }
    : undefined;
}

/** A reply to a command needs no permission, so any channel, category or forum can be played in. */
function checkChannels({ layout, settings }: Visit, ids: readonly string[]): Refusal | undefined {
  const channelId = ids.find(
    (id) => layout && !settings.channels?.includes(id) && !layout.channel(id),
  );
  return channelId ? { refused: "bad-channel", channelId, why: { problem: "unknown" } } : undefined;
}

function checkPosting({ layout }: Visit, channelId: string): Refusal | undefined {
  const why = postingProblem(layout, channelId);
  return why && { refused: "bad-channel", channelId, why };
}

export function checkChanges(visit: Visit, changes: Partial<Settings>): Refusal | undefined {
  const { championRole, channels, announceChannel, boardChannel } = changes;
  return (
    (championRole ? checkChampionRole(visit, championRole) : undefined) ??
    (channels ? checkChannels(visit, channels) : undefined) ??
    (announceChannel ? checkPosting(visit, announceChannel) : undefined) ??
    (boardChannel ? checkPosting(visit, boardChannel) : undefined)
  );
}
