/** The monsters' faces in text. Pictures have icons of their own. */
import type { MonsterName } from "../../../rules/duel/monsters.js";

/** None is 💀, which marks the fallen in a melee. */
export const MONSTER_EMOJI: Readonly<Record<MonsterName, string>> = {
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
};

/** A fighter's name, after its face if it is a monster's. A line never breaks between the two. */
export function withFace(monster: MonsterName | null | undefined, name: string): string {
  return monster ? `${MONSTER_EMOJI[monster]}\u00a0${name}` : name;
}
