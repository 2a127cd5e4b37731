"use client";

export { Crashed as default } from "@/components/shell/dead-ends";
