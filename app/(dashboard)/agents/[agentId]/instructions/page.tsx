export { InstructionsTab as default } from "@/components/instructions/instructions-tab";
