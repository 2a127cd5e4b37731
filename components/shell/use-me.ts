import { useQuery } from "@tanstack/react-query";
import { api } from "@/components/api/api";
import type { Me } from "@/lib/workspaces/views";

export const useMe = () => useQuery({ queryKey: ["me"], queryFn: () => api.get<Me>("/me") });
