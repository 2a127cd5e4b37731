// PGlite starts PostgreSQL with fsync off, and its file layer answers `fsync` and `fdatasync` without doing anything.
import fs from "node:fs";
import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

/** The part of Emscripten's file layer that is used here, which has no types. */
type FileLayer = {
  stream_ops: { fsync?(stream: { nfd: number }): void };
  /** Turns Node's errors into the error numbers that PostgreSQL expects. */
  tryFSOperation(operation: () => void): void;
};

/** Windows cannot sync a folder, and does not need to. */
function sync(descriptor: number): void {
  if (process.platform !== "win32" || fs.fstatSync(descriptor).isFile()) fs.fsyncSync(descriptor);
}

/** Puts a file's content, or a folder's list of names, on the disk. */
export function syncPath(file: string): void {
  const descriptor = fs.openSync(file, fs.statSync(file).isFile() ? "r+" : "r");
  try {
    sync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

class SyncedFiles extends NodeFS {
  constructor(
    folder: string,
    private readonly onAbort: () => void,
  ) {
    super(folder);
  }

  override async init(...args: Parameters<NodeFS["init"]>) {
    const { emscriptenOpts } = await super.init(...args);
    emscriptenOpts.preRun?.push(({ NODEFS }) => {
      const layer = NODEFS as unknown as FileLayer;
      layer.stream_ops.fsync = ({ nfd }) => layer.tryFSOperation(() => sync(nfd));
    });
    return { emscriptenOpts: { ...emscriptenOpts, onAbort: this.onAbort } };
  }
}

/**
 * Options with which a commit returns only once it is on the disk. `onPanic` is called when PostgreSQL gives up, as it
 * does when its log cannot be written. After that, PGlite would spin for ever on the next query.
 */
export function durableFiles(folder: string, onPanic: (reason: string) => void): PGliteOptions {
  let reason = "no reason was given";
  return {
    fs: new SyncedFiles(folder, () => onPanic(reason)),
    // Of the sync calls only `fsync` can be implemented here, so the write-ahead log is told to use it.
    startParams: [...PGlite.defaultStartParams.filter((param) => param !== "-F"), "-c", "wal_sync_method=fsync"],
    onStderr(line) {
      reason = /PANIC: +(.+)/.exec(line)?.[1] ?? reason;
      return false;
    },
  };
}
