export const attachments = {
  attach: "Attach an image or a PDF",
  uploading: "Uploading…",
  tooLarge: "The file is larger than 10 MB.",
  tooMany: "A reply can have up to {most} files.",
  remove: "Remove {name}",
} as const;
