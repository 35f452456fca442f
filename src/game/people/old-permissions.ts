/** For callers that still name a permission in English. */
import type { Refusal } from "../refusals.js";
import * as permissions from "./permissions.js";

const IDS = { "Manage Server": "ManageGuild", "Moderate Members": "ModerateMembers" } as const;

export function lacks(caller: permissions.Caller, name: keyof typeof IDS): Refusal | undefined {
  return permissions.lacks(caller, IDS[name]);
}
