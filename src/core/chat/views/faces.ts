/** The faces of monsters and rivals in text. Pictures have icons of their own. */
import type { FoeName } from "../../../rules/rivals/index.js";

/** None is 💀, which marks the fallen in a melee. */
export const MONSTER_EMOJI: Readonly<Record<FoeName, string>> = {
  bandit: "🥷",
  goblin: "👺",
  skeleton: "🦴",
  wolf: "🐺",
  spider: "🕷️",
  orc: "🐗",
  pixie: "🧚",
  ghoul: "🧟",
  ogre: "👹",
  bear: "🐻",
  harpy: "🦅",
  troll: "🧌",
  minotaur: "🐂",
  mummy: "🤕",
  basilisk: "🦎",
  gargoyle: "🦇",
  giant: "🧔",
  dragon: "🐲",
  vampire: "🧛",
  hydra: "🐍",
  sphinx: "🦁",
  lich: "☠️",
  titan: "🗿",
  page: "🧒",
  squire: "🤺",
  knight: "🏇",
  master: "🧙",
};

/** A fighter's name, after its face if it has one. A line never breaks between the two. */
export function withFace(monster: FoeName | null | undefined, name: string): string {
  return monster ? `${MONSTER_EMOJI[monster]}\u00a0${name}` : name;
}
