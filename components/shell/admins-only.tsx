"use client";

import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "./use-me";

/** Sends teammates to the inbox, for convenience. The API routes are what enforce roles. */
export function AdminsOnly({ children }: { children: ReactNode }) {
  return useMe().data?.role === "teammate" ? redirect("/inbox") : children;
}
