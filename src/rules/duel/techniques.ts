import { STANCES, type Stance } from "./stances.js";

/** What a character learns at three levels. Each is one of two, and counts only in duels. */
export const TECHNIQUE_CHOICES = [
  // The signature move is kept when it is out-read; or it is kept when it out-reads.
  { level: 3, options: ["patience", "momentum"] },
  // A bonus to the roll for the edge while the foe is off balance; or while one is oneself.
  { level: 6, options: ["press", "cornered"] },
  // A beaten Strike still swings once; or a beaten Parry does.
  { level: 10, options: ["follow-through", "stand firm"] },
] as const;

export type TechniqueName = (typeof TECHNIQUE_CHOICES)[number]["options"][number];

export const TECHNIQUE_NAMES: readonly TechniqueName[] = TECHNIQUE_CHOICES.flatMap(
  ({ options }) => options,
);

/** One for each choice that this level has reached: the one that was chosen, or else the first. */
export function techniquesAt(level: number, chosen: readonly string[] = []): TechniqueName[] {
  return TECHNIQUE_CHOICES.filter((choice) => choice.level <= level).map(
    ({ options }) => options.find((name) => chosen.includes(name)) ?? options[0],
  );
}

/** The technique that lets a stance swing once when it is beaten. */
export const STUBBORN: Readonly<Record<string, TechniqueName>> = {
  strike: "follow-through",
  parry: "stand firm",
};

export function stubbornStances(known: readonly TechniqueName[] = []): Stance[] {
  return STANCES.filter((stance) => known.some((name) => name === STUBBORN[stance]));
}
