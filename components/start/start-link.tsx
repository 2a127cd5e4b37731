import { useQuery } from "@tanstack/react-query";
import { Sparkles } from "lucide-react";
import { useMessages } from "@/components/i18n/use-messages";
import { ButtonLink } from "@/components/ui/button";
import { Callout } from "@/components/ui/callout";
import { loadStart } from "./use-start";

/** The way to /start. With `ifUnfinished`, only for a member who left it halfway. */
export function StartLink({ ifUnfinished }: { ifUnfinished?: boolean }) {
  const t = useMessages("start").link;
  // Under this key it is read again whenever the list of agents is.
  const isUnfinished = useQuery({ queryKey: ["agents", "start"], queryFn: loadStart }).data?.isPublished === false;
  if (ifUnfinished && !isUnfinished) return null;
  const { title, body, action } = isUnfinished ? t.resume : t.begin;
  const link = (
    <ButtonLink href="/start" variant="primary" icon={Sparkles}>
      {action}
    </ButtonLink>
  );
  return (
    <Callout tone="accent" title={title} action={link}>
      {body}
    </Callout>
  );
}
