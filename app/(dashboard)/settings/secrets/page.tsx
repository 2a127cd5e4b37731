export { Secrets as default } from "@/components/settings/secrets/secrets";
