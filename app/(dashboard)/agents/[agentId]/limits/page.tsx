export { LimitsTab as default } from "@/components/limits/limits-tab";
