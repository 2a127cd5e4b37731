/** @jsxImportSource preact */
import type { FilePart } from "@/lib/protocol/parts";
import { Link } from "../markdown/markdown";
import { Icon } from "./icon";

/** The picture is extra: where the page's Content-Security-Policy refuses it, the link remains. */
export const FileView = ({ file: { name, mediaType, url } }: { file: FilePart }) => (
  <p class="file">
    <Link href={url}>
      {url && mediaType.startsWith("image/") && (
        <img key={url} src={url} alt="" onError={(event) => (event.currentTarget.hidden = true)} />
      )}
      <Icon name="clip" />
      <span>{name}</span>
    </Link>
  </p>
);
