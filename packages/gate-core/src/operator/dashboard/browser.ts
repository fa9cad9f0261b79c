/// <reference lib="dom" />

/** Runs in the page. Its source is what is sent, so it may use nothing from outside itself. */
export function runInBrowser(): void {
  const POLL_MS = 2000;
  const RELOAD_MS = 10_000;
  const query = new URLSearchParams(location.search);
  const marks = new Map<string, string>();
  const byId = (id: string): HTMLElement | null => document.getElementById(id);
  let latest = 0;
  let hasFetched = false;
  let touchedAt = Date.now();

  /**
   * A browser that blocks third-party cookies sends the host's grant when the frame loads a page,
   * but not when its script asks. There each change loads the page anew, and so does the feed.
   */
  function reload(isPoll: boolean): void {
    query.set("reloads", "1");
    const focused = document.activeElement;
    if (isPoll && (Date.now() - touchedAt < RELOAD_MS || focused?.matches("select:hover"))) return;
    query.set("focus", document.hasFocus() ? (focused?.id ?? "") : "");
    query.set("top", String(scrollY));
    location.replace(`?${query.toString()}`);
  }

  /** Replaces the whole content, or only its live part, and keeps the focus where it was. */
  async function load(part: "content" | "live", isPoll = false): Promise<void> {
    if (query.has("reloads")) return reload(isPoll);
    const turn = isPoll ? latest : ++latest;
    const seen = isPoll ? (byId("live")?.dataset["version"] ?? "") : "";
    const asked = new URLSearchParams([
      ...query,
      ["key", document.body.dataset["key"] ?? ""],
      ["seen", seen],
    ]);
    const response = await fetch(`?${asked.toString()}`, { credentials: "include" }).catch(
      () => undefined,
    );
    const markup = response?.status === 200 ? await response.text() : undefined;
    if (turn !== latest) return;
    if (!response && !hasFetched) return reload(isPoll);
    hasFetched = true;
    const status = byId("status");
    if (status)
      status.textContent = response?.ok
        ? ""
        : "The gateway does not answer. If this stays, reload the page.";
    const fresh =
      markup && new DOMParser().parseFromString(markup, "text/html").getElementById(part);
    const focused = document.activeElement;
    if (!fresh || (isPoll && byId(part)?.contains(focused) && !focused?.id)) return;
    byId(part)?.replaceWith(fresh);
    if (focused?.id && !focused.isConnected) byId(focused.id)?.focus();
    if (part === "content") marks.clear();
  }

  function choose({ name, value }: { name: string; value: string }): void {
    const outdated =
      name === "view" || name === "gate" ? ["verdict", "reason", "job", "setting"] : [];
    for (const each of [...outdated, "value"]) query.delete(each);
    query.set(name, value);
    void load(name === "value" ? "live" : "content");
  }

  function mark(item: HTMLElement, wanted: string): void {
    const id = item.dataset["decision"] ?? "";
    if (marks.get(id) === wanted) marks.delete(id);
    else marks.set(id, wanted);
    for (const button of item.querySelectorAll<HTMLElement>("[data-mark]")) {
      button.ariaPressed = String(button.dataset["mark"] === marks.get(id));
    }
    const commands = ["wrong", "right"].flatMap((kind) => {
      const ids = [...marks.keys()].filter((each) => marks.get(each) === kind);
      return ids.length > 0 ? `${byId("review")?.dataset["prefix"]} ${kind} ${ids.join(" ")}` : [];
    });
    (byId("marks") as HTMLTextAreaElement).value = commands.join("; ");
    byId("unsaved")?.toggleAttribute("hidden", marks.size === 0);
  }

  for (const kind of ["pointerdown", "keydown", "scroll"]) {
    document.addEventListener(kind, () => void (touchedAt = Date.now()));
  }
  for (const kind of ["input", "change"]) {
    document.addEventListener(kind, ({ target }) => {
      const control = target as HTMLInputElement;
      // A slider is followed as it moves, unless that would load the page under the finger.
      const isFollowed = control.name === "value" && hasFetched;
      if (isFollowed === (kind === "input")) choose(control);
    });
  }
  document.addEventListener("click", ({ target }) => {
    const button = (target as Element).closest("button");
    const item = button?.closest<HTMLElement>("[data-decision]");
    if (button?.name) choose(button);
    else if (item) mark(item, button?.dataset["mark"] ?? "");
    else if (button?.hasAttribute("data-copy")) {
      button.parentElement?.querySelector("textarea")?.select();
      // A sandboxed frame may not use the newer clipboard API.
      button.textContent = document.execCommand("copy") ? "Copied" : "Now press Ctrl+C";
    }
  });
  document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
    const isTyping = (target as Element).matches("select, textarea");
    if (isTyping || ctrlKey || metaKey || altKey || !/^[rwjk]$/u.test(key)) return;
    const focused = (target as Element).closest<HTMLElement>("[data-decision]");
    const item = focused ?? document.querySelector<HTMLElement>("[data-decision]");
    if (!item) return;
    const isMark = key === "r" || key === "w";
    if (isMark) mark(item, key === "r" ? "right" : "wrong");
    const next = key === "k" ? item.previousElementSibling : item.nextElementSibling;
    (((focused ?? isMark) && (next as HTMLElement | null)) || item).focus();
  });

  async function poll(): Promise<void> {
    if (!document.hidden && byId("live")?.dataset["version"]) await load("live", true);
    setTimeout(() => void poll(), POLL_MS);
  }
  byId(query.get("focus") ?? "")?.focus();
  scrollTo(0, Number(query.get("top")));
  setTimeout(() => void poll(), POLL_MS);
}
