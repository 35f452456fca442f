import * as english from "./en/index.js";

/** English is the source. Its keys, and the arguments of each message, are the types of all. */
export type English = typeof english;

/** Any area or message may be left out, and is then shown in English. */
export type Catalog = { [Area in keyof English]?: { [Name in keyof English[Area]]?: string } };

/** By Discord's name for the locale, or by its first part to serve every region. */
export const CATALOGS: Readonly<Record<string, Catalog>> = { en: english };

export { english };
