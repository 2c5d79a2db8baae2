// Every number that a person reads is written here, so that the window, reports and the command line agree.
// A missing value is shown as a dash, never as zero.
type Value = number | null | undefined;

const known = (value: Value): value is number => value != null && Number.isFinite(value);

const formats: Intl.NumberFormat[] = [];

/** For pages and screens: a fixed number of places, thousands parted by commas, and a true minus sign. */
export function decimal(value: Value, places = 2): string {
  if (!known(value)) return '–';
  formats[places] ??= new Intl.NumberFormat('en', {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
    signDisplay: 'negative',
  });
  return formats[places].format(value).replace('-', '−');
}

/** For a terminal, where another program may read it: the digits of `decimal`, with no commas and an ASCII minus. */
export const plain = (value: Value, places = 2): string => decimal(value, places).replace('−', '-').replaceAll(',', '');

export const whole = (value: Value): string => decimal(value, 0);

/** A share between 0 and 1, as a percentage. */
export const percent = (share: Value, places = 0): string => (known(share) ? `${decimal(share * 100, places)}%` : '–');

/** Rounded to significant digits, without trailing zeros. */
export const significant = (value: Value, digits = 4): string =>
  known(value) ? String(Number(value.toPrecision(digits))) : '–';

export const pValue = (p: Value): string => (known(p) && p < 0.001 ? '< 0.001' : decimal(p, 3));
