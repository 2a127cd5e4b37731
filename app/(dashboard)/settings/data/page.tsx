export { DataSettings as default } from "@/components/data/data-settings";
