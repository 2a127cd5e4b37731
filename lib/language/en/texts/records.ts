export const records = {
  noFields: "Add at least one field for it to store.",
  theRecord: "The record",
  statuses: { new: "New", in_progress: "In progress", done: "Done", discarded: "Discarded" },
  columns: { createdAt: "Received", reference: "Reference", status: "Status", tool: "Kind", agent: "Agent" },
  notStored: "The database did not confirm that the record was stored.",
} as const;
