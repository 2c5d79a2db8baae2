import { CANCELLED, messageOf } from '#core/errors.ts';

interface Notice {
  text: string;
  bad: boolean;
}

export interface Question {
  title: string;
  text?: string;
  /** The label of a text field; without it, the question is answered yes or no. */
  field?: string;
  value?: string;
  /** Values to suggest for the field. */
  options?: string[];
  confirm?: string;
}

export const messages = $state({
  notices: [] as Notice[],
  question: null as (Question & { answer: (value: string | null) => void }) | null,
});

export function dismiss(text: string): void {
  messages.notices = messages.notices.filter((notice) => notice.text !== text);
}

/** Says something in passing. Bad news stays until it is dismissed. */
export function notify(text: string, bad = false): void {
  messages.notices = [
    ...messages.notices.filter((notice) => notice.text !== text && notice.bad).slice(-2),
    { text, bad },
  ];
  if (!bad) setTimeout(() => dismiss(text), 5000);
}

export function report(error: unknown): void {
  notify(messageOf(error), messageOf(error) !== CANCELLED);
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
