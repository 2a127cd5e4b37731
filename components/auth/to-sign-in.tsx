"use client";

import { useEffect } from "react";
import { goToSignIn } from "@/components/api/api";

/** A layout does not know which page was asked for, so the browser makes the redirect. */
export function ToSignIn() {
  useEffect(goToSignIn, []);
  return null;
}
