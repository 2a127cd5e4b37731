export const agents = {
  brokenRoutes: "Routes that would break",
  title: "Agents",
  description: "Each agent chats with the customers of one site, by its own instructions.",
  new: "New agent",
  untitled: "Untitled",
  emptyTitle: "Create your first agent",
  empty:
    "For example, one that answers common questions, takes a customer's details or looks up an order. Nobody sees it until you publish.",
  edited: "Edited {when}",
  actions: "Actions for {name}",
  state: {
    draft: "Not published",
    live: "Published v{version}",
    changed: "v{version} · unpublished changes",
  },
  create: {
    description: "You can change all of this later.",
    name: "Name",
    language: "Language it speaks",
    template: "Start from",
    submit: "Create agent",
  },
  delete: {
    action: "Delete agent",
    title: "Delete “{name}”?",
    body: "Everything goes with it: its instructions, tools, published versions, records and all its conversations. Its chat stops working on your site. This cannot be undone.",
    confirm: "Delete everything",
    done: "“{name}” was deleted.",
  },
} as const;
