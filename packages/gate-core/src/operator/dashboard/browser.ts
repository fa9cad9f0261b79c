/// <reference lib="dom" />

/** How the page reaches the gateway. */
export interface Link {
  /** The content for a query. Nothing if it is still the version `seen`, which only a poll gives. */
  load(query: URLSearchParams, seen: string): Promise<string | undefined>;
  /** Carries out a button's action, and returns what to tell the reader. */
  act?(action: string): Promise<string>;
  readonly signal?: AbortSignal;
}

/**
 * Runs the page inside `root`, and returns its place for notices. The gateway draws everything.
 * This function's source is what a frame is sent, so it may use nothing from outside itself.
 */
export function runDashboard(root: HTMLElement, query: URLSearchParams, link: Link): HTMLElement {
  const POLL_MS = 2000;
  const UNREACHABLE = "The gateway does not answer. If this stays, reload the page.";
  /** What a change of view, gate or room leaves as it is. */
  const LASTING = /^(?:view|gate|room|shown|period|theme|reloads|mark\..*)$/u;
  const all = (selector: string): HTMLElement[] => [
    ...root.querySelectorAll<HTMLElement>(selector),
  ];
  const focused = (): Element | null => (root.getRootNode() as Document).activeElement;
  const notice = root.appendChild(document.createElement("p"));
  Object.assign(notice, { id: "notice", role: "status", tabIndex: -1 });
  let latest = 0;
  let unread = 0;
  let pressing = Promise.resolve();
  const pressed = new Set<string>();

  /** Changes only what differs, and moves nothing, so that focus, scrolling and typing all stay. */
  function patch(old: Node, fresh: Node): void {
    if (!(old instanceof Element && fresh instanceof Element)) {
      if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
      return;
    }
    for (const name of old.getAttributeNames())
      if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
    for (const { name, value } of fresh.attributes)
      if (old.getAttribute(name) !== value) old.setAttribute(name, value);
    const value = (fresh as Partial<HTMLInputElement>).value;
    const idOf = (node: Node | null): string => (node instanceof Element ? node.id : "");
    const kept = new Set<Node>();
    let next = old.firstChild;
    for (const child of [...fresh.childNodes]) {
      const id = idOf(child);
      const fits = !idOf(next) && next?.nodeName === child.nodeName;
      const same = id ? [...old.children].find((each) => each.id === id) : fits && next;
      if (same) patch(same, child);
      kept.add(same || old.insertBefore(child, next));
      if (same) next = same.nextSibling;
    }
    for (const child of [...old.childNodes]) {
      // A message that has left the feed stays while it is being read.
      const isRead = unread > 0 && child.nodeName === "LI" && child.contains(focused());
      if (!kept.has(child) && !isRead) child.remove();
    }
    if (old.matches("select, input") && (old !== focused() || old.matches("select")))
      Object.assign(old, { value });
  }

  function put({ name, value }: Pick<HTMLInputElement, "name" | "value">): void {
    if (value) query.set(name, value);
    else query.delete(name);
  }

  function takePins(): void {
    for (const input of all("input[type=hidden]")) put(input as HTMLInputElement);
  }

  async function load(isPoll = false): Promise<void> {
    const turn = isPoll ? latest : (latest += 1);
    const [content] = all("#content");
    let markup: string | undefined;
    try {
      markup = await link.load(query, (isPoll && content?.dataset["version"]) || "");
    } catch {
      notice.textContent = UNREACHABLE;
      return;
    }
    if (notice.textContent === UNREACHABLE) notice.textContent = "";
    const fresh =
      markup && new DOMParser().parseFromString(markup, "text/html").body.firstElementChild;
    if (!fresh || turn !== latest) return;
    const known = new Set(all("[data-message]").map(({ id }) => id));
    const added = [...fresh.querySelectorAll("[data-message]")].filter(({ id }) => !known.has(id));
    unread = isPoll ? unread + added.length : 0;
    if (content) patch(content, fresh);
    else root.prepend(fresh);
    takePins();
    if (isPoll && added.length > 0)
      notice.textContent = `${unread} new ${unread === 1 ? "message" : "messages"} at the top of the list.`;
  }

  function choose(control: HTMLInputElement | HTMLButtonElement): void {
    if (/^(?:view|gate|room)$/u.test(control.name))
      for (const name of [...query.keys()]) if (!LASTING.test(name)) query.delete(name);
    put(control);
    notice.textContent = "";
    void load();
  }

  /** Presses are carried out in order, and a second press of a button that is at work is none. */
  function press(button: HTMLButtonElement, action: string): void {
    if (pressed.has(action)) return;
    pressed.add(action);
    button.ariaBusy = "true";
    if (button.name) query.set(button.name, "marked");
    pressing = pressing.then(async () => {
      const answer = await link.act?.(action).catch((error: unknown) => {
        return `That did not work: ${error instanceof Error ? error.message : String(error)}`;
      });
      // The slider then shows the room's value, and no longer one that was being tried.
      query.delete("value");
      await load();
      notice.textContent = answer ?? "";
      pressed.delete(action);
      button.ariaBusy = null;
      if (!root.contains(focused())) notice.focus();
    });
  }

  function onKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    const at = focused();
    const isElsewhere = at !== null && at !== document.body && !root.contains(at);
    if (isElsewhere || at?.matches("select, input") || ctrlKey || metaKey || altKey) return;
    const items = all("[data-decision]");
    const index = items.findIndex((item) => item.contains(at));
    const item = items[Math.max(0, index)];
    const within = (parent: Element | null | undefined, selector: string): void =>
      parent?.querySelector<HTMLElement>(selector)?.click();
    if (key === "s") within(item?.closest("section"), ".pinned [data-copy]");
    if (!/^[rwjk]$/u.test(key)) return;
    const isMark = key === "r" || key === "w";
    const step = key === "k" ? -1 : index >= 0 || isMark ? 1 : 0;
    (items[Math.max(0, index) + step] ?? item)?.focus();
    if (isMark) within(item, `[data-key=${key}]`);
  }

  for (const kind of ["input", "change"]) {
    root.addEventListener(kind, ({ target }) => {
      const control = target as HTMLInputElement;
      // A slider is followed as it moves, unless that would load the page under the finger.
      const isFollowed = control.type === "range" && latest > 0 && !query.has("reloads");
      if (isFollowed === (kind === "input")) choose(control);
    });
  }
  root.addEventListener("click", ({ target, detail }) => {
    if (target === notice) [unread, notice.textContent] = [0, ""];
    const button = (target as Element).closest("button");
    const action = button?.dataset["act"];
    // The second half of a double click may land on a new button, such as a yes.
    if (!button || (action && detail > 1)) return;
    if (action) press(button, action);
    else if (button.hasAttribute("data-copy")) {
      button.parentElement?.querySelector("textarea")?.select();
      // A sandboxed frame may not use the newer clipboard API.
      // eslint-disable-next-line @typescript-eslint/no-deprecated
      button.textContent = document.execCommand("copy") ? "Copied" : "Now press Ctrl+C";
    } else choose(button);
  });
  root.addEventListener("keydown", onKey);

  async function poll(): Promise<void> {
    if (link.signal?.aborted) return;
    if (!document.hidden && pressed.size === 0) await load(all("#content").length > 0);
    setTimeout(() => void poll(), POLL_MS);
  }
  takePins();
  setTimeout(() => void poll(), all("#content").length > 0 ? POLL_MS : 0);
  return notice;
}
