export const transfer = {
  export: {
    action: "Export",
    title: "Export the agent",
    description:
      "One file with the draft, its documents and its test cases, to keep or to import elsewhere. Secrets, conversations and earlier versions stay here.",
    submit: "Download",
  },
  import: {
    action: "Import",
    title: "Import an agent",
    description: "It becomes a new agent, with its documents and test cases. Nobody sees it until you publish.",
    file: "Exported file",
    hint: "Secrets do not travel in the file. When you publish, you are told which ones to add.",
    tooLarge: "The file is larger than the limit of {megabytes} MB.",
    submit: "Import agent",
    done: "Imported as a new agent, not yet published.",
  },
  duplicate: {
    action: "Duplicate",
    title: "Duplicate the agent",
    description: "The copy gets the draft, its documents and its test cases, and starts unpublished.",
    name: "Name of the copy",
    copyOf: "{name} (copy)",
    done: "Copy created, not yet published.",
  },
} as const;
