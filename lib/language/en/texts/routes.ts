export const routes = {
  theRoute: "The route",
  twoToOneAgent: "There is already a route to that agent. Change that one instead.",
  name: "Give the route a name.",
  step: "Choose the route to take.",
  noSuchRoute: "This agent no longer has that route. Choose another, or add it again in Setup → Workflow.",
  neverTaken: 'The route "{name}" is never taken: say when it applies, or use it in a transfer step.',
  noSuchVariable: 'This agent has no variable "{name}" to pass on.',
  toItself: 'The route "{name}" leads to this same agent. Choose another.',
  gone: 'The route "{name}" leads to an agent that is not in this workspace. Choose another agent, or delete the route.',
  unpublished:
    'The route "{name}" leads to {agent}, which is not published. Until it is, those customers go to the team.',
  stopsPassing: 'The route "{name}" no longer passes "{variable}", which {agent} uses.',
  leadsHere: 'The route "{name}" of {agent} leads here. Its customers would go to the team instead.',
  inUse: "Other agents have routes to this one. Delete those first, or delete it anyway with force=true.",
} as const;
