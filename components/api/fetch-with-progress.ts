type Init = { method: string; headers: Record<string, string>; body?: string | FormData | Blob; signal?: AbortSignal };

/** `fetch` cannot tell how much of an upload has gone. */
export const fetchWithProgress = (onProgress: (share: number) => void) => (url: string, init: Init) =>
  new Promise<Response>((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open(init.method, url);
    for (const [name, value] of Object.entries(init.headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onload = () => resolve(new Response(request.responseText || null, { status: request.status }));
    request.onerror = reject;
    request.onabort = reject;
    init.signal?.addEventListener("abort", () => request.abort());
    request.send(init.body);
  });
