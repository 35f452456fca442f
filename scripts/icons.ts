/**
 * Writes src/pictures/icons.json: the few icons that pictures use, out of a set of 6 MB that no
 * host then has to install or load. They are from game-icons.net, under CC BY 3.0.
 *
 *   npm install --no-save @iconify-json/game-icons@1.2.4 && npx tsx scripts/icons.ts
 */
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Icon } from "../src/pictures/icons.js";

const CHOSEN: Readonly<Record<Icon, string>> = {
  strike: "crossed-swords",
  parry: "shield",
  feint: "wind-slap",
  missed: "empty-hourglass",
  yield: "flying-flag",
  crown: "crown",
  heart: "hearts",

  fighter: "visored-helm",
  ranger: "bowman",
  barbarian: "brutal-helm",
  cleric: "sun-priest",
  rogue: "cloak-dagger",
  mage: "pointy-hat",
  unknown: "cowled",

  bandit: "bandit",
  goblin: "goblin-head",
  skeleton: "death-skull",
  wolf: "wolf-head",
  spider: "spider-alt",
  orc: "orc-head",
  pixie: "fairy",
  ghoul: "shambling-zombie",
  ogre: "ogre",
  bear: "bear-head",
  harpy: "harpy",
  troll: "troll",
  minotaur: "minotaur",
  mummy: "mummy-head",
  basilisk: "horned-reptile",
  gargoyle: "gargoyle",
  giant: "giant",
  dragon: "spiked-dragon-head",
  vampire: "vampire-dracula",
  hydra: "hydra",
  sphinx: "egyptian-sphinx",
  lich: "crowned-skull",
  titan: "rock-golem",

  page: "feather",
  squire: "swordman",
  knight: "black-knight-helm",
  master: "monk-face",
};

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as {
  icons: Record<string, { body: string }>;
};

const paths = Object.entries(CHOSEN).map(([icon, name]) => {
  const path = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons[name]?.body ?? "")?.[1];
  if (!path) throw new Error(`The set has no icon "${name}" that is a single path`);
  return [icon, path];
});
writeFileSync("src/pictures/icons.json", `${JSON.stringify(Object.fromEntries(paths), null, 2)}\n`);
