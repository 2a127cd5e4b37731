export { Provider as default } from "@/components/settings/provider/provider";
