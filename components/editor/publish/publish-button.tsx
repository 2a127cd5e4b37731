import { useState } from "react";
import { useMessages } from "@/components/i18n/use-messages";
import { Button } from "@/components/ui/button";
import { useDraftStore } from "../use-draft";
import { useProblemsQuery } from "../use-problems";
import { PublishDialog } from "./publish-dialog";

export function PublishButton() {
  const t = useMessages("editorPublish");
  const { store } = useDraftStore();
  const problems = useProblemsQuery();
  const [open, setOpen] = useState(false);

  function review() {
    setOpen(true);
    store.flush();
    // A secret or the plan can change without the draft changing.
    problems.refetch();
  }

  return (
    <>
      <Button variant="primary" onClick={review}>
        {t.publish}
      </Button>
      {open && <PublishDialog onClose={() => setOpen(false)} />}
    </>
  );
}
