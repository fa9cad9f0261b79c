import { join } from "node:path";
import * as z from "zod";
import type { Services } from "@openclaw-gates/gate-core";
import {
  messageOf,
  readVersionedFile,
  writeVersionedFile,
} from "@openclaw-gates/gate-core/internal";
import { type Outcome, OUTCOMES } from "./probe.ts";

const MAX_FINDINGS = 50;

const finding = z.object({
  model: z.string(),
  form: z.string(),
  outcome: z.enum(OUTCOMES),
  at: z.number(),
});
const findingsFile = z.object({ version: z.literal(1), findings: z.array(finding) });

type Finding = z.output<typeof finding>;

/** A model with one of the gate's prompts. It may do well with one, and badly with another. */
export type Subject = Pick<Finding, "model" | "form">;

const isAbout = (subject: Subject, { model, form }: Finding): boolean =>
  model === subject.model && form === subject.form;

/** What the probes have found. The file is read at each use, since setup and the doctor write it too. */
export class Findings {
  readonly #services;
  /** Absent in a replay, and once the disk has failed. */
  #path;
  #all: Finding[] = [];

  constructor(services: Services) {
    this.#services = services;
    this.#path = services.host && join(services.host.stateDir, "probes.json");
  }

  of(subject: Subject): Finding | undefined {
    this.#read();
    return this.#all.find((each) => isAbout(subject, each));
  }

  set(subject: Subject, outcome: Outcome): void {
    const { model, form } = subject;
    this.#read();
    const others = this.#all.filter((each) => !isAbout(subject, each));
    this.#all = [...others, { model, form, outcome, at: this.#services.now() }].slice(
      -MAX_FINDINGS,
    );
    const file: z.output<typeof findingsFile> = { version: 1, findings: this.#all };
    this.#onDisk((path) => writeVersionedFile(path, file));
  }

  #read(): void {
    this.#onDisk((path) => {
      const { value, setAside } = readVersionedFile(path, findingsFile);
      this.#all = value?.findings ?? [];
      if (!setAside) return;
      this.#services.log.warn(
        `${path} was damaged or too new, and is now ${setAside}. The classifier is tested again.`,
      );
    });
  }

  #onDisk(work: (path: string) => void): void {
    try {
      if (this.#path) work(this.#path);
    } catch (error) {
      this.#services.log.warn(
        `could not keep the classifier's test results: ${messageOf(error)}. Fix: check ${this.#path} and its disk.`,
      );
      this.#path = undefined;
    }
  }
}
