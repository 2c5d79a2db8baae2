import { CANCELLED, explain } from '#core/errors.ts';

interface Notice {
  text: string;
  action?: { label: string; run: () => unknown };
}

interface ErrorMessage {
  text: string;
  /** The ID of the dialog that was open when it arose, or ''. */
  dialog: string;
  /** Whether it is about the whole project, and so stays when the user goes to another screen. */
  lasting: boolean;
}

export interface Question {
  title: string;
  text?: string;
  /** The label of a text field; without it, the question is answered yes or no. */
  field?: string;
  value?: string;
  /** Whether the field may be left empty. */
  optional?: boolean;
  /** Values to suggest for the field. */
  options?: string[];
  confirm?: string;
}

export const messages = $state({
  notice: null as Notice | null,
  errors: [] as ErrorMessage[],
  /** The IDs of the open dialogs, with the uppermost last. */
  dialogs: [] as string[],
  question: null as (Question & { answer: (value: string | null) => void }) | null,
});

export function dismiss(text: string): void {
  messages.errors = messages.errors.filter((error) => error.text !== text);
}

/** Takes away the errors of the screen that the user is leaving or, if one is given, of that dialog. */
export function dismissErrors(dialog?: string): void {
  const staying = ({ lasting, dialog: own }: ErrorMessage) => lasting || (dialog !== undefined && own !== dialog);
  if (!messages.errors.every(staying)) messages.errors = messages.errors.filter(staying);
}

let expiry: ReturnType<typeof setTimeout>;

/** Says something in passing. With an `action` it has a button, and stays long enough to reach it. */
export function offer(text: string, action?: Notice['action']): void {
  messages.notice = { text, action };
  clearTimeout(expiry);
  expiry = setTimeout(() => (messages.notice = null), action ? 20_000 : 5000);
}

export function showError(text: string, lasting = false): void {
  const others = messages.errors.filter((error) => error.text !== text).slice(-2);
  messages.errors = [...others, { text, lasting, dialog: messages.dialogs.at(-1) ?? '' }];
  messages.notice = null;
}

/** Says something in passing. Bad news stays until it is dismissed or the user goes elsewhere. */
export function notify(text: string, bad = false): undefined {
  if (bad) showError(text);
  else offer(text);
}

export function report(error: unknown): void {
  const text = explain(error);
  notify(text, text !== CANCELLED);
}

/** Asks in a dialog. Gives what was typed ('' for a plain yes), or null if the user declines. */
export function ask(question: Question): Promise<string | null> {
  messages.question?.answer(null);
  return new Promise((resolve) => {
    const answer = (value: string | null) => {
      messages.question = null;
      resolve(value);
    };
    messages.question = { ...question, answer };
  });
}
