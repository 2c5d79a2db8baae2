<!-- @component A heat map of speakers by listeners, whose cells the arrow keys move between. -->
<script lang="ts" module>
  export interface MatrixCell {
    /** A negative value is drawn in another colour. */
    value: number | null;
    text: string;
    /** Shown under the text in a large matrix. */
    details?: string[];
    help: string;
    stale?: boolean;
  }
</script>

<script lang="ts">
  import type { RunLanguage } from '#core/intelligibility/run.ts';
  import type { Direction } from './explanations.ts';

  interface Props {
    label: string;
    /** Starts the name of every cell. */
    prefix?: string;
    languages: RunLanguage[];
    cellAt: (direction: Direction) => MatrixCell | undefined;
    large?: boolean;
    /** Shades by distance from zero, as for differences, and not across the range of the values. */
    signed?: boolean;
    selected?: Direction | undefined;
    onopen: (direction: Direction) => unknown;
  }

  let { label, prefix = '', languages, cellAt, large = false, signed = false, selected, onopen }: Props = $props();

  const cells = $derived(
    languages.map((speaker) =>
      languages.map((listener) => cellAt({ speaker: speaker.label, listener: listener.label })),
    ),
  );
  const sizes = $derived(cells.flat().flatMap((cell) => (typeof cell?.value === 'number' ? Math.abs(cell.value) : [])));
  const least = $derived(signed ? 0 : Math.min(...sizes));
  const span = $derived(Math.max(...sizes) - least || 1);
  const depthOf = (value: number | null) => (value ? 0.1 + (0.9 * (Math.abs(value) - least)) / span : 0);
  const isSelected = (speaker: string, listener: string) =>
    selected?.speaker === speaker && selected.listener === listener;
  const entry = $derived(selected ? undefined : cells.flat().find(Boolean));

  function move(event: KeyboardEvent & { currentTarget: HTMLElement }, row: number, column: number) {
    const [down, right] =
      { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
    if (down === undefined || right === undefined || event.altKey) return;
    event.preventDefault();
    const steps = row + down === column + right ? 2 : 1;
    const place = `[data-place="${row + down * steps} ${column + right * steps}"]`;
    event.currentTarget.closest('table')?.querySelector<HTMLElement>(place)?.focus();
  }
</script>

<table aria-label={label} class={{ large }}>
  <thead>
    <tr><td></td><th scope="colgroup" colspan={languages.length} class="role">Listener</th></tr>
    <tr>
      <th scope="col" class="role">Speaker</th>
      {#each languages as { id, label, name } (id)}
        <th scope="col" class="clipped" title="{name} listeners">{large ? name : label}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each languages as speaker, row (speaker.id)}
      <tr>
        <th scope="row" class="clipped" title="A text in {speaker.name}">{large ? speaker.name : speaker.label}</th>
        {#each languages as listener, column (listener.id)}
          {const cell = $derived(cells[row]?.[column])}
          <td>
            {#if cell}
              {const details = $derived(large ? (cell.details ?? []) : [])}
              <button
                class={{ negative: (cell.value ?? 0) < 0, stale: cell.stale }}
                style:--depth={depthOf(cell.value)}
                data-place="{row} {column}"
                tabindex={cell === entry || isSelected(speaker.label, listener.label) ? 0 : -1}
                aria-current={isSelected(speaker.label, listener.label)}
                title={cell.stale ? `Stale. ${cell.help}` : cell.help}
                onclick={() => onopen({ speaker: speaker.label, listener: listener.label })}
                onkeydown={(event) => move(event, row, column)}
              >
                <span class="unseen">{prefix}{speaker.name} for {listener.name} listeners:</span>
                <b>{cell.text}</b>
                {#if cell.stale}<span class="unseen">stale</span>{/if}
                {#each details as detail, i (i)}<small>{detail}</small>{/each}
              </button>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    --cell: 48px;
    font-variant-numeric: tabular-nums;
  }
  .large {
    --cell: 86px;
  }
  th,
  td {
    padding: 1px;
    border: 0;
    text-align: center;
  }
  th {
    max-width: var(--cell);
    color: var(--text);
  }
  th:first-child:not([colspan]) {
    padding-right: 6px;
    text-align: right;
  }
  .role {
    color: var(--muted);
    font-size: 11px;
    font-weight: 400;
  }
  button,
  button:hover:enabled {
    --hue: light-dark(#62a6de, #2c69a6);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0;
    width: var(--cell);
    height: 30px;
    padding: 0;
    border: 0;
    border-radius: 3px;
    background-color: color-mix(in srgb, var(--hue) calc(var(--depth) * 100%), var(--hover));
    font-size: 12px;
  }
  .large button,
  .large button:hover:enabled {
    height: 62px;
    font-size: 15px;
  }
  button.negative,
  button.negative:hover:enabled {
    --hue: light-dark(#eda24f, #94551a);
  }
  b {
    font-weight: 600;
  }
  small {
    font-size: 11px;
  }
  button.stale,
  button.stale:hover:enabled {
    background-image: repeating-linear-gradient(135deg, transparent 0 5px, light-dark(#ffffff77, #00000044) 5px 8px);
  }
  button:hover,
  button[aria-current='true'] {
    box-shadow: inset 0 0 0 2px var(--text);
  }
</style>
