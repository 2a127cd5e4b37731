export const settingsAccount = {
  title: "Your account",
  change: "Change password",
  changeHint: "This signs you out on your other devices.",
  current: "Current password",
  changed: "Password changed",
} as const;
