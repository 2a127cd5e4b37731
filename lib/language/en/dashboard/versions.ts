export const versions = {
  title: "Published versions",
  description: "Each time you publish, a copy is kept. To go back to one, restore it and publish again.",
  emptyTitle: "Nothing is published yet",
  empty:
    "Press Publish and version 1 appears here. Add a note such as “New summer prices” and you will know later what each one was for.",
  version: "Version {version}",
  live: "Live",
  changes: "See changes",
  changesOf: "See changes in version {version}",
  override: {
    title:
      "{count, plural, one {Published without passing a critical case} other {Published without passing {count} critical cases}}",
    failed: "failed",
    untested: "not run",
    reason: "Reason: {reason}",
  },
  copy: {
    title: "Make a copy",
    description:
      "Save the draft as a file, or start another agent from it. To bring a file back, press Import on the Agents page.",
  },
  compare: {
    action: "Compare",
    title: "Compare versions",
    from: "Before",
    to: "After",
    draft: "Current draft",
    empty: "An empty agent",
  },
  restore: {
    action: "Restore",
    label: "Restore version {version}",
    title: "Restore version {version}?",
    body: "It replaces the whole draft, and changes that were never published are lost. Customers notice nothing until you publish.",
    changes: "What changes in the draft",
    done: "The draft is now a copy of version {version}.",
  },
} as const;
