/** Reading the components of a message's body. */

import {
  type APIMessageComponent,
  type APISectionComponent,
  ComponentType,
} from "discord-api-types/v10";
import type { MessageBody } from "./messages.js";

export function withChildren(component: APIMessageComponent): APIMessageComponent[] {
  const children: APIMessageComponent[] = "components" in component ? component.components : [];
  const accessory = "accessory" in component ? [component.accessory] : [];
  return [component, ...children.flatMap(withChildren), ...accessory];
}

/** Every component at any depth, in the order that they are read. */
export function everyComponent({ components }: MessageBody): APIMessageComponent[] {
  return (components ?? []).flatMap(withChildren);
}

/** The paragraphs of a message, classic or not. */
export function paragraphsOf(body: MessageBody): string[] {
  const displayed = everyComponent(body).flatMap((component) =>
    component.type === ComponentType.TextDisplay ? component.content : [],
  );
  return body.content ? [body.content, ...displayed] : displayed;
}

export function textOf(body: MessageBody): string {
  return paragraphsOf(body).join("\n");
}

const MARKUP = /\\([^\p{L}\p{N}\s])|^(?:#{1,3}|-#|-|>) |<(?:[@#]|t:)[^>]*>|[*_~`|]/gmu;

function unmarked(markdown: string): string {
  return markdown.replace(MARKUP, "$1").replace(/\s+/g, " ").trim();
}

/** All that a section says, on one line and without its markdown. */
export function wordsOf({ components }: APISectionComponent): string {
  return unmarked(components.map(({ content }) => content).join("\n"));
}

/** The bold words that a section begins with, or else its first line up to a dot between facts. */
export function subjectOf({ components: [first] }: APISectionComponent): string {
  const [line = ""] = (first?.content ?? "").trim().split("\n");
  const bold = /^[^\p{L}\p{N}*]*\*\*((?:\\.|[^\\])+?)\*\*/u.exec(line)?.[1];
  return unmarked(bold ?? line.split(" · ")[0] ?? "").replace(/^[^\p{L}\p{N}]+ /u, "");
}
