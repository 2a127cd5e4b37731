export const definition = {
  renames: {
    noVariable: 'There is no variable "{name}" there.',
    variableTaken: 'Another variable is already called "{name}". Choose another name, or the two would become one.',
    parameterTaken: 'This tool or one of its cards already has "{name}". Choose another name.',
    hidden:
      '"{name}" already means something else in a tool, card or list of options that uses this. Choose another name.',
    sharedCard: 'The card of "{instruction}" also uses "{name}" for another tool. Give each tool its own card first.',
    badParameter: "Start with a letter, and use up to 64 characters with no spaces, braces or |.",
    badTool: "Use up to 64 letters, digits, _ or -, with no accents or spaces.",
  },
  greeting: "Hi! How can I help?",
  procedures: {
    typeIsFixed: "A procedure's type cannot change. Create another procedure instead.",
    tooMany: "An agent can have up to {max} procedures. Delete one first.",
    mentionsDeleted:
      '"{name}" was deleted, so the agent is told that it no longer exists. Restore it or remove the mention.',
    neverStarts: "Nothing starts this procedure. Write when it applies, or use it from another procedure.",
    brokenReference: 'The text names {thing} that does not exist, "{id}". Remove it or choose another.',
    name: "Give the procedure a name.",
    noSteps: "Add at least one step.",
  },
  planInstructions:
    "The {plan} plan allows {limit} instructions per agent, not {count}. Keep to {limit} or change plan.",
  idUsedTwice: 'The id "{id}" is used twice.',
  settings: {
    timeZone: "Unknown time zone. Use a name such as America/Mexico_City.",
    country: "Use a two-letter code such as MX.",
    noSite: "No site is allowed yet, so the widget will not load on yours. Add its address under Widget.",
    badSite: '"{entry}" is not a site\'s address. Write it like {example}, with nothing after it, or * for any site.',
    name: "Give the agent a name.",
  },
  cases: {
    required: "Fill in this field.",
    noExpectation: "Add something to check.",
  },
  cards: {
    optionLabel: "Write the text of the option.",
    optionValue: "Give the option a value.",
    noOptions: "Add at least one option.",
    optionSource: "Choose the list that the options come from.",
    sameValue: "Every option would have the same value. Take it from the list, as in '{{item.id}}'.",
    fieldLabel: "Give the field a label.",
    message: "Write the card's message.",
    lineValue: "Write what this line says.",
    noFields: "Add at least one field.",
  },
  usedTwice: '"{value}" is used twice here. Change one of them.',
  reservedName: 'The name "{name}" is reserved. Choose another.',
  tools: {
    noDescription: '"{name}" has no description, so the agent may not know when to use it.',
    unguarded: '"{name}" changes data and has no card, so the agent can use it without asking the customer.',
    cardsOff: '"{name}" is unavailable, because all its cards are switched off.',
    connectionLapsed: "The connection {name} has lapsed, so its tools do not work. Reconnect it under Tools.",
    noChoices: "Add at least one choice.",
    badSchema: "The parameters are not a valid JSON Schema: {fault}",
    parameterName: "Give every parameter a name.",
    requirementMessage: "Write what the agent is told when this does not hold.",
    untrustedRequirement:
      'The customer or their page chooses "{root}", so a requirement cannot rely on it. Use a tool\'s result, or a parameter.',
    bindSource: "Choose where this value comes from.",
    untrustedBind:
      "A customer can set \"{root}\" to anything. Use the signed-in user's data, a tool's result or a variable's default.",
    builtInId: '"{id}" is the id of a built-in tool. Choose another.',
  },
  hours: {
    noDays: "Choose at least one day on which the team answers, or switch opening hours off.",
    backwards: "Closing time must be after opening time. Split a shift that passes midnight into two days.",
    overlap: "This shift overlaps another on the same day.",
  },
  instructions: {
    name: "Give the instruction a name.",
    content: "Write what the agent should do.",
    condition: 'Say when it applies, such as "The customer wants to book".',
    noSuchTool: 'The tool "{id}" does not exist. Remove it from the instruction, or create it.',
    cardNeedsTool: "A card appears before a tool runs. Choose at least one tool, or remove the card.",
  },
  limits: {
    reasonName: "Give the handoff reason a name.",
    reasonWhen: "Say when to hand off.",
    emptyTopic: "A topic is empty. Remove it.",
    ruleName: "Give the rule a name.",
    rule: "Say in one sentence what the agent must never do.",
    needModel:
      "Focus, forbidden topics and rules need a model. In basic mode the agent only sends your own texts, so nothing is reviewed.",
  },
  variables: {
    badName: "Write a name that starts with a letter and has only letters, digits and _, such as order_number.",
    errorOutside: "The error can only be read in the steps that run when a tool fails.",
    neverSet:
      'Nothing gives "{root}" a value. Check its spelling, ask for it in an earlier step, or add it under Variables.',
    team: "Use '{{team.open}}'.",
    secretPlace: "A secret can only go in a tool's headers, or after the ? of its URL.",
    noSuchResult: 'There is no tool "{key}" to take a result from. Choose one of the agent\'s tools.',
    noSuchParameter: 'This tool has no parameter "{root}". Check its spelling, or add it under Parameters.',
    unknown: 'There is no variable "{root}" here. Check its spelling, or add it under Variables.',
    unreadable:
      "{placeholder} cannot be read. Write '{{name}}' or '{{name | filter}}', with a filter such as {examples}.",
    notClosed: "A '{{ is not closed. End the variable with }}'.",
  },
  lists: {
    choose: "Choose the list.",
    noSteps: "Add at least one step to repeat.",
    oneValue: '"{source}" is a single value, not a list. Choose a list from a tool\'s result.',
    notYet: '"{name}" has no value yet at this step. Move the step that gives it one above this.',
    neverCalled: 'No procedure calls "{tool}", so its list is never there. Add a step that calls it first.',
    ownResult: 'This card appears before "{tool}" runs, so it cannot list that tool\'s result. Choose another tool.',
  },
  branches: {
    variable: "Choose the variable to check.",
    value: "Write what to compare it with.",
    notComparable:
      "Write a number with no currency or thousands separator (1500 or 12.5), a date (2030-05-31) or a time (09:30).",
    question: "Write a yes-or-no question.",
    noConditions: "Add at least one condition.",
    noQuestion: "The model is not asked here. Compare a variable instead.",
    noCases: "Add at least one case.",
    nothingHappens: "Nothing happens in any case. Add a step to one, or remove this decision.",
  },
  steps: {
    tool: "Choose the tool to use.",
    noSuchTool: 'The tool "{tool}" does not exist. Choose another, or create it.',
    noSuchParameter: '"{label}" takes nothing called "{name}". Remove it, or add that parameter to the tool.',
    procedure: "Choose the procedure to run.",
    noSuchProcedure: 'The procedure "{id}" does not exist. Choose another.',
    callsFree: '"{name}" is a free procedure, and a step can only run a structured one. Choose another.',
    cycle: '"{name}" leads back to this procedure, so it would never finish. To repeat something, use a Retry step.',
    retryVariable: "Choose what to ask for again.",
    nothingToRetry:
      'No step gives "{variable}" a value, so there is nowhere to go back to. Choose one that a step asks for or saves.',
    message: "Write the message.",
    instruction: "Write what the agent should get across.",
    question: "Write the question.",
    handoffReason: "Tell the team why it is handed off.",
    unreachable:
      "This step never runs, because the procedure always stops or goes back before it. Move it up or remove it.",
    callsDeleted: '"{name}" was deleted, so this step hands off to the team. Restore it or choose another.',
    untrusted:
      '"{answer}" only ever holds what the customer said, which cannot be trusted, so the tool will not run. Use a tool\'s result, or pass it from the step.',
  },
  referenceNouns: {
    tool: "a tool",
    kb: "a document",
    procedure: "a procedure",
  },
  request: {
    secretFilters: "Write a secret as '{{secrets.NAME}}', with no filters.",
    noSuchSecret: 'There is no secret "{name}". Add it under Settings, Secrets.',
    secretOrigin:
      'The secret "{name}" may not be sent to {origin}. Enter it again under Settings, Secrets, with that address.',
    headerName: '"{name}" is not a header\'s name. Use letters, digits and hyphens, as in X-Api-Key.',
    automaticHeader: "The {name} header is set automatically. Remove it.",
    headerValue: "A header's value cannot hold line breaks or special symbols.",
    url: "Write your service's full address, such as https://api.example.com/orders. Variables can only go after the site's name, and passwords go in a header.",
    remoteName: "Write the tool's name on its server.",
  },
  planLacksCard:
    'The {plan} plan does not include {type} cards, and "{name}" has one. Use another type or change plan.',
} as const;
