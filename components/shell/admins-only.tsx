"use client";

import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { useMe } from "./use-me";

/** A courtesy: it is the routes that refuse them. */
export function AdminsOnly({ children }: { children: ReactNode }) {
  return useMe().data?.role === "teammate" ? redirect("/inbox") : children;
}
