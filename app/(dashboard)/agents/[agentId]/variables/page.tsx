export { VariablesTab as default } from "@/components/variables/variables-tab";
