import { Plus } from "lucide-react";
import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { Section } from "@/components/ui/section";
import { AddSource } from "./add-source";
import { SourceCard } from "./source-card";
import { useSources } from "./use-sources";

/** The sites that the agent learns from, with all that can be done to them. */
export function Sources() {
  const t = useMessages("sources");
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Section title={t.title} description={t.intro}>
      <QueryBoundary query={useSources()}>
        {(sources) => (
          <>
            <ul aria-label={t.title} className="space-y-3 empty:hidden">
              {sources.map((source) => (
                <SourceCard key={source.id} source={source} />
              ))}
            </ul>
            {isAdding ? (
              <AddSource onClose={() => setIsAdding(false)} />
            ) : (
              <Button icon={Plus} onClick={() => setIsAdding(true)}>
                {sources.length === 0 ? t.add.first : t.add.another}
              </Button>
            )}
          </>
        )}
      </QueryBoundary>
    </Section>
  );
}
