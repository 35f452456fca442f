export const INITIATIVE_NAMES = ["count-up", "d20", "dexterity", "roll-off", "side"] as const;

export type InitiativeName = (typeof INITIATIVE_NAMES)[number];
