import { waitUntil } from "../support/wait.ts";

/** Posts an event to a plugin's own listener. As the services do, it tries again when told to wait. */
export async function postEvent(
  url: string,
  body: string,
  headers: Readonly<Record<string, string>>,
): Promise<void> {
  await waitUntil(`${url} to take an event`, async () => {
    const response = await fetch(url, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body,
    });
    const answer = await response.text();
    if (response.ok || response.status === 429) return response.ok;
    throw new Error(`${url} refused an event with ${response.status}: ${answer}`);
  });
}

export function isListening(url: string): Promise<boolean> {
  return fetch(url, { method: "HEAD" }).then(
    () => true,
    () => false,
  );
}
