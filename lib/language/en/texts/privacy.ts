export const privacy = {
  notItsName: "That is not the workspace's name. Write it exactly to confirm.",
  notADate: "Use a date such as 2030-01-31, or a time such as 2030-01-31T09:00:00Z.",
  backwards: "The end must come after the start.",
  oneWay: "Give either conversationId or userId.",
  outOfRange: "Enter a whole number of days from 1 to {max}.",
} as const;
