import type { ReactNode } from "react";
import { DefinitionDiff } from "@/components/diff/definition-diff";
import { useDraftStore } from "@/components/editor/use-draft";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { type Definition, definitionSchema } from "@/lib/definition/schema/definition";
import { useVersion } from "./use-version";

/** A version's number, where 0 is the empty agent that came before the first. */
export type Side = number | "draft";

function WithSide({ side, children }: { side: Side; children: (definition: Definition) => ReactNode }) {
  const { saved } = useDraftStore();
  const query = useVersion(side === "draft" || side === 0 ? null : side);
  if (side === "draft") return children(saved.draft);
  // The empty agent takes the draft's language, or version 1 of an English agent would show a change from Spanish.
  if (side === 0) return children(definitionSchema.parse({ name: "", language: saved.draft.language }));
  return <QueryBoundary query={query}>{children}</QueryBoundary>;
}

export function VersionDiff({ from, to }: { from: Side; to: Side }) {
  return (
    <WithSide side={from}>
      {(before) => (
        <WithSide side={to}>
          {(after) => <DefinitionDiff key={`${from}-${to}`} before={before} after={after} />}
        </WithSide>
      )}
    </WithSide>
  );
}
