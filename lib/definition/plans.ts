export const planNames = ["free", "starter", "growth", "scale", "enterprise"] as const;
export type PlanName = (typeof planNames)[number];
