export { ToolsTab as default } from "@/components/tools/tools-tab";
