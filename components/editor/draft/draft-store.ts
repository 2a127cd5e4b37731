import { ApiError } from "@/components/api/api-error";
import type { AgentView } from "@/lib/agents/agent-view";
import { type Rename, withRename } from "@/lib/definition/edits/rename/rename";
import type { Definition } from "@/lib/definition/schema/definition";
import { type Edit, isEqual, isInConflict, isSame, keyOf, type Target, valueAt, withValue } from "./edit";
import type { Remote } from "./remote";

type DraftState = {
  /** The newest that the server has shown us. */
  saved: AgentView;
  /** `saved` with every edit on top: what the admin sees. */
  draft: Definition;
  waiting: Edit[];
  refused: Edit[];
  conflicts: Edit[];
  /** Why waiting edits are not getting through. */
  outage?: ApiError;
};

const DEBOUNCE_MS = 600;
const RETRY_MS = 5000;

/** Holds an agent's unsaved edits and sends them one at a time, oldest first. */
export class DraftStore {
  private readonly edits = new Map<string, Edit>();
  private readonly listeners = new Set<() => void>();
  private queue: Promise<unknown> = Promise.resolve();
  private timer?: ReturnType<typeof setTimeout>;
  private outage?: ApiError;
  private state: DraftState;

  constructor(
    private saved: AgentView,
    private readonly remote: Remote,
  ) {
    this.state = this.derive();
  }

  getState = (): DraftState => this.state;

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  set(target: Target, value: unknown): void {
    const key = keyOf(target);
    const edit = this.edits.get(key) ?? { target, base: valueAt(this.saved.draft, target), unanswered: [] };
    // A new order can name items that are not saved yet, so it moves to the end of the queue.
    if (target.kind === "order") this.edits.delete(key);
    this.edits.set(key, { ...edit, value, refusal: undefined });
    this.changed();
    this.flushIn(DEBOUNCE_MS);
  }

  /** Sends an edit that was refused or in conflict again, over whatever the server holds. */
  keep({ target }: Edit): Promise<boolean> {
    this.amend(target, { base: valueAt(this.saved.draft, target), refusal: undefined });
    this.changed();
    return this.flush();
  }

  discard({ target }: Edit): void {
    this.edits.delete(keyOf(target));
    this.changed();
  }

  /** Resolves to whether the server now holds every edit. */
  flush = (): Promise<boolean> => this.inTurn(() => this.sendWaiting());

  /** Brings in colleagues' changes. */
  refresh = (): Promise<void> => this.inTurn(() => this.load());

  /** Runs a request that changes the agent on the server, after the waiting edits, and shows its result. */
  perform = <Result>(request: (revision: number) => Promise<Result>): Promise<Result> =>
    this.inTurn(async () => {
      await this.sendWaiting();
      if (this.outage) throw this.outage;
      // The request's own outcome is what the caller must hear. If loading fails, the next refresh catches up.
      return request(this.saved.revision).finally(() => this.load().catch(() => undefined));
    });

  /** The server renames, in the test cases too. What is edited while it does is renamed here, and so is no conflict. */
  rename = (rename: Rename): Promise<void> =>
    this.inTurn(async () => {
      await this.sendWaiting();
      if (this.outage) throw this.outage;
      const saved = await this.remote.rename(rename);
      const mine = withRename(this.state.draft, rename);
      for (const { target, base } of this.edits.values()) {
        const before = withRename(withValue(this.saved.draft, target, base), rename);
        this.amend(target, { value: valueAt(mine, target), base: valueAt(before, target) });
      }
      this.saved = saved;
      this.changed();
    });

  /** One request at a time, so that an older answer never replaces a newer one. */
  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private flushIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.flush, ms);
  }

  private async load(): Promise<void> {
    const loaded = await this.remote.load(this.saved);
    if (isEqual(loaded, this.saved)) return;
    this.saved = loaded;
    this.changed();
  }

  private async sendWaiting(): Promise<boolean> {
    clearTimeout(this.timer);
    try {
      for (let [edit] = this.state.waiting; edit; [edit] = this.state.waiting) {
        await this.send(edit);
        this.outage = undefined;
        this.changed();
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.outage = error;
      this.changed();
      if (error.isPassing) this.flushIn(RETRY_MS);
    }
    return this.edits.size === 0;
  }

  private async send({ target, value, unanswered }: Edit): Promise<void> {
    const before = this.saved;
    const isUntouched = () => this.edits.get(keyOf(target))?.value === value;
    try {
      if (!isSame(target, value, valueAt(before.draft, target))) {
        this.amend(target, { unanswered: [...unanswered, value] });
        this.saved = await this.remote.save(before, target, value);
      } else if (unanswered.length > 0) {
        // An earlier save got no answer but may have been stored. Reload to see whether it has to be undone.
        this.saved = await this.remote.load();
        if (this.saved.revision !== before.revision) return;
      }
      if (isUntouched()) this.edits.delete(keyOf(target));
      else this.amend(target, { base: valueAt(this.saved.draft, target), unanswered: [] });
    } catch (error) {
      if (!(error instanceof ApiError) || error.isPassing || error.status === 401) throw error;
      this.amend(target, { unanswered });
      this.saved = await this.remote.load();
      // With a newer draft in hand, the edit either shows as a conflict or is sent again.
      if (this.saved.revision === before.revision && isUntouched()) this.amend(target, { refusal: error });
    }
  }

  private amend(target: Target, changes: Partial<Edit>): void {
    const edit = this.edits.get(keyOf(target));
    if (edit) this.edits.set(keyOf(target), { ...edit, ...changes });
  }

  private changed(): void {
    this.state = this.derive();
    for (const listener of this.listeners) listener();
  }

  private derive(): DraftState {
    const edits = [...this.edits.values()];
    const conflicts = edits.filter((edit) => isInConflict(edit, this.saved.draft));
    const others = edits.filter((edit) => !conflicts.includes(edit));
    const waiting = others.filter((edit) => !edit.refusal);
    if (waiting.length === 0) this.outage = undefined;
    return {
      saved: this.saved,
      draft: edits.reduce((draft, { target, value }) => withValue(draft, target, value), this.saved.draft),
      waiting,
      refused: others.filter((edit) => edit.refusal),
      conflicts,
      outage: this.outage,
    };
  }
}
