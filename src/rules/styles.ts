/** What gold buys for others to see. None of it changes a fight. An id is never used twice. */
export const STYLE_PRICES = {
  title: {
    bold: 80,
    sly: 200,
    stubborn: 400,
    swift: 700,
    fearless: 1200,
    unbowed: 2000,
    magnificent: 3500,
    undying: 6000,
  },
  colour: {
    moss: 120,
    sky: 250,
    rose: 500,
    teal: 850,
    violet: 1400,
    ember: 2400,
    ivory: 4000,
    midnight: 7500,
  },
  victoryLine: {
    wellFought: 50,
    next: 150,
    warmUp: 300,
    sawIt: 600,
    bow: 1000,
    bards: 1700,
    tea: 3000,
    legends: 5000,
  },
} as const;

export type StyleKind = keyof typeof STYLE_PRICES;
export type StyleOf<Kind extends StyleKind> = keyof (typeof STYLE_PRICES)[Kind];

export type Style = {
  [Kind in StyleKind]: { kind: Kind; id: StyleOf<Kind>; price: number };
}[StyleKind];

export type StyleId = Style["id"];

export const STYLE_KINDS = Object.keys(STYLE_PRICES) as readonly StyleKind[];

export const STYLES = STYLE_KINDS.flatMap((kind) =>
  Object.entries(STYLE_PRICES[kind]).map(([id, price]) => ({ kind, id, price })),
) as readonly Style[];
