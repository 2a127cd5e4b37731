export { OverviewTab as default } from "@/components/overview/overview-tab";
