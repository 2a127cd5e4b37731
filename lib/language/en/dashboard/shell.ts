export const shell = {
  skip: "Skip to the content",
  navigation: "Main",
  agents: "Agents",
  settings: "Settings",
  workspaces: "Workspaces",
  switchWorkspace: "Switch workspace: {name}",
  userMenu: "Account and preferences: {name}",
  account: "My account",
  language: "Language",
  theme: "Theme",
  themes: {
    system: "Same as the device",
    light: "Light",
    dark: "Dark",
  },
  signOut: "Sign out",
  signOutFailed: "You could not be signed out. Check your connection and try again.",
  notFound: {
    title: "This page does not exist",
    body: "The link may be old or mistyped.",
    home: "Go to the start",
  },
  crashed: {
    title: "Something went wrong",
    body: "This page could not be shown.",
    retry: "Try again",
  },
} as const;
