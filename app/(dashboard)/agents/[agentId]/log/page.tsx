export { LogTab as default } from "@/components/log/log-tab";
