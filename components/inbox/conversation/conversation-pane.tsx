import { ArrowLeft } from "lucide-react";
import { useId, useRef, useState } from "react";
import { ApiError } from "@/components/api/api-error";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { Dialog } from "@/components/ui/dialog";
import { QueryBoundary } from "@/components/ui/query-boundary";
import { useMediaQuery } from "@/components/ui/use-media-query";
import { Composer } from "../composer/composer";
import { Details } from "../details/details";
import { go } from "../place";
import { useConversation } from "../queries";
import { Transcript } from "../transcript/transcript";
import { useShortcuts } from "../use-shortcuts";
import { Header } from "./header";
import { useFinish } from "./use-finish";

export function ConversationPane({ id, onFinished }: { id: string; onFinished: () => void }) {
  const t = useMessages("inboxConversation");
  const query = useConversation(id);
  const { error } = query;
  const finish = useFinish(id, query.data, onFinished);
  const titleId = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const isWide = useMediaQuery("(min-width: 80rem)");
  const isTouch = useMediaQuery("(pointer: coarse)");
  const [showsDetails, setShowsDetails] = useState(false);
  // Its keys exist only once it has loaded, and someone clearing a queue presses them sooner.
  useShortcuts(query.data ? {} : Object.fromEntries([..."egtzmp"].map((key) => [key, undefined])), { waits: true });
  // A conversation that was erased, or moved out of sight, must leave the screen, although it was loaded.
  if (error instanceof ApiError && error.status === 404) {
    const back = (
      <Button size="sm" icon={ArrowLeft} onClick={() => go({ id: "" })}>
        {t.back}
      </Button>
    );
    // That is no error for a limited teammate who has just decided the request that let them see it.
    return (
      <Callout tone={query.data ? "neutral" : "danger"} action={back} className="m-4 h-fit flex-1">
        {query.data ? t.outOfSight : error.message}
      </Callout>
    );
  }
  const details = query.data && <Details conversation={query.data} />;
  return (
    <>
      <section
        aria-labelledby={query.data && titleId}
        data-conversation
        tabIndex={-1}
        className="@container flex min-w-0 flex-1 flex-col outline-none"
      >
        <QueryBoundary query={query} className="m-4 mb-auto">
          {(conversation) => (
            <>
              <Header
                conversation={conversation}
                titleId={titleId}
                finish={finish}
                onFinished={onFinished}
                onTake={() => isTouch || box.current?.focus()}
                onDetails={isWide ? undefined : () => setShowsDetails(true)}
              />
              <Transcript conversation={conversation} />
            </>
          )}
        </QueryBoundary>
        <Composer id={id} conversation={query.data} box={box} onResolve={(seen) => finish("resolved", seen)} />
      </section>
      {isWide ? (
        <aside
          aria-label={t.details}
          // Escape leaves the field. With the focus still on a record's status, E would change that instead of resolving.
          onKeyDown={({ key, target }) => key === "Escape" && target instanceof HTMLElement && target.blur()}
          className="relative w-68 shrink-0 overflow-y-auto border-l p-4 2xl:w-80"
        >
          {details}
        </aside>
      ) : (
        <Dialog open={showsDetails} onOpenChange={setShowsDetails} title={t.details} size="sm">
          {details}
        </Dialog>
      )}
    </>
  );
}
