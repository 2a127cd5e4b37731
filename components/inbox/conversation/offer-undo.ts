import { flushSync } from "react-dom";
import { toast, undoNewest } from "@/components/ui/toast";

let lastWorked = Promise.resolve(false);

/** Says that a change was made, once it has been. `useUpdate` shows the error of one that was not. */
export function offerUndo(change: Promise<unknown>, done: string, undo?: () => void): void {
  lastWorked = change.then(
    () => {
      // Drawn at once, for a key that is waiting to press its Undo.
      flushSync(() => toast(done, { undo }));
      return undo !== undefined;
    },
    () => false,
  );
}

/** Waits for the last change, or a quick key would undo the one before it, in another customer's conversation. */
export async function undoLast(): Promise<void> {
  if (await lastWorked) undoNewest();
}
