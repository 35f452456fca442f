/** The optional rules. A ruleset lists the ones that only it reads. */
export interface Switches {
  rankCap: boolean;
  critDamage: boolean;
  magicShield: "book" | "flat";
  armorWear: boolean;
  weaponVsArmor: boolean;
  bulkyArmor: boolean;
  armorCompetency: boolean;
  soakDice: "standard" | "2dth";
  firearmSoak: "off" | "ignore" | "one-step" | "two-steps";
  firearms: boolean;
  fouling: boolean;
}
