import type { ServerContext } from "../context.js";

/** The name of the side that a member fights for, if a feature gives them one. It is a user's text. */
export function bannerOf(ctx: ServerContext, memberId: number): string | undefined {
  if (!ctx.server.watchesRoles) return undefined;
  return ctx.features.map((feature) => feature.bannerOf?.(ctx, memberId)).find(Boolean);
}
