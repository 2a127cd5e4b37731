import { weekdays } from "@/lib/definition/schema/handoff";

/** In UTC, nine to five every day, but with holidays from yesterday to tomorrow: closed whenever a test runs. */
export function closedHours() {
  const now = Date.now();
  const dayAt = (offset: number) => new Date(now + offset * 86_400_000).toISOString().slice(0, 10);
  return {
    hours: { weekly: weekdays.map((day) => ({ day, from: "09:00", to: "17:00" })), holidays: [-1, 0, 1].map(dayAt) },
    opensAt: `${dayAt(2)}T09:00:00.000Z`,
  };
}
