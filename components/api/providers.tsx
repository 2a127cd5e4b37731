"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Toaster } from "@/components/ui/toast";
import { ApiError } from "./api-error";

const createClient = () =>
  new QueryClient({
    defaultOptions: {
      // Offline, a request should fail and say so rather than wait unseen.
      queries: {
        networkMode: "always",
        refetchOnReconnect: true,
        retry: (failures, error) => failures < 2 && error instanceof ApiError && error.isPassing,
      },
      mutations: { networkMode: "always" },
    },
  });

/** Queries and toasts. The dashboard's layout has it; a page outside the dashboard adds it itself. */
export function Providers({ children }: { children: ReactNode }) {
  const [client] = useState(createClient);
  return (
    <QueryClientProvider client={client}>
      {children}
      <Toaster />
    </QueryClientProvider>
  );
}
