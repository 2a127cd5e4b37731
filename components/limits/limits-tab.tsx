"use client";

import { OpeningHoursSection } from "@/components/hours/opening-hours-section";
import { BuiltInLimits } from "./built-in-limits";
import { HandoffReasons } from "./handoff-reasons";
import { Rules } from "./rules";
import { TryReply } from "./try-reply";

export function LimitsTab() {
  return (
    <>
      <HandoffReasons />
      <OpeningHoursSection />
      <BuiltInLimits />
      <Rules />
      <TryReply />
    </>
  );
}
