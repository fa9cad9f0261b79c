import { messageOf } from "../../model/failure.ts";
import type { Prompter } from "./host.ts";

/** Asks until `read` accepts what is typed. */
export async function askToType<Value>(
  prompter: Prompter,
  message: string,
  read: (typed: string) => Value,
  initialValue?: string,
): Promise<Value> {
  const validate = (typed: string): string | undefined => {
    try {
      return void read(typed);
    } catch (error) {
      return messageOf(error);
    }
  };
  return read(await prompter.text({ message, initialValue, validate }));
}
