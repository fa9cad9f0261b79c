import type { Gate, Host, Place, Turn } from "@openclaw-gates/gate-core";
import { messageOf, type ReplyAddress } from "@openclaw-gates/gate-core/internal";
import type { RoomContext } from "../context.ts";
import type { Probes } from "../probes/probes.ts";
import { isWorthTelling, OutageProof } from "./outages.ts";
import { changeNotices, readNotices } from "./stored.ts";
import { recoveryNotice, type Trouble, troubleNotice } from "./wording.ts";

const DAY_MS = 24 * 3_600_000;
const CHECK_MS = 60_000;
/** For the line that has changed things to be concluded. */
const SOON_MS = 1000;

export interface NoticesOptions {
  readonly gate: Pick<Gate, "id" | "name" | "command">;
  readonly probes: Pick<Probes, "standing" | "answers"> | undefined;
  isEnforcedAt(place: Place): boolean;
}

/** Tells an owner, in a direct chat, when the gate has stopped working, and when it works again. */
export class Notices {
  readonly #room;
  readonly #options;
  readonly #proof = new OutageProof();
  /** The latest line that the gate was to act on. In shadow nothing is saved or silenced. */
  #last: { agent: string; place: Place; sessionKey?: string; at: number } | undefined;
  #hasSeenTrouble = false;
  #isChecking = false;
  #problem: string | undefined;
  #interval: NodeJS.Timeout | undefined;
  #soon: NodeJS.Timeout | undefined;

  constructor(room: RoomContext, options: NoticesOptions) {
    this.#room = room;
    this.#options = options;
  }

  start(): void {
    const { host } = this.#room.services;
    if (host?.ownerChats)
      this.#interval = setInterval(() => void this.#check(host), CHECK_MS).unref();
  }

  close(): void {
    clearInterval(this.#interval);
    clearTimeout(this.#soon);
    this.#interval = this.#soon = undefined;
  }

  heard({ mode, message: { agent, place, sessionKey } }: Turn): void {
    if (mode === "enforce")
      this.#last = { agent, place, sessionKey, at: this.#room.services.now() };
  }

  checkSoon(): void {
    const { host } = this.#room.services;
    if (!host || !this.#interval) return;
    this.#soon ??= setTimeout(() => {
      this.#soon = undefined;
      void this.#check(host);
    }, SOON_MS).unref();
  }

  async #check(host: Host): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    try {
      await this.#tellWhatIsDue(host);
    } catch (error) {
      // What cannot be recorded is not sent, or each restart would send it again.
      this.#warnOnce(`cannot tell the owner of faults: ${messageOf(error)}. Fix: check the disk.`);
    } finally {
      this.#isChecking = false;
    }
  }

  async #tellWhatIsDue(host: Host): Promise<void> {
    const { probes } = this.#options;
    const { services } = this.#room;
    const standing = probes ? probes.standing() : { proven: [] };
    if (!standing) return;
    const { flaw, flawed, proven } = standing;
    // Whether the model is still set aside is for the probes to say.
    const outage = services
      .outages()
      .find((each) => isWorthTelling(each) && each.failure.code !== "silences_agent");
    const failure = flaw ?? outage?.failure;
    if (!failure) return this.#tellRecovery(host, proven);
    this.#hasSeenTrouble = true;
    const last = this.#last;
    if (!last || !this.#options.isEnforcedAt(last.place) || !this.#isDue(host, last.at)) return;
    const owners = host.ownerChats?.(last) ?? [];
    if (owners.length === 0) {
      return this.#warnOnce(
        "has no direct chat in which to tell an owner of its fault. Fix: name one in commands.ownerAllowFrom, such as telegram:123456.",
      );
    }
    const answers = async (): Promise<boolean> => (await probes?.answers(last.agent)) ?? false;
    if (!flaw && outage && !(await this.#proof.lasts(outage, services.now(), answers))) return;
    const isUnjudged = flaw ? flaw.code === "silences_agent" : outage?.step === "classifier";
    const isSilent = isUnjudged && this.#room.policyAt(last.place).whenUnsure !== "speak";
    // The other gate may have told the owner meanwhile.
    if (this.#isDue(host, last.at)) await this.#tell(host, owners, { failure, isSilent }, flawed);
  }

  /** A trouble that lasts is told again on a later day, if a room has been in use since. */
  #isDue(host: Host, heardAt: number): boolean {
    const { config, services } = this.#room;
    const { isOn = config.notifyOwner, toldAt = -Infinity } = readNotices(host, services.log);
    return isOn && heardAt > toldAt && services.now() - toldAt >= DAY_MS;
  }

  /** One owner is told: the first who can be reached. */
  async #tell(
    host: Host,
    owners: readonly ReplyAddress[],
    trouble: Trouble,
    about: string | undefined,
  ): Promise<void> {
    const { gate } = this.#options;
    const { services } = this.#room;
    changeNotices(host, services.log, { toldAt: services.now() });
    for (const to of owners) {
      if (!(await host.send(to, troubleNotice(gate, trouble)))) continue;
      changeNotices(host, services.log, { open: { gate: gate.id, to, about } });
      return services.log.info(`told the owner of ${trouble.failure.code}, on ${to.channel}`);
    }
  }

  async #tellRecovery(host: Host, proven: readonly string[]): Promise<void> {
    const { gate } = this.#options;
    const { config, services } = this.#room;
    const { isOn = config.notifyOwner, open } = readNotices(host, services.log);
    // After a restart, no sign of trouble is not yet a recovery.
    const isOver = this.#hasSeenTrouble || proven.some((use) => use === (open?.about ?? use));
    this.#hasSeenTrouble = false;
    if (open?.gate !== gate.id || !isOver) return;
    changeNotices(host, services.log, { open: undefined });
    const isOwners = host
      .ownerChats?.()
      .some(({ channel, to }) => channel === open.to.channel && to === open.to.to);
    if (isOn && isOwners) await host.send(open.to, recoveryNotice(gate));
  }

  #warnOnce(problem: string): void {
    if (problem !== this.#problem) this.#room.services.log.warn((this.#problem = problem));
  }
}
