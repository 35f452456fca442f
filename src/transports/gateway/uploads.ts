/** A message's files as they are uploaded, and the message less any picture that it will not have. */
import { type APIMessageTopLevelComponent, ComponentType } from "discord-api-types/v10";
import type { MessageBody, TextFile } from "../../chat/messages.js";

export type ReadyFile = TextFile | { name: string; png: Uint8Array };

function pruned<Component extends APIMessageTopLevelComponent>(
  components: readonly Component[],
  isKept: (url: string) => boolean,
): Component[] {
  return components.flatMap((each: Component): Component[] => {
    if (each.type === ComponentType.MediaGallery) {
      const items = each.items.filter(({ media }) => isKept(media.url));
      return items.length > 0 ? [{ ...each, items }] : [];
    }
    if (each.type !== ComponentType.Container) return [each];
    const inner = pruned(each.components, isKept);
    return inner.length > 0 ? [{ ...each, components: inner }] : [];
  });
}

/** The body with these files and no others. An attachment's id is its place among the uploads. */
export function withOnly(body: MessageBody, files: readonly ReadyFile[]): MessageBody {
  if (!body.attachments?.length) return body;
  const isKept = (url: string): boolean => files.some(({ name }) => url === `attachment://${name}`);
  return {
    ...body,
    components: body.components && pruned(body.components, isKept),
    attachments: files.map(({ name }, id) => ({ id: `${id}`, filename: name })),
  };
}
