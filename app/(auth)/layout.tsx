import type { Metadata } from "next";

export const metadata: Metadata = { robots: { index: false } };

export { Providers as default } from "@/components/api/providers";
