export const settingsApiKeys = {
  title: "API keys",
  description:
    "A key lets another program work in this workspace. It belongs to whoever creates it, can never do more than they can, and stops working when they leave.",
  create: "Create key",
  name: "Name",
  nameHint: "Name it after the program that will use it.",
  example: "Online shop",
  key: "Key",
  role: "Role",
  abilities: {
    admin: "Configures agents and settings, and reads and answers conversations.",
    teammate: "Only reads and answers conversations.",
  },
  owner: "Belongs to",
  operator: "The server's operator",
  created: "Created",
  lastUsed: "Last used",
  never: "Never",
  once: "Copy the key now. It will not be shown again.",
  revoke: "Revoke",
  consequence: "Programs that use this key will stop working at once. This cannot be undone.",
  empty: "No keys yet",
  emptyHint:
    "You need one only to connect another system, such as a shop that keeps an agent up to date. The widget needs none.",
} as const;
