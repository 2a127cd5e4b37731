export const recordStatuses = ["new", "in_progress", "done", "discarded"] as const;
export type RecordStatus = (typeof recordStatuses)[number];

/** One argument of a record as the team reads it, worded when it was stored. */
export type RecordField = {
  name: string;
  label: string;
  /** With any sensitive answer masked. */
  text: string;
  /** The same unmasked, where that differs. */
  hidden?: string;
  /** The record's own copy of a file from a form. */
  fileId?: string;
};
