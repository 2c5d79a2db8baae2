import type { Column } from '../../components/DataTable.svelte';

/** A table's column of numbers. */
export const figure = <T>(
  label: string,
  value: (row: T) => number | null,
  places: number,
  help: string,
  width = 80,
): Column<T> => ({
  label,
  value,
  places,
  help,
  width: `${width}px`,
});
