import { useState } from "preact/hooks";
import { MAX_FILES_PER_MESSAGE, type Upload } from "@/lib/protocol/files";
import type { Labels } from "@/lib/protocol/labels";
import type { Client } from "../client/create-client";
import { explain } from "./explain";

type Entry = { name: string; upload?: Upload };

/** The files of the message being written. Each is uploaded as soon as it is chosen, so a refusal costs no text. */
export function useUploads(client: Client, t: Labels) {
  const [entries, setEntries] = useState<Entry[]>([]);
  const [problem, setProblem] = useState("");
  const replace = (entry: Entry, ...next: Entry[]) =>
    setEntries((all) => all.flatMap((other) => (other === entry ? next : other)));

  function add(files: File[]) {
    if (entries.length + files.length > MAX_FILES_PER_MESSAGE) return setProblem(t.tooManyFiles);
    setProblem("");
    for (const file of files) {
      const entry = { name: file.name };
      setEntries((all) => [...all, entry]);
      client.upload(file).then(
        (upload) => replace(entry, { ...entry, upload }),
        (error) => {
          replace(entry);
          setProblem(`${file.name}: ${explain(error, t)}`);
        },
      );
    }
  }

  function clear() {
    setEntries([]);
    setProblem("");
  }

  return { entries, problem, add, remove: replace, clear };
}
