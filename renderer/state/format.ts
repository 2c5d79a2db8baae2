const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const moment = (time: number): string => moments.format(time);

/** The start of the day in a date field, or 0 if it is empty. */
export const startOfDay = (date: string): number => Date.parse(`${date}T00:00`) || 0;
