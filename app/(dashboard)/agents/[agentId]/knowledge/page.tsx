export { KnowledgeTab as default } from "@/components/knowledge/knowledge-tab";
