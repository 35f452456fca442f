/** How a member's shade has done since they last looked. */
import { type Member, Members } from "../../store/queries/members.js";
import type { Visit, World } from "../scene.js";

export interface ShadeNews {
  wins: number;
  losses: number;
}

export function noteShadeResult({ store }: World, owner: Member, won: boolean): void {
  const { shadeWins, shadeLosses } = owner;
  Members.change(
    store,
    owner,
    won ? { shadeWins: shadeWins + 1 } : { shadeLosses: shadeLosses + 1 },
  );
}

/** Each fight is told of once. */
export function takeShadeNews({ store, member }: Visit): ShadeNews | undefined {
  const { shadeWins: wins, shadeLosses: losses } = member;
  if (wins + losses === 0) return undefined;
  Members.change(store, member, { shadeWins: 0, shadeLosses: 0 });
  return { wins, losses };
}
