export { GeneralTab as default } from "@/components/general/general-tab";
