import { indexJob, indexSmallJob } from "./indexing/index-job";
import { reindexJob } from "./indexing/reindex-job";
import { tidyJob } from "./indexing/tidy-job";
import { embedJob, embedWorkspaceJob } from "./meaning/embed-job";

export const knowledgeJobs = [indexJob, indexSmallJob, reindexJob, embedJob, embedWorkspaceJob, tidyJob];
