/** Reading the components of a message's body. */
import { type APIMessageComponent, ComponentType } from "discord-api-types/v10";
import type { MessageBody } from "./messages.js";

function withChildren(component: APIMessageComponent): APIMessageComponent[] {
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
