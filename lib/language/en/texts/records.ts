export const records = {
  noFields: "Add at least one field for it to store.",
  notStored: "The database did not confirm that the record was stored.",
} as const;
