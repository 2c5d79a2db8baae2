/** A number to a fixed count of places; a dash where there is none, which is not zero. */
export const decimal = (value: number | null | undefined, places = 2): string =>
  value == null || Number.isNaN(value) ? '–' : value.toFixed(places).replace('-', '−');

export const percent = (value: number | null | undefined, places = 0): string =>
  value == null || Number.isNaN(value) ? '–' : `${decimal(value * 100, places)}%`;

export const whole = (value: number): string => value.toLocaleString('en');

const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const moment = (time: number): string => moments.format(time);

/** The start of the day in a date field, or 0 if it is empty. */
export const startOfDay = (date: string): number => Date.parse(`${date}T00:00`) || 0;
