export const publishing = {
  unpublishable: "The draft cannot be published yet. {path}: {message}{more}",
  draftChanged: "The draft has changed since you last saw it. Review it, then publish again.",
  verdicts: {
    failed: "fails",
    running: "is still running",
    skipped: "could not run without a model",
    not_run: "has not been run on what would be published",
  },
  criticalCase: 'The critical case "{name}" {verdict}.',
  criticalCasesBlock: "{message}{more} Critical cases must pass before publishing, unless an admin overrides them.",
  transfer: {
    tooLarge:
      "An agent can be exported, imported or duplicated up to {max} MB. Delete its largest documents and upload them to the copy.",
    documentNotReady:
      'The document "{title}" is not ready, so a copy would lack it. Wait for it, or replace or delete it under Knowledge.',
    inDocument: 'Document "{title}": {reason}',
    notAnAgent: "This file is not an exported Cauce agent. Choose the .json file that Export saved.",
    file: "The file",
    newerFormat:
      "This file comes from a newer Cauce (format {version}; this one reads {supported}). Upgrade this server first.",
  },
} as const;
