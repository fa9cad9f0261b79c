/// <reference lib="dom" />
import type { runDashboard } from "./browser.ts";

/** Starts the page in the host's sandboxed frame. Its source is sent, so it may use nothing from outside. */
export function runInFrame(run: typeof runDashboard): void {
  const RELOAD_MS = 10_000;
  const { body, documentElement } = document;
  const query = new URLSearchParams(body.dataset["query"]);
  let hasFetched = false;
  let touchedAt = Date.now();

  /**
   * A browser that blocks third-party cookies sends the host's grant when the frame loads a page,
   * but not when its script asks. There each change loads the page anew, and so does the feed.
   */
  function reload(isPoll: boolean): undefined {
    query.set("reloads", "1");
    const focused = document.activeElement;
    if (isPoll && Date.now() - touchedAt < RELOAD_MS) return;
    if (
      isPoll &&
      (document.querySelector("pre, details[open]") ?? focused?.matches("input, select:hover"))
    ) {
      notice.textContent =
        "Updates are paused while you read or type. Press the view's name to update it.";
      return;
    }
    query.set("focus", document.hasFocus() ? (focused?.id ?? "") : "");
    query.set("top", String(scrollY));
    location.replace(`?${query.toString()}`);
  }

  async function load(asked: URLSearchParams, seen: string): Promise<string | undefined> {
    if (query.has("reloads")) return reload(seen !== "");
    const all = new URLSearchParams([...asked, ["key", body.dataset["key"] ?? ""], ["seen", seen]]);
    const response = await fetch(`?${all.toString()}`, { credentials: "include" }).catch(
      () => undefined,
    );
    if (!response && !hasFetched) return reload(seen !== "");
    if (!response?.ok) throw new Error("no answer");
    hasFetched = true;
    return response.status === 200 ? response.text() : undefined;
  }

  function showTheme(mode: unknown): void {
    if (mode !== "dark" && mode !== "light") return;
    documentElement.style.colorScheme = mode;
    query.set("theme", mode);
  }

  // The Control UI posts its own theme to the frame, which may differ from the system's.
  addEventListener("message", ({ source, data }: MessageEvent<Record<string, unknown> | null>) => {
    if (source === parent && data?.["type"] === "openclaw:widget-theme") showTheme(data["mode"]);
  });
  for (const kind of ["pointerdown", "keydown", "scroll"])
    document.addEventListener(kind, () => void (touchedAt = Date.now()));
  showTheme(query.get("theme"));
  const notice = run(body, query, { load });
  document.getElementById(query.get("focus") ?? "")?.focus();
  scrollTo(0, Number(query.get("top")));
}
