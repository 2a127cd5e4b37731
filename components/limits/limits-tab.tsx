"use client";

import { BuiltInLimits } from "./built-in-limits";
import { HandoffReasons } from "./handoff-reasons";
import { Rules } from "./rules";
import { TryReply } from "./try-reply";

export function LimitsTab() {
  return (
    <>
      <HandoffReasons />
      <BuiltInLimits />
      <Rules />
      <TryReply />
    </>
  );
}
