"use client";

import { useDraft } from "@/components/editor/use-draft";
import { useIsDark } from "@/components/i18n/preferences";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { appearanceOf } from "@/lib/definition/appearance";
import type { EmbedModule } from "@/lib/protocol/embed";
import type { ActionPart } from "@/lib/protocol/parts";
import { useEmbed } from "./use-embed";
import { useMounted } from "./use-mounted";

/** A card as the widget draws it, in the draft's colour and language. It sends nothing. */
export function CardPreview({ card }: { card: ActionPart }) {
  return <QueryBoundary query={useEmbed()}>{(embed) => <Card embed={embed} card={card} />}</QueryBoundary>;
}

function Card({ embed, card }: { embed: EmbedModule; card: ActionPart }) {
  const { draft } = useDraft();
  return <div ref={useMounted(embed.mountCard, { card, appearance: appearanceOf(draft), dark: useIsDark() })} />;
}
