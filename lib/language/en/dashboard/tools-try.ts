export const toolsTry = {
  title: "Try it",
  intro: "Calls your system now, with these values and no cards.",
  run: "Run test",
  reallyWrites: "This test is real: it will change data in your system.",
  onePerLine: "One on each line.",
  json: "This advanced parameter is written as JSON.",
  booleans: {
    true: "Yes",
    false: "No",
  },
  outcomes: {
    success: "It worked",
    error: "It did not work",
    unknown: "It may have been done. Check in your system before trying again.",
  },
  took: "Your system answered in {ms} ms.",
  answer: "Your system's answer",
  empty: "(empty)",
  more: "and {count} more",
} as const;
