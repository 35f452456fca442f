import type { GunState } from "../fighter.js";
import { afterTrigger, grime, misfireRange, tendGun } from "../firearms.js";
import type { Rules } from "../options.js";
import { multipliersOn, type Plan } from "../plan.js";
import type { Assault } from "./assault.js";
import { blend, type Effect, type Encoding } from "./effect.js";
import { damageOdds, type RollOdds, rollOdds } from "./swing-odds.js";

/** A state of the attacker's gun at the start of a round. Without a gun there is only one. */
export interface Stage {
  id: number;
  /** Every outcome but a fumble, and the stage that they lead to. */
  swing: Effect;
  next: Link;
  fumbles: { chance: number; next: Link }[];
}

interface Attack {
  odds: RollOdds;
  swing: Effect;
}

/** The way to a stage, which is made when it is first taken. */
class Link {
  #stage: Stage | undefined;
  readonly #find: () => Stage;

  constructor(find: () => Stage) {
    this.#find = find;
  }

  get stage(): Stage {
    this.#stage ??= this.#find();
    return this.#stage;
  }
}

/** The attack of one weapon, for any range of misfires. */
function attacksOf(
  plans: readonly Plan[],
  hp: number,
  rules: Rules,
  encode: Encoding,
): (misfireUpTo?: number) => Attack {
  const hitOn = (d20: number): Effect =>
    encode(plans.map((plan) => damageOdds(plan, multipliersOn(plan, d20, rules), hp)));
  const hit = hitOn(19);
  const twenty = rules.critDamage ? hitOn(20) : hit;
  const miss = encode(plans.map(() => ({ plain: [1], marking: [] })));
  const known = new Map<number | undefined, Attack>();
  return (misfireUpTo?: number): Attack => {
    let attack = known.get(misfireUpTo);
    if (!attack) {
      // Wear changes the soak and never the roll to hit, so any step's plan will do.
      const odds = rollOdds({ ...(plans[0] as Plan), misfireUpTo });
      attack = { odds, swing: blend(odds, { hit, twenty, miss }) };
      known.set(misfireUpTo, attack);
    }
    return attack;
  };
}

/** The first stage of a Markov chain, whose other stages are made when a fight reaches them. */
export function firstStage(
  assault: Assault,
  rules: Rules,
  roundMs: number,
  encode: Encoding,
): Stage {
  const { hp, blade, gun } = assault;
  const bladeSwing = attacksOf(blade, hp, rules, encode)().swing;
  if (!gun) {
    const only: Stage = { id: 0, swing: bladeSwing, next: new Link(() => only), fumbles: [] };
    return only;
  }

  const shotAt = attacksOf(gun.shot, hp, rules, encode);
  const stages = new Map<string, Stage>();
  const after = (state: GunState): Link => new Link(() => stageOf(tendGun(state, roundMs)));
  const newStage = (id: number, state: GunState): Stage => {
    if (state.waitMs > 0) return { id, swing: bladeSwing, next: after(state), fumbles: [] };
    const { odds, swing } = shotAt(misfireRange(state, rules));
    const fumbles = (["misfire", "hang fire"] as const).map((fumble) => ({
      chance: odds[fumble],
      next: after(afterTrigger(state, fumble, rules)),
    }));
    return { id, swing, next: after(afterTrigger(state, undefined, rules)), fumbles };
  };
  const stageOf = (state: GunState): Stage => {
    const key = `${grime(state, rules)} ${state.waitMs}`;
    const stage = stages.get(key) ?? newStage(stages.size, state);
    stages.set(key, stage);
    return stage;
  };
  return stageOf(gun.state);
}
