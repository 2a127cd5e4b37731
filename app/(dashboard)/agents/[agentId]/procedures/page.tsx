export { ProceduresTab as default } from "@/components/procedures/procedures-tab";
