export { ApiKeys as default } from "@/components/settings/api-keys/api-keys";
