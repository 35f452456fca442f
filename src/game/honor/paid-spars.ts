import { PAID_SPARS_A_DAY } from "../../rules/career.js";
import { sum } from "../../rules/dice.js";
import type { Member } from "../../store/queries/members.js";
import { Members } from "../../store/queries/members.js";
import { dayOf } from "../days.js";
import { linkedMembers } from "../people/accounts.js";
import type { Scene } from "../scene.js";

export function sparsToday(scene: Scene, { spars, sparDayMs }: Member): number {
  return sparDayMs === dayOf(scene).startMs ? spars : 0;
}

/** The daily cap belongs to the account. */
export function paidSparsLeft(scene: Scene, member: Member): number {
  const account = [...linkedMembers(scene, member)].filter(([, untilMs]) => untilMs > scene.nowMs);
  const paid = sum(account.map(([id]) => sparsToday(scene, Members.get(scene.store, id))));
  return Math.max(0, PAID_SPARS_A_DAY - paid);
}
